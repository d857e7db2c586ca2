//! What the next run will be. A change here never affects a run that has started.

use std::cell::RefCell;
use std::sync::Arc;

use super::Launch;
use crate::game::{Arena, Day, Mode, Overrides, Record, Rules, Seed, Selection, Size};
use crate::store::Settings;

#[derive(Debug, Default)]
pub(super) struct NextRun {
    pub selection: Selection,
    /// The run to race, which fixes the rules and the seed.
    pub race: Option<Arc<Record>>,
    /// The size of a board that fills the window, once the window has been laid out.
    pub window_cells: Option<Size>,
    /// The launch's options, for each mode, less those that a preference has superseded.
    options: [Overrides; Mode::ALL.len()],
    pub seed: Option<Seed>,
    pub has_gentle_option: bool,
    /// Whether the selection is the one that came with the options.
    is_from_launch: bool,
    /// The rules last chosen, and the same for a new game, which takes a search of the level.
    prepared: RefCell<Option<(Rules, Rules)>>,
}

impl NextRun {
    pub fn select(&mut self, selection: Selection) {
        (self.selection, self.race, self.is_from_launch) = (selection, None, false);
    }

    pub fn select_race(&mut self, ghost: Arc<Record>) {
        self.selection = Selection::of(&ghost.rules);
        self.race = Some(ghost);
    }

    /// For the current selection, and for whatever is chosen until another launch starts a game.
    pub fn set_options(&mut self, launch: &Launch) {
        (self.options, self.seed) = ([launch.overrides; _], launch.seed);
        (self.has_gentle_option, self.is_from_launch) = (launch.gentle, true);
    }

    /// A preference that the player changes wins over the launch's option for the same rule.
    pub fn drop_superseded_options(&mut self, before: &Settings, after: &Settings) {
        for (mode, options) in Mode::ALL.into_iter().zip(&mut self.options) {
            *options = options.without_changed(before.preferences(mode), after.preferences(mode));
        }
    }

    /// The mode's rules, under the player's preferences, under the launch's options.
    pub fn rules(&self, settings: &Settings, today: Day) -> Rules {
        if let Some(ghost) = &self.race {
            return ghost.rules.clone();
        }
        let options = self.options[self.selection.mode as usize];
        let mut rules =
            self.selection.apply(options.apply(settings.rules(self.selection.mode, today)));
        // A level that is chosen later keeps its own edges and foods, without which it gives no stars.
        if self.is_from_launch {
            rules = options.apply(rules);
        }
        if let (Arena::Window(size), Some(cells)) = (&mut rules.arena, self.window_cells) {
            *size = cells;
        }
        rules.gentle = rules.can_be_gentle() && self.is_gentle(settings);
        let mut prepared = self.prepared.borrow_mut();
        prepared.take_if(|(chosen, _)| *chosen != rules);
        prepared.get_or_insert_with(|| (rules.clone(), rules.for_new_game())).1.clone()
    }

    pub fn is_gentle(&self, settings: &Settings) -> bool {
        self.has_gentle_option || settings.gentle
    }

    /// The seed that even a saved run must have, to be continued in place of a new one.
    pub fn required_seed(&self, today: Day) -> Option<Seed> {
        match &self.race {
            Some(ghost) => Some(ghost.seed),
            None if self.selection.mode == Mode::Daily => Some(today.seed()),
            None => self.seed.filter(|_| self.is_from_launch),
        }
    }
}
