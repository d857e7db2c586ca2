//! The list of speeds in the preferences.

use tr::tr;

use crate::game::{Speed, StepMillis};
use crate::labels;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpeedChoice {
    /// So many milliseconds a step.
    Named(u16),
    /// Whatever number the player gives.
    Custom,
    Stepwise,
}

impl SpeedChoice {
    /// Each entry with its label, in the order of the list.
    pub fn all() -> [(Self, String); 8] {
        [
            (Self::Named(400), tr!("speed" => "Very slow")),
            (Self::Named(200), tr!("speed" => "Slow")),
            (Self::Named(130), tr!("speed" => "Normal")),
            (Self::Named(100), tr!("speed" => "Brisk")),
            (Self::Named(60), tr!("speed" => "Fast")),
            (Self::Named(40), tr!("speed" => "Very fast")),
            (Self::Custom, tr!("speed" => "Custom")),
            (Self::Stepwise, labels::speed(Speed::Stepwise)),
        ]
    }

    /// The entry to show for `speed`. Once picked, Custom stays, even at a speed that has a name.
    pub fn of(speed: Speed, picked: Option<Self>) -> Self {
        let Speed::Timed(millis) = speed else { return Self::Stepwise };
        let named = Self::Named(millis.get());
        let has_name = Self::all().iter().any(|&(choice, _)| choice == named);
        if has_name && picked != Some(Self::Custom) { named } else { Self::Custom }
    }

    pub fn speed(self, custom_millis: u16) -> Speed {
        match self {
            Self::Named(millis) => Speed::Timed(StepMillis::clamped(millis)),
            Self::Custom => Speed::Timed(StepMillis::clamped(custom_millis)),
            Self::Stepwise => Speed::Stepwise,
        }
    }
}
