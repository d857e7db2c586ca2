use std::fs;
use std::hash::Hasher;

use coil::game::{
    Arena, Edges, FoodCount, Lineup, Mode, Record, Rules, Size, Speed, StepMillis, Strength, Twist,
};
use coil::store::replay::{MAX_BYTES, MAX_STEPS, parse, to_text};
use coil::store::{
    FileErrorKind, FormatError, Location, Opened, is_replay, level, open, save_replay,
};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

use crate::runs::Played;
use crate::{classic, fresh, on_level};

fn sample() -> Record {
    Played::scoring(&on_level("name: check: 1"), 4).run.record
}

/// Gives changed text the checksum that `docs/files.md` describes, as another program might.
fn with_checksum(text: &str) -> String {
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("check:"));
    let body: String = lines.flat_map(|line| [line, "\n"]).collect();
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(body.as_bytes());
    format!("{body}check: {:016x}\n", hasher.finish())
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let (folder, _) = fresh();
    let (record, path) = (sample(), folder.path().join("renamed.txt"));
    let text = to_text(&record);
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n    "),
        format!("\u{feff}\n{text}"),
        text.trim_end().to_owned(),
    ];
    for bytes in variants.map(String::into_bytes).into_iter().chain([utf16]) {
        fs::write(&path, bytes).unwrap();
        assert_eq!(open(&path).unwrap(), Opened::Replay(record.clone()));
        assert!(is_replay(&path));
    }
}

#[test]
fn edited_foreign_and_newer_files_are_told_apart() {
    let text = to_text(&sample());
    let error_of = |text: &str| parse(text).unwrap_err().cause;
    assert_eq!(error_of(&text.replace("speed: 130", "speed: 30")), FormatError::Corrupt);
    assert_eq!(error_of(&format!("{text}1U\n")), FormatError::Corrupt);
    assert_eq!(error_of("GIF89a"), FormatError::NotReplay);
    assert_eq!(error_of("coil-replay 9\nanything at all"), FormatError::Newer);
}

#[test]
fn an_error_under_a_valid_checksum_has_its_location() {
    let text = to_text(&sample());
    for (right, wrong, column) in
        [("speed: 130", "speed: 7", 8), ("|......#.", "|......%.", 8), ("seed: ", "sead: ", 1)]
    {
        let line = text.lines().position(|line| line.starts_with(right)).unwrap() + 1;
        let error = parse(&with_checksum(&text.replace(right, wrong))).unwrap_err();
        assert_eq!(error.location, Some(Location { line, column }), "{error:?}");
    }
    for turns in ["U", "1", "1X", "1gU", "4294967296U", "4294967295U1L"] {
        let text = with_checksum(&text.replace("turns:\n", &format!("turns:\n{turns}\n")));
        assert_eq!(parse(&text).unwrap_err().cause, FormatError::BadTurn, "{turns}");
    }
}

#[test]
fn the_limits_hold_for_reading_and_writing() {
    let (folder, _) = fresh();
    let path = folder.path().join("long.coil");
    let longest = Record { steps: MAX_STEPS, ..sample() };
    save_replay(&path, &longest).unwrap();
    let too_long = Record { steps: MAX_STEPS + 1, ..sample() };
    assert!(save_replay(&path, &too_long).is_err());
    assert_eq!(open(&path).unwrap(), Opened::Replay(longest));
    assert!(parse(&to_text(&too_long)).unwrap_err().cause.to_string().contains("300000000"));

    fs::File::options().write(true).open(&path).unwrap().set_len(MAX_BYTES + 1).unwrap();
    assert!(matches!(open(&path).unwrap_err().kind, FileErrorKind::TooLarge { limit: MAX_BYTES }));
}

#[test]
fn a_replay_does_not_replace_a_folder_or_a_pipe() {
    let (folder, _) = fresh();
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert!(matches!(save_replay(&pipe, &sample()).unwrap_err().kind, FileErrorKind::SpecialFile));
    assert!(matches!(
        save_replay(folder.path(), &sample()).unwrap_err().kind,
        FileErrorKind::IsFolder
    ));
}

#[test]
fn a_level_opens_even_under_a_replays_name() {
    let (folder, _) = fresh();
    let (rules, path) = (on_level("name: Nook"), folder.path().join("level.coil"));
    fs::write(&path, level::to_text(rules.level().unwrap())).unwrap();
    assert_eq!(open(&path).unwrap(), Opened::Level(rules.level().unwrap().clone()));
    assert!(!is_replay(&path) && !is_replay(folder.path()));
}

prop_compose! {
    fn any_record()(
        mode in select(&Mode::ALL),
        (board, width, height) in (0..3, 4..20_usize, 4..20_usize),
        edges in select(&Edges::ALL),
        millis in proptest::option::of(StepMillis::RANGE),
        foods in FoodCount::RANGE,
        twists in subsequence(&Twist::ALL, 0..=Twist::ALL.len()),
        (players, rivals, strength) in (Lineup::PLAYERS, Lineup::RIVALS, select(&Strength::ALL)),
        (seed, steps) in (any::<u64>(), 0..300_u32),
    ) -> Record {
        let size = Size::clamped(width, height);
        let rules = Rules {
            mode,
            arena: match board {
                0 => Arena::Open(size),
                1 => Arena::Window(size),
                _ => on_level("name: \" é # \"").arena,
            },
            edges,
            speed: millis.map_or(Speed::Stepwise, |millis| Speed::Timed(StepMillis::clamped(millis))),
            foods: FoodCount::clamped(foods),
            twists: twists.into_iter().collect(),
            safe_rubble: seed % 2 == 0,
            gentle: seed % 3 == 0 && (players, rivals) == (1, 0) && mode != Mode::Daily,
            lineup: Lineup::new(players, rivals, strength).unwrap_or(classic().lineup),
        };
        Played::new(rules, seed).after(steps).run.record
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(1000) })]

    #[test]
    fn any_record_comes_back_the_same(record in any_record()) {
        prop_assert_eq!(parse(&to_text(&record)), Ok(record));
    }

    #[test]
    fn a_changed_character_is_noticed(record in any_record(), at: Index, new in "[!-~]") {
        let mut text = to_text(&record);
        let (at, old) = text.char_indices().nth(at.index(text.chars().count())).unwrap();
        text.replace_range(at..at + old.len_utf8(), &new);
        prop_assert_eq!(parse(&text).is_ok(), new == old.to_string());
    }

    #[test]
    fn a_forged_file_is_refused_or_plays_without_a_panic(
        record in any_record(),
        at: Index,
        new in "[0-9a-gURDLx|:.#é \n]{0,2}",
    ) {
        let mut text = to_text(&record);
        let (at, old) = text.char_indices().nth(at.index(text.chars().count())).unwrap();
        text.replace_range(at..at + old.len_utf8(), &new);
        if let Ok(forged) = parse(&with_checksum(&text)) && let Ok(end) = forged.replay() {
            prop_assert_eq!(end.position().steps(), forged.steps);
        }
    }

    #[test]
    fn any_other_text_is_refused(start in "(coil-replay 1\n)?", rest in "(?s).*", end in "(\ncheck: .{0,20})?") {
        prop_assert!(parse(&(start + &rest + &end)).is_err());
    }
}

#[test]
fn a_twist_that_1_0_lacks_makes_a_replay_and_a_level_version_2() {
    for (twist, version) in [("flip", 1), ("moult", 2), ("mice", 2), ("tunnels", 2), ("night", 2)] {
        let rules = Rules { twists: twist.parse().unwrap(), ..Rules::of(Mode::Classic) };
        let text = to_text(&Record::new(rules, coil::game::Seed(1)));
        assert!(text.starts_with(&format!("coil-replay {version}\n")), "{text}");
        let file = format!("coil-level 2\ntwists: {twist}\nmap:\n.>..\n....\n....\n....");
        let text = level::to_text(&level::parse(&file).unwrap());
        assert!(text.starts_with(&format!("coil-level {version}\n")), "{text}");
    }
}
