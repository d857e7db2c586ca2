//! Removing a player and clearing a table. No file changes for as long as that can be undone.

use std::sync::Arc;

use tr::tr;

use super::State;
use crate::labels;
use crate::store::{Job, PlayerId, Profile, RulesKey};

#[derive(Debug)]
pub(super) enum Deletion {
    Player { player: PlayerId, profile: Profile, listed_as: String, was_playing: bool },
    Table(RulesKey),
}

impl State {
    /// What Undo would take back, in words.
    pub fn undoable(&self) -> Option<String> {
        Some(match self.deletions.last()? {
            Deletion::Player { listed_as, .. } => tr!("Removed {name}", name = listed_as),
            Deletion::Table(_) => tr!("Cleared the table"),
        })
    }

    pub(super) fn remove_player(&mut self, player: PlayerId) {
        let Some(&other) = self.players.keys().find(|&&other| other != player) else { return };
        let Some(profile) = self.players.get(&player).cloned() else { return };
        let (listed_as, was_playing) =
            (labels::player(&self.players, player), player == self.player);
        if was_playing {
            self.switch_player(other);
        }
        self.deletions.push(Deletion::Player { player, profile, listed_as, was_playing });
        Arc::make_mut(&mut self.players).remove(player);
    }

    /// For every player.
    pub(super) fn clear_table(&mut self, key: RulesKey) {
        self.deletions.push(Deletion::Table(key));
    }

    /// Those whose files are still there.
    pub(super) fn removed_players(&self) -> impl Iterator<Item = PlayerId> {
        self.deletions.iter().filter_map(|deletion| match deletion {
            Deletion::Player { player, .. } => Some(*player),
            Deletion::Table(_) => None,
        })
    }

    /// A player whose name has been taken meanwhile comes back without one.
    pub(super) fn undo_deletion(&mut self) {
        if let Some(Deletion::Player { player, profile, was_playing, .. }) = self.deletions.pop() {
            let name = profile.name.filter(|name| self.players.named(name).is_none());
            self.save_profile(player, Profile { name, ..profile });
            if was_playing {
                self.switch_player(player);
            }
        }
    }

    pub(super) fn commit_deletions(&mut self) {
        for deletion in std::mem::take(&mut self.deletions) {
            match deletion {
                Deletion::Player { player, .. } => {
                    self.scoreboards.remove(&player);
                    self.run_job_for(player, Job::DeletePlayer);
                }
                Deletion::Table(key) => {
                    self.scoreboards.values_mut().for_each(|it| it.clear_table(key));
                    for &player in Arc::clone(&self.players).keys() {
                        self.run_job_for(player, Job::ClearTable(key, self.local_time.date));
                    }
                }
            }
        }
    }
}
