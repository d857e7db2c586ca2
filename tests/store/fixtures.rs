//! Files as each release wrote them. They are never rewritten: every later release must open them.

use std::fmt::Write;
use std::fs;
use std::hash::Hasher;
use std::time::Duration;

use coil::control::Control;
use coil::game::{Day, Direction, Lineup, Milestone, Mode, Rules, Run, Speed, Strength};
use coil::store::{Entry, Opened, RulesKey, SavedRun, Store, WindowState, campaign, open};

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
fn a_game_with_unfit_floor_and_safe_rubble_goes_as_it_always_did() {
    let text = fs::read_to_string(fixture("unfit-floor.coil")).unwrap();
    let record = coil::store::replay::parse(&text).unwrap();
    let game = record.replay().unwrap();
    let end = game.position();
    assert_eq!((end.steps(), end.score(), end.rubble().len()), (229, 25, 12));
    assert_eq!(coil::store::replay::to_text(&record), text);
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
        RulesKey::of(&it.rules(&Mode::Rush.into(), Day(0))).to_string(),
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
    let nook = nook.level().unwrap();
    assert_eq!((scores.stars(nook), scores.fewest_steps(nook)), (1, Some(10)));
    assert_eq!(scores.daily().streak(Day(20_820).start()), 1);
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

/// What a store holds, in the words in which 1.0.1 described its own files.
fn describe(store: &Store) -> String {
    let (scores, history, mut out) = (store.scores().value, quiet(store.history()), String::new());
    for table in scores.tables() {
        let splits: Vec<_> =
            table.splits.iter().map(|(at, time)| (at.name(), time.as_millis())).collect();
        let runs = history[&table.key].scores.len();
        writeln!(out, "table {} {:?} {splits:?} runs {runs}", table.key, table.level).unwrap();
        for entry @ Entry { score, date, won, run, .. } in &table.entries {
            let (size, steps) = (entry.size.unwrap(), entry.steps.unwrap());
            writeln!(out, "  {score} at {date} on {size} in {steps} won {won} {run}").unwrap();
            assert_eq!(store.replay(entry).unwrap().replay().unwrap().position().score(), *score);
        }
    }
    for level in campaign::levels() {
        if let Some(steps) = scores.fewest_steps(level) {
            writeln!(out, "level {} stars {} in {steps}", level.name, scores.stars(level)).unwrap();
        }
    }
    let (daily, day) = (scores.daily(), Day(20_815));
    writeln!(out, "streak {} best {}", daily.streak(day.start()), daily.best(day).unwrap().score)
        .unwrap();
    let Opened::Level(own) = open(&fixture("1.0.1/levels/cafe.coil-level")).unwrap() else {
        panic!()
    };
    for rules in [
        classic().on_level(own),
        classic().on_level(campaign::levels()[4].clone()),
        Rules::daily(day),
        Rules { lineup: Lineup::new(2, 1, Strength::Hard).unwrap(), ..classic() },
        Rules::of(Mode::Feast),
        Rules::of(Mode::Rush),
    ] {
        let SavedRun { run, game } = quiet(store.saved_run(&rules, None)).unwrap();
        let (Run { id, played, .. }, score) = (&run, game.unwrap().position().score());
        let (steps, assisted) = (run.record.steps, run.record.is_assisted());
        let ghost = run.ghost.as_ref().map(|ghost| ghost.steps);
        writeln!(
            out,
            "saved {id} steps {steps} score {score} {played:?} assisted {assisted} ghost {ghost:?}"
        )
        .unwrap();
    }
    writeln!(out, "current {}", quiet(store.latest_run()).unwrap().run.id).unwrap();
    out
}

#[test]
fn every_score_star_streak_day_and_saved_run_of_1_0_1_is_found_even_without_the_scores_file() {
    let expected = fs::read_to_string(fixture("1.0.1-contents.txt")).unwrap();
    let (folder, store) = fresh();
    copy_folder(&fixture("1.0.1"), folder.path()).unwrap();
    quiet(store.scores());
    assert_eq!(describe(&store), expected);
    assert_eq!(quiet(store.scores()).daily().best(Day(20_814)).unwrap().score, 3);
    fs::remove_file(folder.path().join("scores.toml")).unwrap();
    assert_eq!(describe(&store), expected);
}

#[test]
fn every_setting_of_1_0_1_is_found() {
    let (folder, store) = fresh();
    copy_folder(&fixture("1.0.1"), folder.path()).unwrap();
    let it = quiet(store.settings());
    assert_eq!((it.mode, it.theme.name(), it.timer, it.muted), (Mode::Daily, "neon", true, false));
    assert_eq!(it.window, Some(WindowState { width: 640, height: 480, maximized: false }));
    assert_eq!(it.versus, Lineup::new(2, 1, Strength::Hard));
    assert_eq!(
        (&it.keys[&Control::Steer(1, Direction::Left)], &it.keys[&Control::Mute]),
        (&vec![24], &vec![59, 60])
    );
    let feast = RulesKey::of(&it.rules(&Mode::Feast.into(), Day(0)));
    assert_eq!(feast.to_string(), "feast 9x7 wrap 45 7 rubble,poison");
}
