//! The lists of speeds and of sizes, in the chooser and the preferences.

use tr::tr;

use super::State;
use crate::game::{Arena, Mode, Rules, Selection, Size, Speed, StepMillis};
use crate::labels;

/// An entry of one of the lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<T> {
    /// The size follows the window, or the number of snakes.
    Automatic,
    Named(T),
    /// Whatever numbers the player gives.
    Custom,
}

/// The entries with their labels, and the one that is in effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices<T> {
    pub entries: Vec<(Choice<T>, String)>,
    pub current: Choice<T>,
}

impl<T: Copy + PartialEq> Choices<T> {
    fn new(named: impl IntoIterator<Item = (T, String)>, value: T, custom: String) -> Self {
        let named = named.into_iter().map(|(value, label)| (Choice::Named(value), label));
        let entries: Vec<_> = named.chain([(Choice::Custom, custom)]).collect();
        let has_name = entries.iter().any(|&(choice, _)| choice == Choice::Named(value));
        Self { entries, current: if has_name { Choice::Named(value) } else { Choice::Custom } }
    }

    pub fn index_of(&self, choice: Choice<T>) -> usize {
        self.entries.iter().position(|&(entry, _)| entry == choice).unwrap_or(0)
    }
}

impl State {
    /// The rules that a game would get if it were chosen now.
    pub fn rules_for(&self, selection: &Selection) -> Rules {
        self.next_run.rules_for(selection, &self.settings, self.today())
    }

    /// What there is to beat with those rules. It is empty where that is no score.
    pub fn best_text(&self, selection: &Selection) -> String {
        let rules = self.rules_for(selection);
        match self.scores().best(&rules) {
            _ if rules.lineup.is_versus()
                || rules.goal().is_some()
                || rules.mode == Mode::Daily =>
            {
                String::new()
            }
            Some(best) => tr!("Best with these rules: {best}", best),
            None => tr!("No score with these rules yet"),
        }
    }

    pub fn speed_choices(&self, selection: &Selection) -> Choices<Speed> {
        let named =
            labels::speed_names().map(|(it, name)| (Speed::Timed(StepMillis::clamped(it)), name));
        let named = [(Speed::Stepwise, labels::speed(Speed::Stepwise))].into_iter().chain(named);
        Choices::new(named, self.rules_for(selection).speed, tr!("speed" => "Custom"))
    }

    pub fn size_choices(&self, selection: &Selection) -> Choices<Size> {
        let named = [
            ((10, 9), tr!("size" => "Tiny")),
            ((16, 16), tr!("size" => "Small")),
            ((20, 16), tr!("size" => "Medium")),
            ((30, 24), tr!("size" => "Large")),
            ((40, 40), tr!("size" => "Huge")),
        ];
        let named = named.map(|((width, height), name)| (Size::clamped(width, height), name));
        let rules = self.rules_for(selection);
        let mut choices = Choices::new(named, rules.size(), tr!("size" => "Custom"));
        let automatic = match Rules::of(selection.mode).arena {
            _ if self.settings.inherited(selection).size.is_some() => return choices,
            Arena::Window(_) => tr!("Fills the window"),
            // Translators: a board that is larger when more snakes play.
            _ if selection.lineup.is_versus() => tr!("size" => "Automatic"),
            _ => return choices,
        };
        choices.entries.insert(0, (Choice::Automatic, automatic));
        let scope = selection.scope();
        if self.next_run.options(scope).or(self.settings.preferences(scope)).size.is_none() {
            choices.current = Choice::Automatic;
        }
        choices
    }
}
