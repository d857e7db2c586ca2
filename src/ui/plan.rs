//! What the next run will be. A change of preferences goes here, and so never spoils the present one.

use std::sync::Arc;

use crate::game::{Arena, Day, Level, Lineup, Mode, Playback, Rules, Seed, Size};
use crate::store::Settings;

#[derive(Clone, Debug)]
pub struct Plan {
    pub rules: Rules,
    /// `None` draws a new one for each run.
    pub seed: Option<Seed>,
    /// The run to race, which fixes the rules and the seed.
    pub race: Option<Playback>,
}

impl Plan {
    pub fn new(rules: Rules) -> Self {
        Self { rules, seed: None, race: None }
    }

    /// A mode as the player likes it, on a level if one is given.
    pub fn of(
        mode: Mode,
        level: Option<Arc<Level>>,
        lineup: Lineup,
        settings: &Settings,
        today: Day,
    ) -> Self {
        let rules = Rules { lineup, ..settings.rules(mode, today) };
        Self::new(match level {
            Some(level) => rules.on_level(level),
            None => rules,
        })
    }

    pub fn race(playback: Playback) -> Self {
        let record = playback.record();
        Self { rules: record.rules.clone(), seed: Some(record.seed), race: Some(playback) }
    }

    /// The rules and any fixed seed of a run that starts today, in a window that fits `window`.
    pub fn settle(&self, today: Day, window: Option<Size>) -> (Rules, Option<Seed>) {
        match (&self.race, &self.rules.arena, window) {
            (None, ..) if self.rules.mode == Mode::Daily => {
                (Rules::daily(today), Some(today.seed()))
            }
            (None, Arena::Window(_), Some(size)) => {
                (Rules { arena: Arena::Window(size), ..self.rules.clone() }, self.seed)
            }
            _ => (self.rules.clone(), self.seed),
        }
    }

    /// Takes over just the preferences that have changed, so that other launch options stay.
    pub fn follow(&mut self, before: &Settings, after: &Settings, today: Day) {
        if self.race.is_some() {
            return;
        }
        let preferred = |settings| {
            Self::of(
                self.rules.mode,
                self.rules.level().cloned(),
                self.rules.lineup,
                settings,
                today,
            )
            .rules
        };
        let (old, new) = (preferred(before), preferred(after));
        take_if_changed(&mut self.rules.arena, old.arena, new.arena);
        take_if_changed(&mut self.rules.edges, old.edges, new.edges);
        take_if_changed(&mut self.rules.speed, old.speed, new.speed);
        take_if_changed(&mut self.rules.foods, old.foods, new.foods);
        take_if_changed(&mut self.rules.twists, old.twists, new.twists);
    }
}

fn take_if_changed<T: PartialEq>(value: &mut T, old: T, new: T) {
    if old != new {
        *value = new;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Speed, picture};

    const DAY: Day = Day(20_000);

    fn changed() -> Settings {
        let mut settings = Settings::default();
        let classic = settings.preferences_mut(Mode::Classic);
        (classic.speed, classic.foods) = (Some(Speed::Stepwise), "5".parse().ok());
        settings
    }

    #[test]
    fn a_changed_preference_leaves_other_launch_options_alone() {
        let arena = Arena::Open("8x8".parse().unwrap());
        let mut plan = Plan::new(Rules { arena: arena.clone(), ..Rules::of(Mode::Classic) });
        plan.follow(&Settings::default(), &changed(), DAY);
        assert_eq!(
            (plan.rules.arena, plan.rules.speed, plan.rules.foods.get()),
            (arena, Speed::Stepwise, 5)
        );
    }

    #[test]
    fn a_level_takes_the_speed_but_keeps_its_own_foods() {
        let level = picture::game("▶... .... .... ....").position().rules().level().cloned();
        let mut plan = Plan::of(Mode::Classic, level, Lineup::SOLO, &Settings::default(), DAY);
        plan.follow(&Settings::default(), &changed(), DAY);
        assert_eq!((plan.rules.speed, plan.rules.foods.get()), (Speed::Stepwise, 1));
    }

    #[test]
    fn another_modes_preferences_change_nothing() {
        let mut plan = Plan::new(Rules::of(Mode::Rush));
        plan.follow(&Settings::default(), &changed(), DAY);
        assert_eq!(plan.rules, Rules::of(Mode::Rush));
    }

    #[test]
    fn the_daily_game_is_that_of_the_day_on_which_it_starts() {
        let tomorrow = Day(DAY.0 + 1);
        let settled = Plan::new(Rules::daily(DAY)).settle(tomorrow, None);
        assert_eq!(settled, (Rules::daily(tomorrow), Some(tomorrow.seed())));
    }
}
