use std::fs;
use std::time::Duration;

use coil::game::{
    Arena, Assistance, Day, Edges, FoodCount, Lineup, Milestone, Mode, Rules, Run, Size, Strength,
};
use coil::store::{MergedTable, PlayerId, RulesKey, Standing, Store};

use crate::runs::{Played, files, numbered_rules, quiet};
use crate::{classic, fresh, on_level};

const DAY: u64 = 24 * 60 * 60;

fn record(store: &Store, rules: &Rules, score: u32, date: u64) -> Standing {
    standing_of(store, &Played::scoring(rules, score), date)
}

/// Records a run in memory, as the application does, and checks that the store does the same.
fn standing_of(store: &Store, played: &Played, date: u64) -> Standing {
    let mut scores = quiet(store.scores());
    let standing =
        played.run.counts().then(|| scores.record(&played.run, played.game.position(), date));
    let stored = quiet(played.record(store, date));
    assert_eq!((stored.tables(), stored.daily()), (scores.tables(), scores.daily()));
    standing.unwrap_or_default()
}

/// The scores and dates of a table, as they are on disk.
fn table(store: &Store, rules: &Rules) -> Vec<(u32, u64)> {
    let scores = quiet(store.scores());
    let entries = scores.table(rules).into_iter().flat_map(|table| &table.entries);
    entries.map(|entry| (entry.score, entry.date)).collect()
}

fn runs_in_history(store: &Store) -> usize {
    quiet(store.history()).values().map(|totals| totals.scores.len()).sum()
}

#[test]
fn a_tie_is_recorded_below() {
    let (_folder, store) = fresh();
    let standing = |rank, previous_best| Standing { rank: Some(rank), previous_best, stars: None };
    assert_eq!(record(&store, &classic(), 3, 1), standing(1, None));
    // The same seed and the very same turns, played again.
    assert_eq!(record(&store, &classic(), 3, 2), standing(2, Some(3)));
    assert_eq!(record(&store, &classic(), 4, 3), standing(1, Some(3)));
    assert_eq!(table(&store, &classic()), [(4, 3), (3, 1), (3, 2)]);
}

#[test]
fn only_the_top_ten_and_the_last_run_keep_their_replays() {
    let (folder, store) = fresh();
    for score in 2..=14 {
        record(&store, &classic(), score, 0);
    }
    assert_eq!(record(&store, &classic(), 1, 0).rank, None);
    let replayed = |entry| store.replay(entry).unwrap().replay().unwrap().position().score();
    let scores = quiet(store.scores());
    assert!(scores.tables()[0].entries.iter().map(replayed).eq((5..=14).rev()));
    assert_eq!(store.last_replay().unwrap().replay().unwrap().position().score(), 1);
    assert_eq!(files(&folder.path().join("replays")).len(), 10);
    assert_eq!(runs_in_history(&store), 14);
}

#[test]
fn a_slow_score_leaves_the_best_at_a_fast_speed_alone() {
    let (_folder, store) = fresh();
    let (fast, slow) = (numbered_rules(0), numbered_rules(900));
    record(&store, &fast, 2, 0);
    assert_eq!(record(&store, &slow, 9, 0).previous_best, None);
    assert_eq!(table(&store, &fast), [(2, 0)]);
}

#[test]
fn a_full_board_is_saved_as_a_win() {
    use coil::game::Direction::{Down, Left, Right, Up};
    let (_folder, store) = fresh();
    let rules = Rules {
        arena: Arena::Open(Size::clamped(4, 4)),
        foods: FoodCount::ONE,
        ..Rules::of(Mode::Feast)
    };
    let mut played = Played::new(rules, 1);
    let lap = [
        Right, Right, Right, Down, Left, Left, Down, Right, Right, Down, Left, Left, Left, Up, Up,
        Up,
    ];
    for direction in lap.into_iter().cycle().take(lap.len() * lap.len()) {
        played.game.steer(0, direction);
        played.run.record.step(&mut played.game);
        if played.game.position().outcome().is_some() {
            break;
        }
    }
    quiet(played.record(&store, 0));
    let entry = quiet(store.scores()).tables()[0].entries[0];
    assert_eq!((entry.score, entry.won), (15, true));
}

#[test]
fn window_filling_boards_share_a_table_and_keep_their_sizes() {
    let (_folder, store) = fresh();
    let sizes = [Size::clamped(30, 20), Size::clamped(12, 18)];
    for size in sizes {
        record(&store, &Rules { arena: Arena::Window(size), ..Rules::of(Mode::Endless) }, 2, 0);
    }
    let scores = quiet(store.scores());
    let entries = &scores.table(&Rules::of(Mode::Endless)).unwrap().entries;
    assert!(entries.iter().map(|entry| entry.size).eq(sizes.map(Some)));
}

#[test]
fn levels_are_told_apart_by_content_and_not_by_name() {
    let (_folder, store) = fresh();
    for settings in ["name: Old", "name: New \"<b>\"", "name: Old\ngoal: 9"] {
        record(&store, &on_level(settings), 1, 0);
    }
    let scores = quiet(store.scores());
    let table = scores.table(&on_level("")).unwrap();
    assert_eq!((scores.tables().len(), table.entries.len()), (2, 2));
    assert_eq!(
        coil::labels::table_title(&MergedTable::all([(PlayerId::FIRST, &scores)])[0]),
        "New \"<b>\""
    );
}

#[test]
fn versus_and_assisted_runs_are_only_the_last_replay() {
    let (_folder, store) = fresh();
    record(&store, &classic(), 1, 0);
    let duel = Rules { lineup: Lineup::new(1, 1, Strength::Hard).unwrap(), ..classic() };
    let mut assisted = Played::scoring(&classic(), 5);
    assisted.run.record.assistance = Assistance::Steering;
    for played in [assisted, Played::new(duel.clone(), 1).after(500)] {
        assert_eq!(standing_of(&store, &played, 0), Standing::default());
        assert_eq!(store.last_replay().unwrap(), played.run.record);
    }
    assert_eq!((table(&store, &classic()), table(&store, &duel)), (vec![(1, 0)], vec![]));
    assert_eq!(runs_in_history(&store), 1);
}

#[test]
fn a_run_with_no_score_is_only_history_and_one_with_no_step_is_nothing() {
    let (_folder, store) = fresh();
    let scoreless = Played::new(classic(), 1).after(1);
    assert_eq!(standing_of(&store, &scoreless, 0), Standing::default());
    quiet(Played::new(classic(), 2).record(&store, 0));
    assert!(quiet(store.scores()).tables().is_empty());
    assert_eq!(runs_in_history(&store), 1);
    assert_eq!(store.last_replay().unwrap(), scoreless.run.record);
}

#[test]
fn a_run_recorded_twice_counts_once_with_its_better_result() {
    let (_folder, store) = fresh();
    let early = Played::scoring(&classic(), 2);
    let late = early.clone().until(5);
    for played in [&early, &early, &late, &early] {
        assert_eq!(standing_of(&store, played, 7).previous_best, None);
    }
    assert_eq!(table(&store, &classic()), [(5, 7)]);
    assert_eq!(
        store.replay(&quiet(store.scores()).tables()[0].entries[0]).unwrap(),
        late.run.record
    );
    let history = quiet(store.history());
    let summary = history.get(&RulesKey::of(&classic())).unwrap();
    assert_eq!((&summary.scores[..], summary.played), (&[(7, 5)][..], late.run.played));
}

#[test]
fn history_and_table_agree_on_the_best_splits() {
    let (_folder, store) = fresh();
    for (date, seconds) in [(3, 50), (1, 40), (2, 60)] {
        let mut played = Played::scoring(&classic(), date);
        played.run.played = Duration::from_secs(seconds);
        played.run.splits.keep_best(Milestone::Foods25, played.run.played);
        quiet(played.record(&store, date.into()));
    }
    let history = quiet(store.history());
    let summary = history.get(&RulesKey::of(&classic())).unwrap();
    assert_eq!(summary.scores, [(1, 1), (2, 2), (3, 3)]);
    assert_eq!(summary.played, Duration::from_secs(150));
    assert_eq!(summary.splits.get(Milestone::Foods25), Some(Duration::from_secs(40)));
    assert_eq!(quiet(store.scores()).tables()[0].splits, summary.splits);
}

#[test]
fn a_goal_reached_as_designed_earns_stars() {
    let (_folder, store) = fresh();
    let rules = on_level("goal: 2\ntwo-stars: 12\nthree-stars: 7");
    let level = rules.level().unwrap();
    record(&store, &rules, 1, 0);
    record(&store, &Rules { edges: Edges::Wrap, ..rules.clone() }, 2, 0);
    record(&store, &Rules { foods: FoodCount::clamped(9), ..rules.clone() }, 2, 0);
    assert_eq!(quiet(store.scores()).fewest_steps(level), None);

    let wins: Vec<_> = (0..20).map(|seed| Played::new(rules.clone(), seed).until(2)).collect();
    for win in &wins {
        let stars = level.stars_for(win.run.record.steps);
        assert_eq!(standing_of(&store, win, 0).stars, Some(stars));
    }
    let steps = wins.iter().map(|win| win.run.record.steps).min().unwrap();
    let scores = quiet(store.scores());
    assert_eq!((scores.stars(level), scores.fewest_steps(level)), (3, Some(steps)));
    assert_eq!(
        scores.table(&rules).unwrap().entries[0].steps,
        Some(steps),
        "the quickest win leads"
    );
}

fn daily(day: u64, score: u32) -> Played {
    Played::new(Rules::daily(Day(day)), day).until(score)
}

#[test]
fn the_streak_counts_days_in_a_row_in_whatever_order_they_are_recorded() {
    let (_folder, store) = fresh();
    for day in [100, 102, 104, 103] {
        quiet(daily(day, 1).record(&store, day * DAY));
    }
    // The missing day's game, raced too late.
    let mut race = daily(101, 1);
    race.run.ghost = Some(race.run.record.clone().into());
    quiet(race.record(&store, 104 * DAY));
    let scores = quiet(store.scores());
    assert_eq!([104, 105, 106].map(|day| scores.daily().streak(Day(day).start())), [3, 3, 0]);
    assert!(scores.daily().best(Day(104)).is_some() && scores.daily().best(Day(105)).is_none());
    assert_eq!(table(&store, &Rules::daily(Day(1))).len(), 5);
}

#[test]
fn each_days_best_keeps_its_replay_outside_the_top_ten() {
    let (folder, store) = fresh();
    let yesterday = daily(100, 9);
    for _ in 0..10 {
        let run = Run::new(yesterday.run.record.clone());
        quiet(store.record_run(&run, yesterday.game.position(), 100 * DAY));
    }
    let best = daily(101, 2);
    for played in [&daily(101, 1), &best, &daily(101, 1)] {
        assert_eq!(standing_of(&store, played, 101 * DAY).rank, None);
    }
    let entry = *quiet(store.scores()).daily().best(Day(101)).unwrap();
    quiet(daily(102, 1).record(&store, 102 * DAY));
    assert_eq!(store.replay(&entry).unwrap(), best.run.record);
    assert_eq!(files(&folder.path().join("replays")).len(), 12);
}

#[test]
fn a_copy_of_a_level_with_looser_limits_earns_the_original_only_what_its_steps_do() {
    let (_folder, store) = fresh();
    let original = on_level("goal: 2\ntwo-stars: 2\nthree-stars: 1");
    let copy = on_level("goal: 2\ntwo-stars: 9000\nthree-stars: 8000");
    assert_eq!(record(&store, &copy, 2, 0).stars, Some(3));
    let scores = quiet(store.scores());
    assert_eq!([copy, original].map(|rules| scores.stars(rules.level().unwrap())), [3, 1]);
}

#[test]
fn a_retry_changes_no_file_once_the_scores_hold_the_run() {
    let (folder, store) = fresh();
    let retry = |played: &Played| quiet(store.retry_record(&played.run, played.game.position(), 7));
    let contents = || -> Vec<_> { files(folder.path()).iter().flat_map(fs::read).collect() };
    let played = Played::scoring(&classic(), 2);
    assert!(retry(&played));
    let before = contents();
    assert!(retry(&played));
    assert_eq!((contents(), runs_in_history(&store)), (before, 1));
    assert!(retry(&played.until(4)));
    assert_eq!(table(&store, &classic()), [(4, 7)]);
}
