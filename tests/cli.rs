//! The command line: its parser, and the real program with a private home and no display.

#![cfg(test)]

mod runs;

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use coil::cli;
use coil::game::{Direction, Mode, Record, Rules, Seed};
use coil::store::{PlayerId, Profile, Store, campaign, level, save_replay};
use runs::{Played, copy_folder, files, fixture, quiet};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A home folder, which is also where the program runs.
struct Home(TempDir);

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coil"));
        command.env_clear().env("HOME", self.0.path()).env("TZ", "UTC").current_dir(&self.0);
        command
    }

    fn run(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Ran {
        let output = self.command().args(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn json(&self, arguments: &[&str]) -> Vec<Value> {
        let ran = self.run(arguments);
        assert_eq!((ran.status, &ran.err[..]), (0, ""));
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

const DATA: &str = ".local/share/coil";

#[test]
fn the_declarations_are_sound() {
    cli::command().debug_assert();
}

#[test]
fn a_replay_refuses_every_option_with_status_2() {
    let home = Home::new();
    let record = Record::new(Rules::of(Mode::Classic), Seed(1));
    // It is known by its content, whatever its name.
    save_replay(&home.path("run.txt"), &record).unwrap();
    for options in
        ["--speed 50 --autopilot", "--autopilot", "--mode rush", "--seed 1", "--rivals 1"]
    {
        let ran = home.run(["run.txt"].into_iter().chain(options.split(' ')));
        let option = options.split(' ').next().unwrap();
        let message = format!("coil: run.txt is a replay, so it cannot be used with {option}\n");
        assert!(ran.status == 2 && ran.err.starts_with(&message), "{ran:?}");
    }
    assert_eq!(home.run(["run.txt"]).err, "coil: there is no display to open a window on\n");
}

#[test]
fn bad_arguments_get_a_short_message_and_status_2() {
    let cases: &[(&str, &[&str])] = &[
        ("--size 3x3", &["“3x3”", "4 to 128"]),
        ("--size -5x9", &["“-5x9”", "4 to 128"]),
        ("--speed -1", &["“-1”", "30 to 1000", "step"]),
        ("--foods 101", &["“101”", "1 to 100"]),
        ("--seed -7", &["“-7”", "0 to 18446744073709551615"]),
        ("--mode \x1b[2Jfast", &["fast”", "classic, meadow"]),
        ("--edges soft", &["“soft”", "solid, wrap"]),
        ("--twists bonus,ice", &["“ice”", "rubble"]),
        ("--players 0", &["“0”", "1 to 4"]),
        ("--rivals 1 --strength 9", &["“9”", "easy"]),
        ("--players 4 --rivals 3", &["6 at most"]),
        ("--strength hard", &["--rivals"]),
        ("--mode daily --gentle", &["daily", "--gentle"]),
        ("--gentle --rivals 1", &["--gentle", "versus"]),
        ("--mode daily --seed 1", &["daily", "--seed"]),
        ("--mode daily --rivals 1", &["daily", "--rivals"]),
        ("--mode daily a.coil", &["daily", "a.coil"]),
        ("--speed", &["--speed needs a value"]),
        ("--sped 50", &["“--sped”", "“--speed”"]),
        ("a.coil b.coil", &["“b.coil”"]),
        ("check", &["FILE"]),
    ];
    let home = Home::new();
    for (arguments, words) in cases {
        let Ran { status, out, err } = home.run(arguments.split(' '));
        assert_eq!((status, &out[..]), (2, ""), "{arguments}");
        assert!(words.iter().all(|word| err.contains(word)), "{arguments}: {err}");
        assert!(err.lines().count() <= 2 && !err.contains('\x1b'), "{err}");
    }
}

#[test]
fn help_and_version_need_no_display() {
    let home = Home::new();
    assert_eq!(home.run(["--version"]).out, format!("coil {}\n", env!("CARGO_PKG_VERSION")));
    let help = home.run(["--help"]);
    assert_eq!(help.status, 0);
    assert!(["--mode", "--autopilot", "scores", "check"].iter().all(|it| help.out.contains(it)));
    assert!(home.run(["check", "-h"]).out.contains("coil check [OPTIONS] FILE…"));
}

#[test]
fn scores_lists_every_entry() {
    let home = Home::new();
    assert_eq!(home.json(&["scores", "--json"]), [json!([])]);
    copy_folder(&fixture("1.0"), &home.path(DATA)).unwrap();
    let list = home.json(&["scores", "--json"]).remove(0);
    let brief = |it: &Value| {
        format!("{} {}x{} {}", it["mode"].as_str().unwrap(), it["width"], it["height"], it["score"])
    };
    assert_eq!(
        list.as_array().unwrap().iter().map(brief).collect::<Vec<_>>(),
        [
            "classic 20x16 26",
            "classic 20x16 4",
            "classic 8x6 3",
            "endless 26x20 2",
            "daily 24x18 2"
        ]
    );
    assert_eq!(list[0]["date"], "2027-01-02T01:00:00Z");
    assert_eq!(
        home.json(&["check", "--json", list[0]["replay"].as_str().unwrap()])[0]["score"],
        26
    );
    let text = home.run(["scores"]).out;
    assert!(
        text.starts_with(
            "Classic · 20×16 · Solid edges · Normal (130 ms) · 1 food\n   1.     26  2027-01-02 01:00\n"
        ),
        "{text}"
    );
}

#[test]
fn campaign_names_are_translated_in_text_and_not_in_json() {
    let (home, pillars) = (Home::new(), &campaign::levels()[1]);
    let played = Played::scoring(&Rules::of(Mode::Classic).on_level(pillars.clone()), 1);
    quiet(played.record(&Store::at(home.path(DATA)), 0));
    fs::write(home.path("a.coil-level"), level::to_text(pillars)).unwrap();
    for arguments in ["scores", "check a.coil-level"] {
        let in_french = |flag: Option<&str>| {
            let output =
                Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/build-aux/in-language"))
                    .env_clear()
                    .envs([
                        ("PATH", "/usr/bin:/bin"),
                        ("CARGO_TARGET_DIR", env!("CARGO_TARGET_TMPDIR")),
                    ])
                    .env("HOME", home.0.path())
                    .current_dir(&home.0)
                    .args(["fr", env!("CARGO_BIN_EXE_coil")])
                    .args(arguments.split(' ').chain(flag))
                    .output();
            String::from_utf8(output.unwrap().stdout).unwrap()
        };
        let (text, json) = (in_french(None), in_french(Some("--json")));
        assert!(text.contains("Piliers") && json.contains("\"Pillars\""), "{text}{json}");
    }
}

#[test]
fn scores_reports_a_damaged_file_and_leaves_it() {
    let home = Home::new();
    fs::create_dir_all(home.path(DATA)).unwrap();
    let path = home.path(DATA).join("scores.toml");
    fs::write(&path, "version = 1\n[[table").unwrap();
    let ran = home.run(["scores"]);
    assert!(ran.status == 1 && ran.err.contains("scores.toml, line 2"), "{ran:?}");
    assert_eq!(files(&home.path(DATA)), [path]);
}

#[test]
fn check_tells_an_author_where_a_level_does_not_play_as_it_looks() {
    let home = Home::new();
    let check = |settings: &str, map: &str| {
        let text = format!("coil-level 1\n{settings}\nmap:\n{}", map.replace(' ', "\n"));
        fs::write(home.path("a.coil-level"), text).unwrap();
        let out = home.run(["check", "a.coil-level"]).out;
        let notes = out.lines().skip(1).map(|line| line.replace("a.coil-level: ", ""));
        (notes.collect::<Vec<_>>(), home.json(&["check", "--json", "a.coil-level"]).remove(0))
    };
    let open = "..>. .... .... ....";
    assert_eq!(check("goal: 13", open).0, [""; 0]);
    assert_eq!(check("goal: 14\ntwists: poison", open).0, [""; 0]);
    let (notes, json) = check("goal: 14", open);
    assert_eq!(notes, ["the goal of 14 cannot be reached: the board is full by food number 13"]);
    assert_eq!((&json["goal_reachable"], &json["max_foods"]), (&json!(false), &json!(13)));

    for (map, note, key, value) in [
        ("..>#.. ...#.? ..?#.. ...#..", "7 cells are out of play", "warp_only_cells", json!(7)),
        (".#.# ..>. .... ....", "no food falls on 2 cells", "unfit_cells", json!(2)),
        ("..>. ###. .... ####", "the snake has no loop", "survivable", json!(false)),
    ] {
        let (notes, json) = check("", map);
        assert!(notes.len() == 1 && notes[0].starts_with(note), "{notes:?}");
        assert_eq!(json[key], value);
    }
}

#[test]
fn check_tells_what_each_file_holds_and_goes_on_after_a_bad_one() {
    let home = Home::new();
    copy_folder(&fixture("replays"), home.0.path()).unwrap();
    fs::write(home.path("a.coil-level"), "coil-level 1\nmap:\n#...\n.>..\n..<.\n...#\n...#")
        .unwrap();
    let reports = home.json(&[
        "check",
        "portals.coil",
        "--json",
        "classic.coil",
        "meadow.coil",
        "a.coil-level",
    ]);
    let pick = |index: usize, keys: &[&str]| {
        Value::from_iter(keys.iter().map(|key| reports[index][key].clone()))
    };
    assert_eq!(pick(0, &["kind", "steps", "score", "outcome"]), json!(["replay", 206, 15, "won"]));
    assert_eq!(
        (&reports[1]["outcome"], &reports[2]["outcome"]),
        (&json!("crashed"), &json!("unfinished"))
    );
    assert_eq!(
        pick(3, &["kind", "width", "height", "walls", "starts"]),
        json!(["level", 4, 5, 3, 2])
    );

    let rules = Rules::of(Mode::Classic);
    save_replay(&home.path("long.coil"), &Record { steps: 99, ..Record::new(rules, Seed(1)) })
        .unwrap();
    fs::write(home.path("photo.coil"), b"\x89PNG").unwrap();
    let Ran { status, out, err } =
        home.run(["check", "none.coil", "long.coil", "photo.coil", ".", "portals.coil"]);
    assert_eq!(
        (status, &out[..]),
        (1, "portals.coil: replay, Classic, 206 steps, score 15, won\n")
    );
    assert_eq!(
        err.lines().collect::<Vec<_>>(),
        [
            "coil: none.coil: No such file or directory",
            "coil: long.coil: the game ends at step 10, but the replay goes on",
            "coil: photo.coil: this is not a Coil replay",
            "coil: .: this is a folder, not a file",
        ]
    );
    assert!(!home.path(DATA).exists());
}

#[test]
fn a_trace_has_the_start_and_every_step() {
    let home = Home::new();
    let played = Played::scoring(&Rules::of(Mode::Classic), 1);
    save_replay(&home.path("a.coil"), &played.run.record).unwrap();
    let trace = home.json(&["check", "--trace", "a.coil"]);
    let head = played.game.position().snake(0).head();
    assert_eq!(trace.len() as u32, played.run.record.steps + 1);
    assert_eq!(trace[0], json!({"head": [10, 8], "food": [[head.x, head.y]]}));
    assert_eq!(trace.last().unwrap()["head"], trace[0]["food"][0]);
}

#[test]
fn a_long_replay_shows_progress_on_a_terminal_from_its_start() {
    let home = Home::new();
    let rules = Rules { edges: coil::game::Edges::Wrap, ..Rules::of(Mode::Classic) };
    let long = Record { steps: coil::store::replay::MAX_STEPS, ..Record::new(rules, Seed(1)) };
    save_replay(&home.path("long.coil"), &long).unwrap();
    for arguments in ["check long.coil", "export long.coil a.gif", "export long.coil a.svg"] {
        // `script` gives it a terminal, and the end of that ends it.
        let mut script = Command::new("script");
        script.args(["-qfc", &format!("exec \"$COIL\" {arguments}"), "/dev/null"]);
        script.env("COIL", env!("CARGO_BIN_EXE_coil")).env("TERM", "xterm").current_dir(&home.0);
        let mut script = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let shown = BufReader::new(script.stdout.take().unwrap()).split(b'%');
        let percent =
            |text: Vec<u8>| String::from_utf8(text).ok()?.rsplit(' ').next()?.parse().ok();
        let first: Option<u8> = shown.map_while(Result::ok).filter_map(percent).find(|&it| it > 0);
        script.kill().unwrap();
        script.wait().unwrap();
        assert!(first.is_some_and(|percent| percent < 50), "{arguments}: {first:?}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = Home::new();
    let record = Record { steps: 1_000_000, ..Record::new(Rules::of(Mode::Endless), Seed(1)) };
    save_replay(&home.path("a.coil"), &record).unwrap();
    let mut command = home.command();
    command.args(["check", "--trace", "a.coil"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn control_characters_in_names_never_reach_the_terminal() {
    let (home, name) = (Home::new(), "a\x1b[2J\u{9b}\x7f\x07z");
    let file = format!("{name}.coil-level");
    fs::write(home.path(&file), "coil-level 1\nmap:\n....\n.>..\n....\n....").unwrap();
    let level = level::read(&home.path(&file)).unwrap().named(name.into());
    let played = Played::scoring(&Rules::of(Mode::Classic).on_level(level.into()), 1);
    quiet(played.record(&Store::at(home.path(DATA)), 0));
    for arguments in [
        &["scores"][..],
        &["scores", "--json"],
        &["check", &file, name],
        &["check", "--json", &file],
    ] {
        let Ran { out, err, .. } = home.run(arguments);
        assert!(
            out.contains("[2J") && !(out + &err).contains(|c: char| c.is_control() && c != '\n')
        );
    }
    assert_eq!(home.json(&["check", "--json", &file])[0]["file"], file);
}

#[test]
fn review_gives_the_cause_and_the_last_chance_of_a_crash() {
    use Direction::{Down, Left, Right, Up};
    let home = Home::new();
    let rules = Rules { foods: "100".parse().unwrap(), ..Rules::of(Mode::Classic) };
    let rules = Rules { arena: coil::game::Arena::Open("8x8".parse().unwrap()), ..rules };
    let mut record = Record::new(rules, Seed(1));
    let mut game = record.start();
    for direction in [Up, Up, Up, Up, Right, Down, Right, Right, Up, Left, Left] {
        game.steer(0, direction);
        record.step(&mut game);
    }
    save_replay(&home.path("run.coil"), &record).unwrap();
    let expected = json!({"cause": "body", "last_chance": 8, "exact": true, "rescue": "DLDLDDLLL"});
    assert_eq!(home.json(&["review", "run.coil", "--json"]), [expected]);
    let text = home.run(["review", "run.coil"]).out;
    assert!(
        text.starts_with("Ran into its own body\nYou were shut in 2 steps earlier\n"),
        "{text}"
    );
}

#[test]
fn review_has_a_sentence_and_nulls_for_other_runs_and_fails_on_other_files() {
    let home = Home::new();
    for (name, words) in [("full-board", "did not end in a crash"), ("versus", "versus match")] {
        let path = fixture(&format!("replays/{name}.coil")).display().to_string();
        let nulls = json!({"cause": null, "last_chance": null, "exact": null, "rescue": null});
        assert_eq!(home.json(&["review", "--json", &path]), [nulls]);
        assert!(home.run(["review", &path]).out.contains(words));
    }
    fs::write(home.path("a.coil-level"), level::to_text(&campaign::levels()[0])).unwrap();
    for file in ["missing.coil", "a.coil-level"] {
        let ran = home.run(["review", file]);
        assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains(file), "{ran:?}");
    }
}

#[test]
fn the_scores_say_whose_they_are() {
    let home = Home::new();
    let (first, rules) = (Store::at(home.path(".local/share/coil")), Rules::of(Mode::Classic));
    let second = first.of(PlayerId(1));
    quiet(second.save_profile(&Profile { name: "<Zoë>".parse().ok(), ..Profile::default() }));
    for (store, score, date) in [(&first, 1, 0), (&second, 2, 60), (&first, 2, 120)] {
        quiet(Played::scoring(&rules, score).record(store, date));
    }
    let rows = home.json(&["scores", "--json"]).remove(0);
    let brief = |row: &Value| json!([row["rank"], row["player"], row["replay"].is_string()]);
    let rows: Vec<_> = rows.as_array().unwrap().iter().map(brief).collect();
    assert_eq!(json!(rows), json!([[1, "<Zoë>", true], [2, null, true], [3, null, true]]));
    assert!(
        home.run(["scores"])
            .out
            .contains("00:01  <Zoë>\n   2.      2  1970-01-01 00:02  Player 1\n")
    );
    let refused = home.run(["--name", " "]);
    assert_eq!((refused.status, refused.err.contains("not a name of 1 to 40")), (2, true));
}
