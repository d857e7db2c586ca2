//! The people who play on this computer.
//!
//! Each has a folder of scores and saved runs, with a profile in it. The first player's folder is
//! the data folder itself. There is no list to go stale: the players are the folders that exist.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use derive_more::{Deref, Display};
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::transaction::{AccessResult, Transaction};
use super::{Notice, Scores, Store, WithNotices, disk, history, recording, runs, settings};
use crate::game::PlayerName;
use crate::theme::{Fruit, Skin};

const FOLDER: &str = "players";
/// What is a player's own in their folder, besides the profile.
const OWN_FILES: [&str; 6] = [
    history::FILE,
    recording::REPLAYS,
    Scores::FILE,
    runs::FOLDER,
    runs::LAST_REPLAY,
    settings::SELECTION_FILE,
];

/// It names the player's folder. Later players have higher ones.
#[derive(
    Clone, Copy, Debug, Default, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct PlayerId(pub u64);

impl PlayerId {
    pub const FIRST: Self = Self(0);
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    /// `None` until the player types one.
    pub name: Option<PlayerName>,
    pub skin: Skin,
    pub food: Fruit,
    /// Who takes each seat in this player's matches, from 1, once that has been chosen.
    pub seats: Option<BTreeMap<usize, PlayerId>>,
}

impl Document for Profile {
    const FILE: &str = "player.toml";
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 64 << 10;
}

/// Every player, oldest first. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq, Deref)]
pub struct Players(BTreeMap<PlayerId, Profile>);

impl Default for Players {
    fn default() -> Self {
        Self([(PlayerId::FIRST, Profile::default())].into())
    }
}

impl Players {
    /// As many as a menu can list.
    pub const MAX: usize = 20;

    /// Letter case, and the way in which accents are encoded, make no difference.
    pub fn named(&self, name: &PlayerName) -> Option<PlayerId> {
        let key = |name: &str| glib::normalize(glib::casefold(name), glib::NormalizeMode::All);
        let has_name = |profile: &Profile| profile.name.as_deref().map(key) == Some(key(name));
        self.iter().find_map(|(&id, profile)| has_name(profile).then_some(id))
    }

    /// This player if there is one, or else the oldest.
    pub fn or_first(&self, id: PlayerId) -> PlayerId {
        self.keys().next().copied().filter(|_| !self.contains_key(&id)).unwrap_or(id)
    }

    pub fn profile(&self, id: PlayerId) -> Profile {
        self.get(&id).cloned().unwrap_or_default()
    }

    /// An ID that nobody has. It is the date if it can be, so that two windows pick different ones.
    pub fn new_id(&self, date: u64, removed: impl Iterator<Item = PlayerId>) -> PlayerId {
        PlayerId(
            self.keys()
                .copied()
                .chain(removed)
                .fold(date, |id, other| id.max(other.0.saturating_add(1))),
        )
    }

    pub fn set(&mut self, id: PlayerId, profile: Profile) {
        self.0.insert(id, profile);
    }

    /// The last player stays.
    pub fn remove(&mut self, id: PlayerId) {
        if self.len() > 1 {
            self.0.remove(&id);
        }
    }
}

impl Store {
    /// The store of another player. The settings and the levels are the same for all.
    #[must_use]
    pub fn of(&self, player: PlayerId) -> Self {
        let data = match player {
            PlayerId::FIRST => self.shared.clone(),
            _ => self.shared.join(FOLDER).join(player.to_string()),
        };
        Self { data, ..self.clone() }
    }

    /// It changes no file. A player whose profile cannot be read has the default one.
    pub fn players(&self) -> WithNotices<Players> {
        let id_of = |path: &Path| {
            let name = path.file_name()?.to_str()?;
            name.parse().ok().map(PlayerId).filter(|id| id.to_string() == name)
        };
        let ids = disk::list(&self.shared.join(FOLDER)).filter_map(|path| id_of(&path));
        let (mut players, mut notices) = (BTreeMap::new(), Vec::new());
        for id in ids.chain([PlayerId::FIRST]) {
            let folder = self.of(id).data;
            if [Profile::FILE, history::FILE].iter().any(|file| folder.join(file).exists()) {
                let read =
                    Profile::inspect(&folder).map_err(|it| notices.push(Notice::NotRead(it)));
                players.insert(id, read.unwrap_or_default());
            }
        }
        let value = if players.is_empty() { Players::default() } else { Players(players) };
        WithNotices { value, notices }
    }

    pub fn save_profile(&self, profile: &Profile) -> WithNotices<()> {
        let mut transaction = Transaction::locked(&self.data);
        // Loading moves a damaged file aside, and refuses a newer one.
        let _ = Profile::load(&mut transaction).and_then(|_| profile.save(&mut transaction));
        transaction.finish(())
    }

    /// Deletes this player's files, for good.
    pub fn delete_player(&self) -> WithNotices<()> {
        let mut transaction = Transaction::locked(&self.data);
        let _ = if self.data == self.shared {
            // The profile goes last, so that a player whose deletion was cut short is still there.
            let mut names = OWN_FILES.into_iter().chain([Profile::FILE]);
            names.try_for_each(|name| delete(&mut transaction, &self.data.join(name)))
        } else {
            delete(&mut transaction, &self.data)
        };
        transaction.finish(())
    }
}

fn delete(transaction: &mut Transaction, path: &Path) -> AccessResult {
    transaction
        .modify(path, || if path.is_dir() { fs::remove_dir_all(path) } else { disk::remove(path) })
}
