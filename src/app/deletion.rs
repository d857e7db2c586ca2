//! Removing a player and clearing a table. No file changes for as long as that can be undone.

use std::sync::Arc;

use tr::tr;

use super::State;
use crate::labels;
use crate::store::{Job, PlayerId, Profile, RulesKey};

#[derive(Debug)]
pub(super) enum Deletion {
    /// With the name by which they were listed.
    Player(PlayerId, Profile, String),
    Table(RulesKey),
}

impl State {
    /// What Undo would take back, in words.
    pub fn undoable(&self) -> Option<String> {
        Some(match self.deletion.as_ref()? {
            Deletion::Player(_, _, name) => tr!("Removed {name}", name),
            Deletion::Table(_) => tr!("Cleared the table"),
        })
    }

    pub(super) fn remove_player(&mut self, player: PlayerId) {
        let Some(&other) = self.players.keys().find(|&&other| other != player) else { return };
        let Some(profile) = self.players.get(&player).cloned() else { return };
        self.commit_deletion();
        if player == self.player {
            self.switch_player(other);
        }
        let name = labels::player(&self.players, player);
        self.deletion = Some(Deletion::Player(player, profile, name));
        Arc::make_mut(&mut self.players).remove(player);
    }

    /// For every player.
    pub(super) fn clear_table(&mut self, key: RulesKey) {
        self.commit_deletion();
        self.deletion = Some(Deletion::Table(key));
    }

    pub(super) fn undo_deletion(&mut self) {
        if let Some(Deletion::Player(player, profile, _)) = self.deletion.take() {
            Arc::make_mut(&mut self.players).set(player, profile);
        }
    }

    pub(super) fn commit_deletion(&mut self) {
        match self.deletion.take() {
            Some(Deletion::Player(player, ..)) => {
                self.scoreboards.remove(&player);
                self.run_job_for(player, Job::DeletePlayer);
            }
            Some(Deletion::Table(key)) => {
                self.scoreboards.values_mut().for_each(|scoreboard| scoreboard.clear_table(key));
                for &player in Arc::clone(&self.players).keys() {
                    self.run_job_for(player, Job::ClearTable(key, self.local_time.date));
                }
            }
            None => {}
        }
    }
}
