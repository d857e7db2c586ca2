//! What the next run will be. A change here never affects a run that has started.

use super::Launch;
use crate::game::{Arena, Day, Mode, Overrides, Playback, Rules, Seed, Selection, Size};
use crate::store::Settings;

#[derive(Debug)]
pub(super) struct NextRun {
    pub selection: Selection,
    /// The run to race, which fixes the rules and the seed.
    pub race: Option<Playback>,
    /// The size of a board that fills the window, once the window has been laid out.
    pub window_cells: Option<Size>,
    /// The launch's options, for each mode, less those that a preference has superseded.
    options: [Overrides; Mode::ALL.len()],
    seed: Option<Seed>,
}

impl NextRun {
    pub fn new(selection: Selection) -> Self {
        Self { selection, race: None, window_cells: None, options: Default::default(), seed: None }
    }

    pub fn select(&mut self, selection: Selection) {
        (self.selection, self.race) = (selection, None);
    }

    pub fn select_race(&mut self, ghost: Playback) {
        self.selection = Selection::of(&ghost.record().rules);
        self.race = Some(ghost);
    }

    /// They hold for whatever is chosen, until the next launch that has options.
    pub fn set_options(&mut self, launch: &Launch) {
        (self.options, self.seed) = ([launch.overrides; _], launch.seed);
    }

    /// A preference that the player changes wins over the launch's option for the same rule.
    pub fn drop_superseded_options(&mut self, before: &Settings, after: &Settings) {
        for (mode, options) in Mode::ALL.into_iter().zip(&mut self.options) {
            *options = options.without_changed(before.preferences(mode), after.preferences(mode));
        }
    }

    /// The mode's rules, then the player's preferences, the level and the launch's options.
    pub fn rules(&self, settings: &Settings, today: Day) -> Rules {
        if let Some(ghost) = &self.race {
            return ghost.record().rules.clone();
        }
        let Selection { mode, level, lineup } = self.selection.clone();
        let preferred = Rules { lineup, ..settings.rules(mode, today) };
        let mut rules =
            self.options[mode as usize].apply(level.into_iter().fold(preferred, Rules::on_level));
        if let (Arena::Window(size), Some(cells)) = (&mut rules.arena, self.window_cells) {
            *size = cells;
        }
        rules
    }

    /// `None` if each run draws its own.
    pub fn seed(&self, today: Day) -> Option<Seed> {
        match &self.race {
            Some(ghost) => Some(ghost.record().seed),
            None if self.selection.mode == Mode::Daily => Some(today.seed()),
            None => self.seed,
        }
    }
}
