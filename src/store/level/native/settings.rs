//! The `key: value` lines above a `.coil-level` map.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use crate::game::{
    Edges, FoodCount, LevelDraft, LevelError, StarLimits, Start, ValueError, named_enum,
};
use crate::store::lines::Line;
use crate::store::{FormatError, ParseResult};

named_enum! {
    Key {
        Name = "name",
        Edges = "edges",
        Foods = "foods",
        Twists = "twists",
        Goal = "goal",
        TwoStars = "two-stars",
        ThreeStars = "three-stars",
        Order = "order",
    }
}

/// The values that a file gives, not yet read.
#[derive(Debug, Default)]
pub struct Settings<'a>(BTreeMap<Key, Line<'a>>);

impl<'a> Settings<'a> {
    pub fn add(&mut self, key: Line, value: Line<'a>) -> ParseResult<()> {
        let known: Key = key.parse()?;
        match self.0.insert(known, value) {
            Some(_) => Err(key.error(FormatError::Repeated(known.to_string()))),
            None => Ok(()),
        }
    }

    pub fn apply(&self, draft: &mut LevelDraft) -> ParseResult<()> {
        for (key, &value) in &self.0 {
            match key {
                Key::Name => draft.name = unquoted(value.text),
                Key::Edges => draft.edges = value.parse()?,
                Key::Foods => draft.foods = value.parse()?,
                Key::Twists => draft.twists = value.parse()?,
                Key::Goal => draft.goal = NonZeroU32::new(value.parse_number(1..=u32::MAX)?),
                Key::TwoStars | Key::ThreeStars => draft.stars = Some(self.stars(value)?),
                // Having no start is the greater mistake.
                Key::Order if draft.starts.is_empty() => {}
                Key::Order => draft.starts = reordered(&draft.starts, value)?,
            }
        }
        Ok(())
    }

    fn stars(&self, either: Line) -> ParseResult<StarLimits> {
        let limit = |key| {
            self.0.get(&key).ok_or(either.error(LevelError::BadStars))?.parse_number(0..=u32::MAX)
        };
        let limits = StarLimits { two: limit(Key::TwoStars)?, three: limit(Key::ThreeStars)? };
        limits.check().map_err(|error| either.error(error))
    }
}

/// A line for each setting that differs from its default.
pub fn to_text(level: &LevelDraft) -> String {
    let value = |key| match key {
        Key::Name => (!level.name.is_empty()).then(|| quoted_if_needed(&level.name)),
        Key::Edges => (level.edges != Edges::Solid).then(|| level.edges.to_string()),
        Key::Foods => (level.foods != FoodCount::ONE).then(|| level.foods.to_string()),
        Key::Twists => (!level.twists.is_empty()).then(|| level.twists.to_string()),
        Key::Goal => level.goal.map(|goal| goal.to_string()),
        Key::TwoStars => level.stars.map(|limits| limits.two.to_string()),
        Key::ThreeStars => level.stars.map(|limits| limits.three.to_string()),
        Key::Order => order(&level.starts),
    };
    Key::ALL.into_iter().filter_map(|key| Some(format!("{key}: {}\n", value(key)?))).collect()
}

/// A name that is a JSON string can hold what a plain line would lose.
fn unquoted(text: &str) -> String {
    serde_json::from_str(text).unwrap_or_else(|_| text.to_owned())
}

fn quoted_if_needed(name: &str) -> String {
    let is_plain = !name.contains(char::is_control) && unquoted(name.trim()) == name;
    if is_plain { name.to_owned() } else { serde_json::Value::from(name).to_string() }
}

/// The starts that `list` numbers, and then the others.
fn reordered(starts: &[Start], list: Line) -> ParseResult<Vec<Start>> {
    let mut unlisted: Vec<_> = starts.iter().copied().map(Some).collect();
    let mut listed = Vec::new();
    for word in list.text.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
        let number = ValueError::number(word, 1..=starts.len() as u32);
        let start = unlisted[number.map_err(|bad| list.error(bad))? as usize - 1].take();
        listed.push(start.ok_or_else(|| list.error(FormatError::Repeated(word.to_owned())))?);
    }
    listed.extend(unlisted.into_iter().flatten());
    Ok(listed)
}

/// Each start's number in reading order, unless they stand in that order.
fn order(starts: &[Start]) -> Option<String> {
    let mut heads: Vec<_> = starts.iter().map(|start| start.head).collect();
    if heads.is_sorted() {
        return None;
    }
    heads.sort_unstable();
    let number = |start: &Start| heads.partition_point(|&head| head <= start.head).to_string();
    Some(starts.iter().map(number).collect::<Vec<_>>().join(" "))
}
