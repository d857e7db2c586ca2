//! The options that open the window.

use std::path::PathBuf;

use clap::{Arg, ArgMatches};
use tr::tr;

use super::options;
use crate::game::{
    Day, Edges, FoodCount, Lineup, Mode, Overrides, Rules, Seed, Size, Speed, Strength, Twists,
};
use crate::labels;
use crate::store::Settings;

/// The options that would make the daily game another game.
const NOT_DAILY: [&str; 8] =
    ["size", "speed", "edges", "foods", "twists", "seed", "players", "rivals"];

/// What the window is asked to show. None of it is remembered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// As it was typed, and so relative to the folder in which it was typed.
    pub file: Option<PathBuf>,
    pub mode: Option<Mode>,
    pub size: Option<Size>,
    pub speed: Option<Speed>,
    pub edges: Option<Edges>,
    pub foods: Option<FoodCount>,
    pub twists: Option<Twists>,
    pub seed: Option<Seed>,
    pub players: Option<u8>,
    pub rivals: Option<u8>,
    pub strength: Option<Strength>,
    pub autopilot: bool,
}

pub fn arguments() -> Vec<Arg> {
    let name = tr!("NAME");
    [
        options::file().conflicts_with("size").help(tr!("A replay to watch, or a level to play")),
        options::value::<Mode>("mode", &name, Mode::NAMES)
            .help(tr!("What to play: {names}", names = Mode::NAMES.join(", "))),
    ]
    .into_iter()
    .chain(options::override_args())
    .chain([
        options::seed(),
        options::number("players", Lineup::PLAYERS)
            .help(tr!("People who play, up to {most}", most = Lineup::PLAYERS.end())),
        options::number("rivals", Lineup::RIVALS)
            .help(tr!("Computer rivals, up to {most}", most = Lineup::RIVALS.end())),
        options::value::<Strength>("strength", name, Strength::NAMES)
            .requires("rivals")
            .help(tr!("How well the rivals play: {names}", names = Strength::NAMES.join(", "))),
        options::flag("autopilot").help(tr!("Watch the autopilot")),
    ])
    .collect()
}

impl Launch {
    /// The error says why the options do not go together.
    pub(super) fn new(matches: &ArgMatches) -> Result<Self, String> {
        let launch = Self {
            file: matches.get_one("file").cloned(),
            mode: matches.get_one("mode").copied(),
            size: matches.get_one("size").copied(),
            speed: matches.get_one("speed").copied(),
            edges: matches.get_one("edges").copied(),
            foods: matches.get_one("foods").copied(),
            twists: matches.get_one("twists").copied(),
            seed: matches.get_one("seed").copied(),
            players: matches.get_one("players").copied(),
            rivals: matches.get_one("rivals").copied(),
            strength: matches.get_one("strength").copied(),
            autopilot: matches.get_flag("autopilot"),
        };
        let option =
            NOT_DAILY.iter().find(|name| matches.contains_id(name)).map(|name| format!("--{name}"));
        let unfit = option.or_else(|| launch.file.as_ref().map(|file| file.display().to_string()));
        match unfit {
            Some(option) if launch.mode == Some(Mode::Daily) => Err(tr!(
                "the daily game is the same for everybody, so it cannot be used with {option}",
                option
            )),
            _ if launch.lineup(Lineup::SOLO).is_none() => Err(labels::too_many_snakes()),
            _ => Ok(launch),
        }
    }

    /// Whether nothing was asked for, so that the last run may be continued.
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    /// The rules to play on an open board: the mode asked for or else the remembered one,
    /// with the player's preferences, and these options over them.
    pub fn rules(&self, settings: &Settings, today: Day) -> Rules {
        let changes_rules = !Self { autopilot: false, ..self.clone() }.is_plain();
        let mode = self.mode.unwrap_or(match settings.mode {
            Mode::Daily if changes_rules => Mode::default(),
            remembered => remembered,
        });
        self.over(settings.rules(mode, today))
    }

    /// `rules` with every option but the mode laid over them, as [`Overrides::apply`] does it.
    pub fn over(&self, rules: Rules) -> Rules {
        let &Self { size, speed, edges, foods, twists, .. } = self;
        let lineup = self.lineup(rules.lineup).filter(|_| rules.mode != Mode::Daily);
        let rules = Rules { lineup: lineup.unwrap_or(rules.lineup), ..rules };
        Overrides { speed, size, edges, foods, twists }.apply(rules)
    }

    /// Either number replaces the whole of `base`: `--players 2` means those two alone.
    fn lineup(&self, base: Lineup) -> Option<Lineup> {
        if self.players.is_none() && self.rivals.is_none() {
            return Some(base);
        }
        let strength = self.strength.unwrap_or(Lineup::SOLO.strength());
        Lineup::new(self.players.unwrap_or(1), self.rivals.unwrap_or(0), strength)
    }
}
