//! Players' folders, and clearing a table.

use std::fs;

use coil::game::{Record, Seed};
use coil::store::{Notice, PlayerId, Profile, RulesKey, library, replay};
use coil::theme::{Fruit, Skin};

use crate::runs::{Played, copy_folder, files, fixture, quiet};
use crate::{classic, fresh, on_level};

const SECOND: PlayerId = PlayerId(7);

fn ada() -> Profile {
    let seats = Some([(1, PlayerId(7)), (3, PlayerId::FIRST)].into());
    Profile { name: "Ada".parse().ok(), skin: Skin::Hearts, food: Fruit::Cherries, seats }
}

#[test]
fn what_a_release_stored_is_the_first_players_and_goes_only_with_them() {
    let (folder, store) = fresh();
    copy_folder(&fixture("1.0.1"), folder.path()).unwrap();
    quiet(store.of(SECOND).save_profile(&ada()));
    quiet(Played::scoring(&classic(), 2).record(&store.of(SECOND), 1));
    let players = quiet(store.players());
    assert_eq!(Vec::from_iter(players.values().cloned()), [Profile::default(), ada()]);
    assert!(quiet(store.of(PlayerId::FIRST).scores()).tables().len() > 1);
    assert_eq!(library::folder(&store.of(SECOND)), library::folder(&store));

    quiet(store.delete_player());
    assert_eq!(Vec::from_iter(quiet(store.players()).keys()), [&SECOND]);
    assert_eq!(quiet(store.of(SECOND).scores()).best(&classic()), Some(2));
    quiet(store.of(SECOND).delete_player());
    let left = files(folder.path()).into_iter().map(|it| it.file_name().unwrap().to_owned());
    assert_eq!(Vec::from_iter(left), [".lock", "cafe.coil-level", "settings.toml"]);
}

#[test]
fn a_damaged_profile_costs_no_score_and_a_newer_one_is_left_alone() {
    for (text, is_replaced) in [("version = 1\nname = ", true), ("version = 2\nhat = 1", false)] {
        let (folder, store) = fresh();
        let (store, path) = (store.of(SECOND), folder.path().join("players/7/player.toml"));
        quiet(Played::scoring(&classic(), 2).record(&store, 1));
        fs::write(&path, text).unwrap();
        let read = store.players();
        assert!(
            read.value.contains_key(&SECOND) && matches!(read.notices[..], [Notice::NotRead(_)])
        );
        assert_eq!(store.save_profile(&ada()).notices.len(), 1);
        assert_eq!(store.players().value.profile(SECOND) == ada(), is_replaced);
        assert!(files(folder.path()).iter().any(|file| fs::read(file).unwrap() == text.as_bytes()));
        assert_eq!(quiet(store.scores()).best(&classic()), Some(2));
    }
}

#[test]
fn a_cleared_table_stays_cleared_whatever_happens_to_the_scores_and_its_stars_stay() {
    let (folder, store) = fresh();
    let (level, path) = (on_level("goal: 2"), folder.path().join("scores.toml"));
    for rules in [&level, &classic()] {
        quiet(Played::scoring(rules, 2).record(&store, 1));
    }
    let (older, entry) =
        (fs::read(&path).unwrap(), quiet(store.scores()).table(&level).unwrap().entries[0]);
    quiet(store.clear_table(RulesKey::of(&level), 2));
    assert_eq!(store.replay_path(&entry), None);
    let expected = quiet(Played::scoring(&level, 1).record(&store, 3));
    assert_eq!((expected.best(&level), expected.stars(level.level().unwrap())), (Some(1), 1));
    assert_eq!(quiet(store.history())[&RulesKey::of(&level)].scores, [(3, 1)]);
    for contents in [older, Vec::new()] {
        fs::write(&path, contents).unwrap();
        assert_eq!(store.scores().value, expected);
    }
}

#[test]
fn any_name_comes_back_from_a_replay_and_from_a_quoted_one() {
    let (folder, _) = fresh();
    for name in ["ليلى", "check: 0", "turns:", "> | #", "a: b"] {
        let record = Record { player: name.parse().ok(), ..Record::new(classic(), Seed(1)) };
        let (text, path) = (replay::to_text(&record), folder.path().join("sent.coil"));
        for text in [text.clone(), format!("Hello\n> {}", text.replace('\n', "\n> "))] {
            fs::write(&path, text).unwrap();
            assert_eq!(replay::read(&path).unwrap().player.as_deref(), Some(name));
        }
    }
}
