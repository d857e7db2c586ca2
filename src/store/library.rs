//! The levels on this computer: the player's own, and those that other games installed.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io, iter};

use itertools::Itertools;

use super::level::{self, LevelFormat};
use super::{Digest, FileError, Store};
use crate::game::Level;

/// Whose levels a group holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Player,
    Nibbles,
    Nsnake,
}

/// The levels of one source, each list in the natural order of the files' names.
#[derive(Debug)]
pub struct Group {
    pub source: Source,
    pub levels: Vec<Arc<Level>>,
    /// The files and folders that could not be read.
    pub unreadable: Vec<FileError>,
}

/// Where the player's own levels go. It need not exist.
pub fn folder(store: &Store) -> PathBuf {
    store.shared.join("levels")
}

/// The groups that have anything in them.
pub fn scan(store: &Store) -> Vec<Group> {
    let data_dirs: Vec<_> =
        iter::once(glib::user_data_dir()).chain(glib::system_data_dirs()).collect();
    scan_in(&folder(store), &data_dirs)
}

fn scan_in(own: &Path, data_dirs: &[PathBuf]) -> Vec<Group> {
    let installed = |folder| data_dirs.iter().map(|dir| dir.join(folder)).collect();
    [
        (Source::Player, vec![own.to_owned()]),
        (Source::Nibbles, installed("gnome-nibbles/levels")),
        (Source::Nsnake, [installed("games/nsnake/levels"), installed("nsnake/levels")].concat()),
    ]
    .into_iter()
    .map(|(source, folders)| group(source, &folders))
    .map(|group| if group.source == Source::Player { group } else { without_doubles(group) })
    .filter(|group| !(group.levels.is_empty() && group.unreadable.is_empty()))
    .collect()
}

/// If two folders have a file of the same name, the first folder wins.
fn group(source: Source, folders: &[PathBuf]) -> Group {
    let mut unreadable = Vec::new();
    let mut by_name = BTreeMap::new();
    for folder in folders.iter().rev() {
        match level_files(folder) {
            Ok(paths) => by_name.extend(paths.into_iter().map(|path| (name(&path), path))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => unreadable.push(FileError::new(folder, error)),
        }
    }
    let paths = by_name.into_values().sorted_by_cached_key(|path| {
        glib::FilenameCollationKey::from(name(path).to_string_lossy().to_lowercase())
    });
    let (levels, errors): (_, Vec<_>) =
        paths.map(|path| level::read(&path).map(|level| titled(level, &path))).partition_result();
    unreadable.extend(errors);
    Group { source, levels, unreadable }
}

/// Each map stays once. Different maps of one name are numbered.
fn without_doubles(mut group: Group) -> Group {
    let mut counts = HashMap::new();
    let numbered = |level: Arc<Level>| match counts
        .entry(level.name.clone())
        .and_modify(|it| *it += 1)
        .or_insert(1)
    {
        1 => level,
        count => Arc::new(Level::clone(&level).named(format!("{} ({count})", level.name))),
    };
    group.levels =
        group.levels.into_iter().unique_by(|it| Digest::of_level(it)).map(numbered).collect();
    group
}

/// The levels of Nibbles have no names, but files such as `level011.gnl`.
pub(super) fn titled(level: Level, path: &Path) -> Arc<Level> {
    let number = level.name.strip_prefix("level").and_then(|digits| digits.parse::<u32>().ok());
    Arc::new(match number.filter(|_| LevelFormat::of(path) == Some(LevelFormat::Nibbles)) {
        Some(number) => level.named(format!("Nibbles {number}")),
        None => level,
    })
}

/// Hidden files are left out: editors and file managers keep their own beside a level.
fn level_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_level = |path: &PathBuf| {
        LevelFormat::of(path).is_some() && !name(path).as_encoded_bytes().starts_with(b".")
    };
    fs::read_dir(folder)?.map_ok(|entry| entry.path()).filter_ok(is_level).collect()
}

fn name(path: &Path) -> OsString {
    path.file_name().unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWN: &str = "coil-level 1\nmap:\n>...\n....\n....\n....";
    const NSNAKE: &str = "start\n######\n#@   #\n#    #\n#    #\n#    #\n######\nend";

    fn scan_of(files: &[(&str, &str)]) -> Vec<Group> {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        scan_in(&root.path().join("own"), &["local", "usr"].map(|dir| root.path().join(dir)))
    }

    fn names(group: &Group) -> Vec<&str> {
        group.levels.iter().map(|level| level.name.as_str()).collect()
    }

    #[test]
    fn missing_folders_give_no_groups() {
        assert!(scan_of(&[]).is_empty());
    }

    #[test]
    fn levels_of_any_format_come_in_natural_order_and_other_files_stay_out() {
        let groups = scan_of(&[
            ("own/cave 10.coil-level", OWN),
            ("own/Cave 9.coil-level", OWN),
            ("own/cave 2.NSNAKE", NSNAKE),
            ("own/bay.coil-level", OWN),
            ("own/bay.coil-level~", OWN),
            ("own/.#bay.coil-level", "a lock"),
            ("own/notes.txt", "ideas"),
        ]);
        assert_eq!(names(&groups[0]), ["bay", "cave 2", "Cave 9", "cave 10"]);
        assert!(groups[0].unreadable.is_empty());
    }

    #[test]
    fn installed_levels_are_grouped_by_game_and_the_first_folder_wins() {
        let groups = scan_of(&[
            ("usr/games/nsnake/levels/a.nsnake", NSNAKE),
            ("usr/games/nsnake/levels/b.nsnake", NSNAKE),
            (
                "local/games/nsnake/levels/b.nsnake",
                &format!("name=local\n{}", NSNAKE.replace("@ ", " @")),
            ),
            ("usr/gnome-nibbles/levels/level011.gnl", &format!("{:.<92}\n", "▶").repeat(66)),
        ]);
        let found: Vec<_> = groups.iter().map(|group| (group.source, names(group))).collect();
        assert_eq!(
            found,
            [(Source::Nibbles, vec!["Nibbles 11"]), (Source::Nsnake, vec!["a", "local"])]
        );
    }

    #[test]
    fn another_games_map_is_listed_once_and_no_name_twice() {
        let named = |map: &str| format!("name=Squares\n{map}");
        let groups = scan_of(&[
            ("usr/nsnake/levels/a.nsnake", &named(NSNAKE)),
            ("usr/nsnake/levels/b.nsnake", &named(&NSNAKE.replace("@ ", " @"))),
            ("usr/nsnake/levels/copy.nsnake", NSNAKE),
        ]);
        assert_eq!(names(&groups[0]), ["Squares", "Squares (2)"]);
    }

    #[test]
    fn what_cannot_be_read_is_reported() {
        let groups = scan_of(&[
            ("own/bad.coil-level", "nonsense"),
            ("own/good.coil-level", OWN),
            ("usr/gnome-nibbles/levels", "a file in a folder's place"),
        ]);
        assert_eq!(names(&groups[0]), ["good"]);
        assert!(groups[0].unreadable[0].path.ends_with("own/bad.coil-level"));
        assert!(groups[1].unreadable[0].path.ends_with("usr/gnome-nibbles/levels"));
    }
}
