//! The scores come back from the history and the replays, whatever happens to their file.

use std::fs;
use std::path::Path;

use coil::game::{Day, Rules};
use coil::store::{Digest, Notice, Scores, Store, WithNotices, campaign};

use crate::runs::{Played, copy_folder, files, fixture, quiet};
use crate::{classic, fresh, on_level};

const SCORES: &str = "scores.toml";
const HISTORY: &str = "history.jsonl";

fn level() -> Rules {
    on_level("name: Nook\ngoal: 2\ntwo-stars: 900\nthree-stars: 1")
}

/// More runs than a table holds, a win on a level, and three days of the daily game.
fn play_a_lot(store: &Store) -> Scores {
    for (date, score) in (0..).zip([3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8]) {
        quiet(Played::scoring(&classic(), score).record(store, date));
    }
    quiet(Played::scoring(&level(), 2).record(store, 50));
    for (day, score) in [(100, 2), (101, 0), (102, 1)] {
        let played = Played::new(Rules::daily(Day(day)), day).after(1).until(score);
        quiet(played.record(store, Day(day).start().date));
    }
    quiet(store.scores())
}

#[track_caller]
fn recovered(result: WithNotices<Scores>) -> Scores {
    assert!(matches!(result.notices.last(), Some(Notice::Recovered)), "{:?}", result.notices);
    result.value
}

fn classic_scores(store: &Store, scores: &Scores) -> Vec<u32> {
    let replayed = |entry| store.replay(entry).unwrap().replay().unwrap().position().score();
    let entries = &scores.table(&classic()).unwrap().entries;
    assert!(entries.iter().all(|entry| replayed(entry) == entry.score));
    entries.iter().map(|entry| entry.score).collect()
}

#[test]
fn an_older_copy_loses_neither_a_score_nor_its_replay() {
    let (folder, store) = fresh();
    quiet(Played::scoring(&classic(), 1).record(&store, 1));
    let copy = fs::read(folder.path().join(SCORES)).unwrap();
    quiet(Played::scoring(&classic(), 4).record(&store, 2));
    fs::write(folder.path().join(SCORES), copy).unwrap();
    let scores = recovered(Played::scoring(&classic(), 2).record(&store, 3));
    assert_eq!(classic_scores(&store, &scores), [4, 2, 1]);
    assert_eq!(quiet(store.scores()), scores, "it is said once");
}

#[test]
fn a_missing_empty_or_damaged_file_is_made_again_exactly() {
    let spoil: [fn(&Path); 3] = [
        |path| fs::remove_file(path).unwrap(),
        |path| fs::write(path, "").unwrap(),
        |path| {
            fs::write(path, fs::read_to_string(path).unwrap().replace("steps", "stesp")).unwrap()
        },
    ];
    for spoil in spoil {
        let (folder, store) = fresh();
        let whole = play_a_lot(&store);
        spoil(&folder.path().join(SCORES));
        let contents = || -> Vec<_> { files(folder.path()).iter().flat_map(fs::read).collect() };
        let before = contents();
        assert_eq!(recovered(store.inspect_scores()), whole);
        assert_eq!(contents(), before);
        assert_eq!(recovered(store.scores()), whole);
        assert_eq!(
            (whole.stars(level().level().unwrap()), whole.daily().streak(Day(102).start())),
            (2, 3)
        );
    }
}

#[test]
fn mending_a_damaged_file_keeps_what_was_scored_meanwhile() {
    let (folder, store) = fresh();
    let path = folder.path().join(SCORES);
    quiet(Played::scoring(&classic(), 5).record(&store, 0));
    let whole = fs::read(&path).unwrap();
    fs::write(&path, "damaged").unwrap();
    recovered(Played::scoring(&classic(), 2).record(&store, 1));
    fs::write(&path, whole).unwrap();
    assert_eq!(classic_scores(&store, &recovered(store.scores())), [5, 2]);
}

#[test]
fn a_backup_of_both_files_is_completed_from_the_replays() {
    let (folder, store) = fresh();
    quiet(Played::scoring(&classic(), 7).record(&store, 0));
    let backup = [SCORES, HISTORY].map(|name| (name, fs::read(folder.path().join(name)).unwrap()));
    let whole = play_a_lot(&store);
    backup.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let scores = recovered(store.scores());
    assert_eq!(classic_scores(&store, &scores), classic_scores(&store, &whole));
    assert_eq!(scores.stars(level().level().unwrap()), 2);
}

#[test]
fn an_older_or_missing_history_takes_nothing_from_the_scores() {
    let (folder, store) = fresh();
    let whole = play_a_lot(&store);
    fs::remove_file(folder.path().join(HISTORY)).unwrap();
    let scores = quiet(store.scores());
    assert_eq!((scores.tables(), scores.daily()), (whole.tables(), whole.daily()));
}

#[test]
fn no_replay_is_deleted_for_being_unlisted() {
    let (folder, store) = fresh();
    let stray = folder.path().join("replays/best/00000000000000aa.coil");
    fs::create_dir_all(stray.parent().unwrap()).unwrap();
    fs::write(&stray, "coil-replay 9").unwrap();
    play_a_lot(&store);
    assert!(stray.exists());
}

#[test]
fn scores_that_1_0_lost_come_back_with_or_without_their_replays() {
    let (folder, store) = fresh();
    copy_folder(&fixture("1.0"), folder.path()).unwrap();
    let whole = quiet(store.scores());
    fs::remove_file(folder.path().join(SCORES)).unwrap();
    let scores = recovered(store.scores());
    assert_eq!((scores.tables(), scores.daily()), (whole.tables(), whole.daily()));
    assert_eq!(scores.stars(on_level("goal: 3").level().unwrap()), 1);

    fs::remove_file(folder.path().join(SCORES)).unwrap();
    fs::remove_dir_all(folder.path().join("replays")).unwrap();
    let scores = recovered(store.scores());
    let entries = scores.tables().iter().flat_map(|table| &table.entries);
    assert!(entries.map(|it| (it.score, it.steps)).eq([26, 4, 3, 2, 2].map(|it| (it, None))));
    assert_eq!(scores.daily().streak(Day(20_820).start()), 1);
}

#[test]
fn a_history_that_cannot_be_read_is_reported_and_tried_again() {
    let (folder, store) = fresh();
    let whole = play_a_lot(&store);
    let history = folder.path().join(HISTORY);
    let text = fs::read_to_string(&history).unwrap();
    fs::remove_file(folder.path().join(SCORES)).unwrap();
    fs::write(&history, text.replace(r#""version":1"#, r#""version":9"#)).unwrap();
    assert!(matches!(store.scores().notices[..], [Notice::Newer(_), Notice::Recovered]));
    assert!(!Played::scoring(&classic(), 1).record(&store, 60).notices.is_empty());
    fs::write(&history, text).unwrap();
    let streak = |scores: &Scores| scores.daily().streak(Day(102).start());
    assert_eq!(streak(&recovered(store.scores())), streak(&whole));
}

#[test]
fn newer_scores_are_not_said_to_be_recovered() {
    let (folder, store) = fresh();
    play_a_lot(&store);
    fs::write(folder.path().join(SCORES), "version = 9").unwrap();
    assert!(matches!(store.inspect_scores().notices[..], [Notice::NotRead(_)]));
}

#[test]
fn a_replay_that_the_player_files_among_the_others_is_no_score() {
    let (folder, store) = fresh();
    quiet(Played::scoring(&classic(), 2).record(&store, 0));
    let filed = folder.path().join("replays/friends/ada.coil");
    fs::create_dir_all(filed.parent().unwrap()).unwrap();
    fs::copy(store.last_replay_path(), filed).unwrap();
    assert_eq!(classic_scores(&store, &quiet(store.scores())), [2]);
}

#[test]
fn whole_scores_from_1_0_gain_no_day_from_a_run_that_ended_after_midnight() {
    let (folder, store) = fresh();
    copy_folder(&fixture("1.0"), folder.path()).unwrap();
    let (history, next) = (folder.path().join(HISTORY), Day(20_821).start());
    let line = format!(
        r#"{{"run":"00000000000000aa","rules":"daily","date":{},"score":0,"millis":9}}"#,
        next.date
    );
    fs::write(&history, fs::read_to_string(&history).unwrap() + &line).unwrap();
    assert_eq!(quiet(store.scores()).daily().streak(next), 1);
}

#[test]
fn a_day_of_only_racing_is_recovered() {
    let (folder, store) = fresh();
    let now = Day(100).start();
    let mut race = Played::new(Rules::daily(Day(100)), 100).until(1);
    race.run.ghost = Some(race.run.record.clone().into());
    quiet(store.record_daily_start(now));
    quiet(race.record(&store, now.date));
    fs::remove_file(folder.path().join(SCORES)).unwrap();
    assert_eq!(recovered(store.scores()).daily().streak(now), 1);
}

#[test]
fn replays_from_1_0_that_arrive_after_the_history_complete_its_entries() {
    let (folder, store) = fresh();
    fs::copy(fixture("1.0").join(HISTORY), folder.path().join(HISTORY)).unwrap();
    recovered(store.scores());
    copy_folder(&fixture("1.0/replays"), &folder.path().join("replays")).unwrap();
    let scores = recovered(store.scores());
    assert_eq!(scores.stars(on_level("goal: 3").level().unwrap()), 1);
    assert!(scores.tables().iter().flat_map(|it| &it.entries).all(|it| it.steps.is_some()));
}

#[test]
fn a_campaign_level_from_1_0_is_named_without_its_replay() {
    let (folder, store) = fresh();
    let level = &campaign::levels()[1];
    let digest = Digest::of_level(level);
    let rules = format!("classic level-{digest} solid 130 1 none");
    let line =
        format!(r#"{{"run":"00000000000000aa","rules":"{rules}","date":1,"score":3,"millis":9}}"#);
    fs::write(folder.path().join(HISTORY), line).unwrap();
    assert_eq!(recovered(store.scores()).tables()[0].level, level.name);
}
