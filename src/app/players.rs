//! Who is playing: adding, switching and renaming players.

use std::sync::Arc;

use tr::tr;

use super::State;
use crate::game::{PlayerName, ValueError};
use crate::labels;
use crate::store::{Job, PlayerId, Players, Profile, SettingsChange};
use crate::theme::{Appearance, Skin};

/// Why a player cannot be added or renamed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerError {
    BadName(ValueError),
    NameTaken(PlayerName),
    TooMany,
}

impl State {
    /// A new `Arc` whenever they have changed.
    pub fn players(&self) -> &Arc<Players> {
        &self.players
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// The name that the current player would have after typing this. A blank is no name.
    pub fn check_name(&self, text: &str) -> Result<Option<PlayerName>, PlayerError> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        let name = text.parse().map_err(PlayerError::BadName)?;
        match self.player_called(&name) {
            Some(other) if other != self.player => Err(PlayerError::NameTaken(name)),
            _ => Ok(Some(name)),
        }
    }

    /// By the name that they have typed, or by the number that they are listed with.
    fn player_called(&self, name: &PlayerName) -> Option<PlayerId> {
        let is_listed_so = |&player: &_| labels::player(&self.players, player) == **name;
        self.players.named(name).or_else(|| self.players.keys().copied().find(is_listed_so))
    }

    pub(super) fn rename_player(&mut self, text: &str) {
        match self.check_name(text) {
            Ok(name) => self.change_profile(|profile| profile.name = name),
            Err(error) => self.show_error(&error),
        }
    }

    pub(super) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        let (old, mut new) = (self.players.profile(self.player), self.players.profile(self.player));
        change(&mut new);
        if new != old {
            self.save_profile(self.player, new);
        }
    }

    /// Switches to the player of this name, who is added if there is none.
    pub(super) fn play_as(&mut self, name: PlayerName) {
        match self.player_called(&name) {
            Some(player) => self.switch_player(player),
            None => self.add_player(Some(name)),
        }
    }

    /// Adds a player with a skin that is little used, and switches to them.
    pub(super) fn add_player(&mut self, name: Option<PlayerName>) {
        if self.players.len() >= Players::MAX {
            return self.show_error(&PlayerError::TooMany);
        } else if self.players.len() == 1 {
            // Among several, a player exists only by their files.
            self.save_profile(self.player, self.players.profile(self.player));
        }
        let wearers = |skin: &_| self.players.values().filter(|it| it.skin == *skin).count();
        let skin = Skin::ALL.into_iter().min_by_key(wearers).unwrap_or_default();
        let player = self.players.new_id(self.local_time.date, self.removed_players());
        self.save_profile(player, Profile { name, skin, ..Profile::default() });
        self.switch_player(player);
    }

    /// The game stays, so that people can take turns at it. Each has their own run of it.
    pub(super) fn switch_player(&mut self, player: PlayerId) {
        if !self.players.contains_key(&player) {
            return;
        }
        self.change_settings(SettingsChange::Player(player));
        if player != self.player {
            self.run.session.pause(self.now);
            self.save_run();
            (self.player, self.quick_crashes, self.seats) = (player, 0, Default::default());
            self.resume_or_start();
            self.run_job(Job::LoadScores);
        }
    }

    pub(super) fn save_profile(&mut self, player: PlayerId, profile: Profile) {
        Arc::make_mut(&mut self.players).set(player, profile.clone());
        self.run_job_for(player, Job::SaveProfile(profile));
    }

    /// Who steers each snake on screen that a person steers, if that is known.
    fn shown_players(&self) -> Vec<Option<PlayerId>> {
        let lineup = self.timeline().position().rules().lineup;
        match self.replay() {
            Some(_) if lineup.is_versus() && self.replay_owner != Some(self.player) => Vec::new(),
            Some(_) if !lineup.is_versus() => vec![self.replay_owner.or(Some(self.player))],
            _ => self.steering_players(lineup),
        }
    }

    /// The current player's snake and food.
    pub fn own_appearance(&self) -> Appearance {
        let Profile { skin, food, .. } = self.players.profile(self.player);
        Appearance::new(&[Some(skin)], food)
    }

    /// Of the game on screen.
    pub(super) fn appearance(&self) -> Appearance {
        let skin = |player: Option<PlayerId>| Some(self.players.get(&player?)?.skin);
        let wanted: Vec<_> = self.shown_players().into_iter().map(skin).collect();
        Appearance::new(&wanted, self.players.profile(self.player).food)
    }

    /// Of each snake of the current run.
    pub(super) fn snake_names(&self) -> Vec<String> {
        let lineup = self.run.session.rules().lineup;
        let (people, has_several) = (self.steering_players(lineup), self.players.len() > 1);
        let has_name = |player| self.players.profile(player).name.is_some();
        let name = |snake: usize| match people.get(snake) {
            Some(&Some(player)) if has_several || has_name(player) => {
                labels::player(&self.players, player)
            }
            // A stored player may be listed as "Player" with this number.
            Some(None) if has_several => tr!("Guest {number}", number = snake + 1),
            _ => labels::snake(lineup, snake),
        };
        (0..lineup.snakes()).map(name).collect()
    }
}
