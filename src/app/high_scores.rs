//! The tables that the high scores show, with every player's runs in them.

use tr::tr;

use super::State;
use super::deletion::Deletion;
use crate::game::{Day, Level};
use crate::labels;
use crate::store::{BoardKey, Entry, MergedTable, PlayerId, RulesKey, Table, campaign};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreGroup {
    Modes,
    Levels,
    Daily,
}

impl ScoreGroup {
    pub fn of(key: RulesKey) -> Self {
        match key {
            RulesKey::Chosen { board: BoardKey::Level(_), .. } => Self::Levels,
            RulesKey::Chosen { .. } => Self::Modes,
            RulesKey::Daily => Self::Daily,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreRow {
    /// From 1.
    pub rank: usize,
    /// The points, or the steps in which a level was won.
    pub result: String,
    pub stars: Option<u8>,
    /// `None` while there is only one player.
    pub name: Option<String>,
    pub player: PlayerId,
    pub entry: Entry,
}

impl State {
    /// The rules of the game in play. A match has no table, so that gives the last mode's.
    pub fn current_table(&self) -> MergedTable {
        let mut rules = self.run().record.rules.clone();
        if rules.lineup.is_versus() {
            rules = self.rules_for(&self.settings.mode.into());
        }
        let level = rules.level().map(|level| level.name.clone()).unwrap_or_default();
        MergedTable { key: RulesKey::of(&rules), level, entries: Vec::new() }
    }

    /// Those with scores, and the current one even if it has none. Levels are in the campaign's order.
    pub fn score_tables(&self, group: ScoreGroup) -> Vec<MergedTable> {
        let scores = self.players.keys().map(|&player| (player, self.scores_of(player)));
        let (mut tables, current) = (MergedTable::all(scores), self.current_table());
        if let Err(index) = tables.binary_search_by_key(&current.key, |table| table.key) {
            tables.insert(index, current);
        }
        tables.retain(|table| ScoreGroup::of(table.key) == group);
        tables.sort_by_cached_key(|table| {
            let before = campaign::levels().iter().take_while(|level| level.name != table.level);
            (before.count(), table.level.clone())
        });
        tables
    }

    /// Whether a table that [`State::score_tables`] has given has been cleared since.
    pub fn is_cleared(&self, key: RulesKey) -> bool {
        let has_table =
            |&player: &_| self.scores_of(player).tables().iter().any(|it| it.key == key);
        self.deletions.iter().any(|it| matches!(it, Deletion::Table(cleared) if *cleared == key))
            || !self.players.keys().any(has_table)
    }

    /// That of the daily game in play, or else today.
    pub fn day_in_play(&self) -> Day {
        self.run.day().map_or(self.today(), |day| day.min(self.today()))
    }

    /// The top ten, and the current player's best if that is further down.
    pub fn score_rows(&self, table: &MergedTable, level: Option<&Level>) -> Vec<ScoreRow> {
        let own = table.entries.iter().position(|&(player, _)| player == self.player);
        let is_shown = |&(index, _): &(usize, _)| index < Table::MAX_ENTRIES || Some(index) == own;
        let row = |(index, &(player, entry)): (usize, &(PlayerId, Entry))| {
            let goal = level.filter(|level| level.goal.is_some());
            let steps = entry.steps.filter(|_| entry.won && goal.is_some());
            ScoreRow {
                rank: index + 1,
                result: steps
                    .map_or(labels::points(entry.score), |it| tr!("{n} step" | "{n} steps" % it)),
                stars: goal.map(|level| entry.stars(table.key, level)),
                name: (self.players.len() > 1).then(|| labels::player(&self.players, player)),
                player,
                entry,
            }
        };
        table.entries.iter().enumerate().filter(is_shown).map(row).collect()
    }

    /// Each player's best run of a daily game.
    pub fn daily_rows(&self, day: Day) -> Vec<ScoreRow> {
        let scores = self.players.keys().map(|&player| (player, self.scores_of(player)));
        self.score_rows(&MergedTable::daily(scores, day), None)
    }
}
