//! The tables of all players as one.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::{Entry, Scores};
use crate::game::{Day, Level};
use crate::store::{BoardKey, Digest, PlayerId, RulesKey, Store, campaign};

/// Every player's top ten with one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MergedTable {
    pub key: RulesKey,
    /// The level's name; empty on an open board.
    pub level: String,
    /// Best first. There can be ten for each player.
    pub entries: Vec<(PlayerId, Entry)>,
}

impl MergedTable {
    /// Ordered by mode, then by board.
    pub fn all<'a>(players: impl IntoIterator<Item = (PlayerId, &'a Scores)>) -> Vec<Self> {
        let mut tables = BTreeMap::new();
        for (player, scores) in players {
            for table in scores.tables() {
                let (key, level) = (table.key, table.level.clone());
                let merged = tables.entry(key).or_insert(Self { key, level, entries: Vec::new() });
                let own = table.entries.iter().map(|&entry| (player, entry));
                let others = merged.entries.drain(..);
                merged.entries = own.merge_by(others, |a, b| precedes(&a.1, &b.1)).collect();
            }
        }
        tables.into_values().collect()
    }

    /// Each player's best run of that day's game.
    pub fn daily<'a>(players: impl Iterator<Item = (PlayerId, &'a Scores)>, day: Day) -> Self {
        let best = |(player, scores): (_, &Scores)| Some((player, *scores.daily().best(day)?));
        let entries = players.map(best).kmerge_by(|a, b| precedes(&a.1, &b.1)).collect();
        Self { key: RulesKey::Daily, level: String::new(), entries }
    }

    /// The level as one of the replays has it. A level of the campaign is taken as it is today.
    pub fn read_level(&self, store: &Store) -> Option<Arc<Level>> {
        let RulesKey::Chosen { board: BoardKey::Level(digest), .. } = self.key else { return None };
        let built_in = campaign::levels()
            .iter()
            .find(|it| it.name == self.level && Digest::of_level(it) == digest);
        let mut replays =
            self.entries.iter().flat_map(|(player, entry)| store.of(*player).replay(entry));
        built_in.cloned().or_else(|| replays.next()?.rules.level().cloned())
    }
}

/// Of equal results, the earlier comes first.
fn precedes(entry: &Entry, other: &Entry) -> bool {
    entry.beats(other) || !other.beats(entry) && entry.date < other.date
}
