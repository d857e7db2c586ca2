//! Serde for the game's values, which are spelt and checked as on the command line.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use super::{Digest, FormatError, RulesKey};
use crate::control::Control;
use crate::game::{
    Edges, FoodCount, Lineup, Milestone, Mode, PlayerName, RunId, Size, Speed, Splits, Strength,
    Twists, ValueError,
};
use crate::theme::{Fruit, Skin, Theme};

/// Also accepts `3` for `"3"` and `["a", "b"]` for `"a,b"`, for files written by hand.
struct TextVisitor;

impl<'de> Visitor<'de> for TextVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text or a whole number")
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_i64<E>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_u64<E>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<String, A::Error> {
        Ok(Vec::<String>::deserialize(de::value::SeqAccessDeserializer::new(items))?.join(","))
    }
}

macro_rules! deserialize_from_str {
    ($($value:ty),+) => {$(
        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                from.deserialize_any(TextVisitor)?.parse().map_err(de::Error::custom)
            }
        }
    )+};
}

macro_rules! serialize_with_display {
    ($($value:ty),+) => {$(
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }
    )+};
}

serialize_with_display!(
    Control, Digest, Edges, Fruit, Milestone, Mode, PlayerName, RulesKey, RunId, Size, Skin,
    Strength, Theme, Twists
);
deserialize_from_str!(
    Control, Digest, Edges, FoodCount, Fruit, Milestone, Mode, PlayerName, RulesKey, RunId, Size,
    Skin, Speed, Strength, Theme, Twists
);

impl Serialize for FoodCount {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(to)
    }
}

impl Serialize for Speed {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Timed(millis) => millis.get().serialize(to),
            Self::Stepwise => to.collect_str(self),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LineupFields {
    players: usize,
    rivals: usize,
    strength: Strength,
}

impl Default for LineupFields {
    /// The smallest match.
    fn default() -> Self {
        Self { players: 1, rivals: 1, strength: Strength::Easy }
    }
}

/// Checks a lineup whose numbers come from a file.
pub fn lineup(players: &str, rivals: &str, strength: Strength) -> Result<Lineup, FormatError> {
    let players = ValueError::number(players, Lineup::PLAYERS)?;
    let rivals = ValueError::number(rivals, Lineup::RIVALS)?;
    Lineup::new(players, rivals, strength).ok_or(FormatError::TooManySnakes)
}

impl Serialize for Lineup {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        LineupFields { players: self.players(), rivals: self.rivals(), strength: self.strength() }
            .serialize(to)
    }
}

impl<'de> Deserialize<'de> for Lineup {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let LineupFields { players, rivals, strength } = LineupFields::deserialize(from)?;
        lineup(&players.to_string(), &rivals.to_string(), strength).map_err(de::Error::custom)
    }
}

/// Times are kept in whole milliseconds.
pub fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

impl Serialize for Splits {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter().map(|(milestone, time)| (milestone, millis(time))))
    }
}

impl<'de> Deserialize<'de> for Splits {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut splits = Self::default();
        for (milestone, millis) in BTreeMap::<Milestone, u64>::deserialize(from)? {
            splits.keep_best(milestone, Duration::from_millis(millis));
        }
        Ok(splits)
    }
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
