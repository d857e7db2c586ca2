//! Files as release 1.0 wrote them. They are never rewritten: every later release must open them.

use std::fmt::Write;
use std::fs;
use std::hash::Hasher;
use std::time::Duration;

use coil::control::Control;
use coil::game::{Day, Lineup, Milestone, Mode, Rules, Speed, Strength};
use coil::store::{LevelProgress, Opened, RulesKey, WindowState, open};

use crate::runs::{copy_folder, files, fixture, quiet};
use crate::{classic, fresh, on_level};

#[test]
fn recorded_games_go_as_they_always_did() {
    let mut results = String::new();
    for path in files(&fixture("replays")) {
        let Opened::Replay(record) = open(&path).unwrap() else { panic!("{path:?}") };
        let mut trail = fnv::FnvHasher::default();
        let end = record.replay_with(|game| {
            let position = game.position();
            let bodies = position.snakes().iter().flat_map(|snake| [snake.head(), snake.tail()]);
            let things = [position.foods(), position.poisons(), position.rubble()].concat();
            for cell in bodies.chain(things).chain(position.bonus().map(|bonus| bonus.cell)) {
                trail.write(&[cell.x, cell.y]);
            }
        });
        let (name, end) = (path.file_stem().unwrap().display(), end.unwrap());
        let (steps, score) = (end.position().steps(), end.position().score());
        let outcome = end.position().outcome().map_or("Unfinished".into(), |it| format!("{it:?}"));
        writeln!(results, "{name} {steps} {score} {outcome} {:016x}", trail.finish()).unwrap();
    }
    assert_eq!(results, fs::read_to_string(fixture("replay-results.txt")).unwrap(), "\n{results}");
}

#[test]
fn daily_games_stay_the_same() {
    let mut games = String::new();
    for day in (20_820..20_850).chain([0, 40_000]) {
        let Rules { edges, speed, foods, twists, .. } = Rules::daily(Day(day));
        let (seed, size) = (Day(day).seed(), Rules::daily(Day(day)).size());
        writeln!(games, "{day} {seed} {size} {edges} {speed} {foods} {twists}").unwrap();
    }
    assert_eq!(games, fs::read_to_string(fixture("daily-games.txt")).unwrap(), "\n{games}");
}

#[test]
fn the_settings_of_1_0_open_whole() {
    let (folder, store) = fresh();
    copy_folder(&fixture("1.0"), folder.path()).unwrap();
    let it = quiet(store.settings());
    assert_eq!((it.mode, it.theme.name()), (Mode::Rush, "lcd"));
    assert!(it.muted && it.hint && it.show_route && it.timer);
    assert_eq!(it.window, Some(WindowState { width: 900, height: 700, maximized: true }));
    assert_eq!(it.versus, Lineup::new(2, 3, Strength::Hard));
    assert_eq!(it.keys[&Control::Pause], [33, 65]);
    assert_eq!(
        RulesKey::of(&it.rules(Mode::Rush, Day(0))).to_string(),
        "rush 12x9 wrap 90 3 bonus,flip"
    );
    assert_eq!(it.preferences(Mode::Meadow).speed, Some(Speed::Stepwise));
}

#[test]
fn the_scores_history_and_replays_of_1_0_open_whole() {
    let (folder, store) = fresh();
    copy_folder(&fixture("1.0"), folder.path()).unwrap();
    let (scores, history) = (quiet(store.scores()), quiet(store.history()));
    let nook = on_level("name: Nook\ngoal: 3");
    let all = [classic(), nook.clone(), Rules::of(Mode::Endless), Rules::daily(Day(20_820))];
    assert_eq!(all.each_ref().map(|rules| scores.best(rules)), [26, 3, 2, 2].map(Some));
    for table in scores.tables() {
        assert_eq!(history.get(&table.key).unwrap().scores.len(), table.entries.len());
        for entry in &table.entries {
            assert_eq!(
                store.replay(entry).unwrap().replay().unwrap().position().score(),
                entry.score
            );
        }
    }
    let split = scores.table(&classic()).unwrap().splits.get(Milestone::Foods25);
    assert_eq!(split, Some(Duration::from_millis(31_500)));
    assert_eq!(scores.progress(nook.level().unwrap()), Some(LevelProgress { stars: 1, steps: 10 }));
    assert_eq!(scores.daily().streak(Day(20_820)), 1);
    assert_eq!(
        store.last_replay().unwrap(),
        store.replay(scores.daily().best(Day(20_820)).unwrap()).unwrap()
    );
}

#[test]
fn the_saved_runs_of_1_0_open_whole() {
    let (folder, store) = fresh();
    copy_folder(&fixture("1.0"), folder.path()).unwrap();
    let latest = quiet(store.latest_run()).unwrap();
    assert_eq!(
        (latest.game.unwrap().position().score(), latest.run.record.is_assisted()),
        (25, false)
    );
    assert_eq!(latest.run.splits.get(Milestone::Foods25), Some(latest.run.played));
    assert_eq!(latest.run.played, Duration::from_millis(31_500));
    assert_eq!(quiet(store.saved_run(&classic(), None)).unwrap().run, latest.run);
    assert!(
        quiet(store.saved_run(&Rules::of(Mode::Meadow), None)).unwrap().run.record.is_assisted()
    );
}
