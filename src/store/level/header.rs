//! The `key: value` lines above a `.coil-level` map.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;

use itertools::Itertools;

use crate::game::{
    Cell, Edges, FoodCount, LevelDraft, LevelError, Size, StarLimits, Start, Tile, ValueError,
    named_enum,
};
use crate::store::lines::Line;
use crate::store::{FormatError, ParseResult};

named_enum! {
    HeaderKey {
        Name = "name",
        Edges = "edges",
        Foods = "foods",
        Twists = "twists",
        Goal = "goal",
        TwoStars = "two-stars",
        ThreeStars = "three-stars",
        Order = "order",
        Unfit = "unfit",
    }
}

/// The text of each value, not yet parsed.
#[derive(Debug, Default)]
pub struct Header<'a>(BTreeMap<HeaderKey, Line<'a>>);

impl<'a> Header<'a> {
    pub fn add(&mut self, key: Line, value: Line<'a>) -> ParseResult<()> {
        let known: HeaderKey = key.parse()?;
        match self.0.insert(known, value) {
            Some(_) => Err(key.error(FormatError::Duplicate(known.to_string()))),
            None => Ok(()),
        }
    }

    pub fn apply(&self, draft: &mut LevelDraft) -> ParseResult<()> {
        for (key, &value) in &self.0 {
            match key {
                HeaderKey::Name => draft.name = unquoted(value.text),
                HeaderKey::Edges => draft.edges = value.parse()?,
                HeaderKey::Foods => draft.foods = value.parse()?,
                HeaderKey::Twists => draft.twists = value.parse()?,
                HeaderKey::Goal => draft.goal = NonZeroU32::new(value.parse_number(1..=u32::MAX)?),
                HeaderKey::TwoStars | HeaderKey::ThreeStars => {
                    draft.stars = Some(self.stars(value)?)
                }
                // The missing start is reported instead.
                HeaderKey::Order if draft.starts.is_empty() => {}
                HeaderKey::Order => draft.starts = reordered(&draft.starts, value)?,
                HeaderKey::Unfit => draft.unfit.extend(cells(draft.tiles.size(), value)?),
            }
        }
        Ok(())
    }

    fn stars(&self, either: Line) -> ParseResult<StarLimits> {
        let limit = |key| {
            self.0.get(&key).ok_or(either.error(LevelError::BadStars))?.parse_number(0..=u32::MAX)
        };
        let limits =
            StarLimits { two: limit(HeaderKey::TwoStars)?, three: limit(HeaderKey::ThreeStars)? };
        limits.check().map_err(|error| either.error(error))
    }
}

/// A line for each setting that differs from its default.
pub fn to_text(level: &LevelDraft) -> String {
    let value = |key| match key {
        HeaderKey::Name => (!level.name.is_empty()).then(|| quoted_if_needed(&level.name)),
        HeaderKey::Edges => (level.edges != Edges::Solid).then(|| level.edges.to_string()),
        HeaderKey::Foods => (level.foods != FoodCount::ONE).then(|| level.foods.to_string()),
        HeaderKey::Twists => (!level.twists.is_empty()).then(|| level.twists.to_string()),
        HeaderKey::Goal => level.goal.map(|goal| goal.to_string()),
        HeaderKey::TwoStars => level.stars.map(|limits| limits.two.to_string()),
        HeaderKey::ThreeStars => level.stars.map(|limits| limits.three.to_string()),
        HeaderKey::Order => order(&level.starts),
        HeaderKey::Unfit => hidden_marks(level),
    };
    HeaderKey::ALL.into_iter().filter_map(|key| Some(format!("{key}: {}\n", value(key)?))).collect()
}

/// A name may be a JSON string, which keeps outer whitespace and line breaks.
fn unquoted(text: &str) -> String {
    serde_json::from_str(text).unwrap_or_else(|_| text.to_owned())
}

fn quoted_if_needed(name: &str) -> String {
    let is_plain = !name.contains(char::is_control) && unquoted(name.trim()) == name;
    if is_plain { name.to_owned() } else { serde_json::Value::from(name).to_string() }
}

/// The starts whose numbers are in `list`, in that order, and then the others.
fn reordered(starts: &[Start], list: Line) -> ParseResult<Vec<Start>> {
    let mut unlisted: Vec<_> = starts.iter().copied().map(Some).collect();
    let mut listed = Vec::new();
    for word in list.text.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
        let number = ValueError::number(word, 1..=starts.len() as u32);
        let start = unlisted[number.map_err(|error| list.error(error))? as usize - 1].take();
        listed.push(start.ok_or_else(|| list.error(FormatError::Duplicate(word.to_owned())))?);
    }
    listed.extend(unlisted.into_iter().flatten());
    Ok(listed)
}

/// Each start's number in reading order, unless they are in that order already.
fn order(starts: &[Start]) -> Option<String> {
    let heads = || starts.iter().map(|start| start.head);
    let sorted = heads().sorted_unstable().collect_vec();
    let number = |head| sorted.partition_point(|&other| other <= head);
    (!heads().is_sorted()).then(|| heads().map(number).join(" "))
}

/// Cells written as `column,row`, counted from 0.
fn cells(size: Size, list: Line) -> ParseResult<Vec<Cell>> {
    let cell = |word: &str| {
        let (x, y) = word.split_once(',').unwrap_or((word, ""));
        let number = |text, side: u8| ValueError::number(text, 0..=side - 1);
        Ok(Cell::new(number(x, size.width())?, number(y, size.height())?))
    };
    list.text.split_whitespace().map(cell).try_collect().map_err(|it: ValueError| list.error(it))
}

/// The unfit cells that the map cannot show, because a start or an exit is drawn there.
fn hidden_marks(level: &LevelDraft) -> Option<String> {
    let heads: BTreeSet<_> = level.starts.iter().map(|start| start.head).collect();
    let is_hidden = |&&cell: &&Cell| level.tiles[cell] != Tile::Floor || heads.contains(&cell);
    let list =
        level.unfit.iter().filter(is_hidden).map(|Cell { x, y }| format!("{x},{y}")).join(" ");
    (!list.is_empty()).then_some(list)
}
