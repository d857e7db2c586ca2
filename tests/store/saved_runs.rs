use coil::game::{Assistance, Day, Direction, Lineup, Rules, Run, Seed, Strength};
use coil::store::{MAX_SAVED_RUNS, Store};

use crate::runs::{Played, files, numbered_rules, quiet};
use crate::{classic, fresh, on_level};

fn latest(store: &Store) -> Option<Run> {
    quiet(store.latest_run()).map(|found| found.run)
}

fn saved(store: &Store, rules: &Rules) -> Option<Run> {
    quiet(store.saved_run(rules, None)).map(|found| found.run)
}

fn save(store: &Store, played: Played) -> Played {
    quiet(store.save_run(&played.run));
    played
}

fn best(store: &Store, rules: &Rules) -> Option<u32> {
    quiet(store.scores()).best(rules)
}

#[test]
fn a_run_goes_on_exactly_where_it_was() {
    let duel = Rules { lineup: Lineup::new(2, 1, Strength::Medium).unwrap(), ..classic() };
    for rules in [classic(), on_level("name: Nook\ntwists: bonus"), duel] {
        let (_folder, store) = fresh();
        let played = save(&store, Played::new(rules, 3).after(20));
        let found = quiet(store.latest_run()).unwrap();
        assert_eq!(found.run, played.run);
        let resumed = Played { run: found.run, game: found.game.unwrap() };
        assert_eq!(resumed.after(300).run, played.after(300).run);
    }
}

#[test]
fn saving_again_records_nothing_and_finishing_drops_the_copy() {
    let (folder, store) = fresh();
    let played = save(&store, Played::scoring(&classic(), 26));
    let played = save(&store, played.after(1));
    assert_eq!((latest(&store), best(&store, &classic())), (Some(played.run.clone()), None));
    quiet(played.crashed().record(&store, 0));
    assert_eq!(latest(&store), None);
    assert!(files(&folder.path().join("unfinished")).is_empty());
}

#[test]
fn a_plain_launch_continues_only_what_was_on_screen() {
    let (_folder, store) = fresh();
    let other = Played::scoring(&numbered_rules(1), 1);
    let ways_to_leave: [&dyn Fn(); 3] = [
        &|| quiet(store.shelve_run()),
        &|| quiet(store.save_run(&Played::new(classic(), 1).run)),
        &|| drop(quiet(other.record(&store, 0))),
    ];
    let played = Played::scoring(&classic(), 2);
    for leave in ways_to_leave {
        quiet(store.save_run(&played.run));
        assert_eq!(latest(&store).as_ref(), Some(&played.run));
        leave();
        assert_eq!((latest(&store), saved(&store, &classic())), (None, Some(played.run.clone())));
    }
}

#[test]
fn a_run_that_is_replaced_is_recorded() {
    let (_folder, store) = fresh();
    save(&store, Played::scoring(&classic(), 4));
    let second = save(&store, Played::scoring(&classic(), 1));
    assert_eq!((saved(&store, &classic()), best(&store, &classic())), (Some(second.run), Some(4)));
}

#[test]
fn the_oldest_run_is_pushed_out_and_recorded() {
    let (folder, store) = fresh();
    for number in 0..=MAX_SAVED_RUNS as u64 {
        save(&store, Played::scoring(&numbered_rules(number), 2));
    }
    let fate = |number| {
        (saved(&store, &numbered_rules(number)).is_some(), best(&store, &numbered_rules(number)))
    };
    assert_eq!([fate(0), fate(1)], [(false, Some(2)), (true, None)]);
    assert_eq!(files(&folder.path().join("unfinished")).len(), MAX_SAVED_RUNS);
}

#[test]
fn the_autopilot_does_not_take_the_players_place() {
    let (_folder, store) = fresh();
    let own = save(&store, Played::scoring(&classic(), 2));
    let mut watched = Played::scoring(&classic(), 9);
    watched.run.record.assistance = Assistance::Steering;
    let watched = save(&store, watched);
    assert_eq!((latest(&store), saved(&store, &classic())), (Some(watched.run), Some(own.run)));
    assert_eq!(best(&store, &classic()), None);
}

#[test]
fn a_run_that_takes_a_hint_leaves_no_unassisted_copy() {
    let (folder, store) = fresh();
    let mut played = save(&store, Played::scoring(&classic(), 2));
    played.run.record.assistance = Assistance::Steering;
    save(&store, played.after(1));
    assert!(saved(&store, &classic()).unwrap().record.is_assisted());
    assert_eq!(files(&folder.path().join("unfinished")).len(), 1);
}

#[test]
fn yesterdays_daily_run_is_not_todays() {
    let (_folder, store) = fresh();
    save(&store, Played::new(Rules::daily(Day(5)), 5).until(1));
    let found = |day| quiet(store.saved_run(&Rules::daily(Day(day)), Some(Seed(day)))).is_some();
    assert_eq!([found(5), found(6)], [true, false]);
}

#[test]
fn a_run_continued_in_two_windows_keeps_the_better_score_once() {
    let (_folder, store) = fresh();
    let shared = save(&store, Played::scoring(&classic(), 2));
    save(&store, shared.clone().until(6));
    let mut careless = shared;
    careless.game.steer(0, Direction::Up);
    quiet(careless.crashed().record(&store, 0));
    let scores = quiet(store.scores());
    assert!(scores.tables()[0].entries.iter().map(|entry| entry.score).eq([6]));
}

#[test]
fn a_run_saved_after_its_end_is_recorded_and_not_continued() {
    let (_folder, store) = fresh();
    let played = save(&store, Played::scoring(&classic(), 3).crashed());
    assert_eq!((latest(&store), best(&store, &classic())), (None, Some(played.score())));
}

#[test]
fn a_continued_run_takes_the_edited_name_and_star_limits_of_its_level() {
    let (_folder, store) = fresh();
    let played = save(&store, Played::scoring(&on_level("name: Old"), 2));
    let edited = on_level("name: New\ntwo-stars: 9\nthree-stars: 8");
    let found = quiet(store.saved_run(&edited, None)).unwrap();
    let game = found.game.unwrap();
    assert_eq!((&found.run.record.rules, game.position().rules()), (&edited, &edited));
    assert_eq!((found.run.id, game.position().score()), (played.run.id, 2));
}

#[test]
fn runs_that_cannot_count_push_out_only_each_other() {
    let (folder, store) = fresh();
    let own = save(&store, Played::scoring(&classic(), 2));
    let duel = Lineup::new(1, 1, Strength::Easy).unwrap();
    for number in 0..3 * MAX_SAVED_RUNS as u64 {
        let lineup = if number % 3 == 0 { duel } else { Lineup::SOLO };
        let mut other = Played::new(Rules { lineup, ..numbered_rules(number) }, 1).after(2);
        other.run.record.assistance = Assistance::ALL[number as usize % 3];
        save(&store, other);
    }
    assert_eq!((saved(&store, &classic()), best(&store, &classic())), (Some(own.run), None));
    assert_eq!(files(&folder.path().join("unfinished")).len(), 1 + MAX_SAVED_RUNS);
}
