//! What the next run will be. A change here never affects a run that has started.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Launch;
use crate::game::{Arena, Day, Mode, Overrides, Record, Rules, Scope, Seed, Selection, Size};
use crate::store::{Settings, SettingsChange};

#[derive(Debug, Default)]
pub(super) struct NextRun {
    pub selection: Selection,
    /// The run to race, which fixes the rules and the seed.
    pub race: Option<Arc<Record>>,
    /// The size of a board that fills the window, once the window has been laid out.
    pub window_cells: Option<Size>,
    /// The daily game to play in place of today's.
    pub past_day: Option<Day>,
    /// The launch's options, and what is left of them where a preference has superseded some.
    options: Overrides,
    remaining_options: BTreeMap<Scope, Overrides>,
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
        self.past_day = None;
    }

    pub fn select_race(&mut self, ghost: Arc<Record>) {
        self.selection = Selection::of(&ghost.rules);
        (self.race, self.past_day) = (Some(ghost), None);
    }

    /// For the current selection, and for whatever is chosen until another launch starts a game.
    pub fn set_options(&mut self, launch: &Launch) {
        (self.options, self.seed) = (launch.overrides, launch.seed);
        self.remaining_options.clear();
        (self.has_gentle_option, self.is_from_launch) = (launch.gentle, true);
    }

    pub fn options(&self, scope: Scope) -> Overrides {
        self.remaining_options.get(&scope).copied().unwrap_or(self.options)
    }

    /// A preference that the player sets wins over the launch's option for the same rule.
    /// Tells whether there was such an option.
    pub fn drop_superseded_options(&mut self, change: &SettingsChange) -> bool {
        let (scope, remaining) = match *change {
            SettingsChange::Rules(scope, set) => (scope, self.options(scope).without(set)),
            SettingsChange::ResetSize(scope) => {
                (scope, Overrides { size: None, ..self.options(scope) })
            }
            SettingsChange::ResetRules(scope) => (scope, Overrides::default()),
            _ => return false,
        };
        self.remaining_options.insert(scope, remaining).unwrap_or(self.options) != remaining
    }

    pub fn rules(&self, settings: &Settings, today: Day) -> Rules {
        if let Some(ghost) = &self.race {
            return ghost.rules.clone();
        }
        let rules = self.rules_for(&self.selection, settings, self.past_day.unwrap_or(today));
        let mut prepared = self.prepared.borrow_mut();
        prepared.take_if(|(chosen, _)| *chosen != rules);
        prepared.get_or_insert_with(|| (rules.clone(), rules.for_new_game())).1.clone()
    }

    /// The mode's rules, under the player's preferences, under the launch's options.
    pub fn rules_for(&self, selection: &Selection, settings: &Settings, day: Day) -> Rules {
        let options = self.options(selection.scope());
        let mut rules = selection.apply(options.apply(settings.rules(selection, day)));
        // A level that is chosen later keeps its own edges and foods, without which it gives no stars.
        if self.is_from_launch && *selection == self.selection {
            rules = options.apply(rules);
        }
        if let (Arena::Window(size), Some(cells)) = (&mut rules.arena, self.window_cells) {
            *size = cells;
        }
        rules.gentle = rules.can_be_gentle() && self.is_gentle(settings);
        rules
    }

    pub fn is_gentle(&self, settings: &Settings) -> bool {
        self.has_gentle_option || settings.gentle
    }

    /// The seed that even a saved run must have, to be continued in place of a new one.
    pub fn required_seed(&self, today: Day) -> Option<Seed> {
        match &self.race {
            Some(ghost) => Some(ghost.seed),
            None if self.selection.mode == Mode::Daily => {
                Some(self.past_day.unwrap_or(today).seed())
            }
            None => self.seed.filter(|_| self.is_from_launch),
        }
    }
}
