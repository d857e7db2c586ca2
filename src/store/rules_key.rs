//! The rules as they are stored, and the key that decides which runs share a table of scores.

use std::fmt;
use std::str::FromStr;

use derive_more::Display;
use serde::{Serialize, Serializer};

use super::lines::Line;
use super::{Digest, FormatError, ParseResult};
use crate::game::{
    Arena, Edges, FoodCount, Lineup, Mode, Rules, Size, Speed, Twist, Twists, ValueError,
};

/// The rules that are plain values: all but the mode, the board and the lineup.
///
/// Replays, table keys and `coil scores --json` take their fields from here, in this order.
/// The patterns name every field, so that a new rule does not compile until it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct RuleValues {
    pub edges: Edges,
    pub speed: Speed,
    pub foods: FoodCount,
    #[serde(serialize_with = "as_list")]
    pub twists: Twists,
    /// Stored text mentions it only if it is set, so it is not among the `fields`.
    pub gentle: bool,
}

impl RuleValues {
    const COUNT: usize = 4;

    pub fn of(rules: &Rules) -> Self {
        let &Rules {
            mode: _,
            arena: _,
            lineup: _,
            safe_rubble: _,
            edges,
            speed,
            foods,
            twists,
            gentle,
        } = rules;
        Self { edges, speed, foods, twists, gentle }
    }

    pub(super) fn into_rules(self, mode: Mode, arena: Arena, lineup: Lineup) -> Rules {
        let Self { edges, speed, foods, twists, gentle } = self;
        Rules { mode, arena, lineup, edges, speed, foods, twists, gentle, safe_rubble: false }
    }

    pub(super) fn fields(&self) -> [(&'static str, &dyn fmt::Display); Self::COUNT] {
        let Self { edges, speed, foods, twists, gentle: _ } = self;
        [("edges", edges), ("speed", speed), ("foods", foods), ("twists", twists)]
    }

    /// `field` is called with each key in turn, and returns its text.
    pub(super) fn parse<'a>(
        mut field: impl FnMut(&'static str) -> ParseResult<Line<'a>>,
    ) -> ParseResult<Self> {
        Ok(Self {
            edges: field("edges")?.parse()?,
            speed: field("speed")?.parse()?,
            foods: field("foods")?.parse()?,
            twists: field("twists")?.parse()?,
            gentle: false,
        })
    }
}

fn as_list<S: Serializer>(twists: &Twists, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(twists.iter().map(Twist::name))
}

/// A distinct set of rules, written `daily` or like `classic 20x16 solid 130 1 none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RulesKey {
    Chosen {
        mode: Mode,
        board: BoardKey,
        values: RuleValues,
    },
    /// The games of all days.
    Daily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub enum BoardKey {
    Open(Size),
    /// Any size that fills the window.
    #[display("{WINDOW}")]
    Window,
    #[display("{LEVEL}{_0}")]
    Level(Digest),
}

const WINDOW: &str = "window";
const LEVEL: &str = "level-";
const GENTLE: &str = " gentle";

impl RulesKey {
    /// The lineup is no part of it: only solo runs have records.
    pub fn of(rules: &Rules) -> Self {
        let board = match &rules.arena {
            Arena::Open(_) if rules.mode == Mode::Daily => return Self::Daily,
            Arena::Open(size) => BoardKey::Open(*size),
            Arena::Window(_) => BoardKey::Window,
            Arena::Level(level) => BoardKey::Level(Digest::of_level(level)),
        };
        Self::Chosen { mode: rules.mode, board, values: RuleValues::of(rules) }
    }

    /// The size of the board, if all runs with this key have the same and the key tells it.
    pub const fn size(self) -> Option<Size> {
        if let Self::Chosen { board: BoardKey::Open(size), .. } = self { Some(size) } else { None }
    }

    pub const fn mode(self) -> Mode {
        match self {
            Self::Chosen { mode, .. } => mode,
            Self::Daily => Mode::Daily,
        }
    }
}

impl fmt::Display for RulesKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Chosen { mode, board, values } = self else {
            return Mode::Daily.fmt(f);
        };
        write!(f, "{mode} {board}")?;
        values.fields().iter().try_for_each(|(_, value)| write!(f, " {value}"))?;
        f.write_str(if values.gentle { GENTLE } else { "" })
    }
}

impl FromStr for RulesKey {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        if text == Mode::Daily.name() {
            return Ok(Self::Daily);
        }
        let (text, gentle) = text.strip_suffix(GENTLE).map_or((text, false), |rest| (rest, true));
        let mut words = text.splitn(2 + RuleValues::COUNT, ' ');
        let mut word = || words.next().unwrap_or_default();
        let (mode, board) = (word().parse()?, word().parse()?);
        let values =
            RuleValues::parse(|_| Ok(Line::new(word()))).map_err(|located| located.cause)?;
        Ok(Self::Chosen { mode, board, values: RuleValues { gentle, ..values } })
    }
}

impl FromStr for BoardKey {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        match text.strip_prefix(LEVEL).map(str::parse) {
            Some(Ok(digest)) => Ok(Self::Level(digest)),
            _ if text == WINDOW => Ok(Self::Window),
            _ => text.parse().map(Self::Open),
        }
    }
}
