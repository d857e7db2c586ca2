//! One bad line in the settings costs that line, and saving keeps what the player typed.

use std::fs;

use coil::control::Control;
use coil::game::{Lineup, Mode, Overrides, Size, Speed, Strength};
use coil::store::{Notice, Settings, SettingsChange, WindowState};
use coil::theme::Theme;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::fresh;
use crate::runs::{fixture, quiet};

/// The settings in this file, and each error as "line cause".
fn read(text: impl AsRef<[u8]>) -> (Settings, Vec<String>) {
    let (folder, store) = fresh();
    let path = folder.path().join("settings.toml");
    fs::write(&path, &text).unwrap();
    let read = store.settings();
    assert_eq!(fs::read(path).unwrap(), text.as_ref());
    let errors = match &read.notices[..] {
        [] => &[][..],
        [Notice::BadLines { errors, .. }] => errors,
        others => panic!("{others:?}"),
    };
    let errors =
        errors.iter().map(|it| format!("{} {}", it.location.map_or(0, |at| at.line), it.cause));
    (read.value, errors.collect())
}

/// The file after a change, which must have taken effect.
fn save(text: impl AsRef<[u8]>, change: SettingsChange) -> Vec<u8> {
    let (folder, store) = fresh();
    let path = folder.path().join("settings.toml");
    fs::write(&path, &text).unwrap();
    let wanted = store.update_settings(|it| change.apply(it)).value;
    let saved = fs::read(path).unwrap();
    assert_eq!(store.settings().value, wanted, "{}", String::from_utf8_lossy(&saved));
    saved
}

fn full() -> String {
    fs::read_to_string(fixture("1.0/settings.toml")).unwrap()
}

fn stepwise(mode: Mode) -> SettingsChange {
    SettingsChange::Rules(
        mode.into(),
        Overrides { speed: Some(Speed::Stepwise), ..Overrides::default() },
    )
}

#[test]
fn an_added_bad_line_is_named_and_costs_nothing() {
    for (below, line, cause) in [
        ("# The end.", "timer = true", "“timer” belongs above the first heading"),
        ("[keys]", "muted = false", "“muted” belongs above the first heading"),
        ("[keys]", "puase = [33]", "“puase” is not one of: pause, restart"),
        ("[keys]", "mute = [33,", "unclosed array"),
        ("[keys]", "player5-up = [33]", "“player5-up” is not one of"),
        ("version = 1", "version = 1", "“version” is given twice"),
        ("version = 1", "theme = \"noen\"", "“noen” is not one of: system, desert"),
        ("version = 1", "theme = neon", "needs quotes: \"neon\""),
        ("version = 1", "theme = noen # mine", "“noen” is not one of"),
        ("[modes.rush]", "size = 9x9", "needs quotes"),
        ("version = 1", "theme = \"\"\"neon", "multi-line"),
        ("version = 1", "muted = 1", "expected a boolean"),
        ("version = 1", "<<<<<<< HEAD", "="),
        ("version = 1", "colour = 3", "unknown field `colour`"),
        ("timer = true", "timer = false", "“timer” is given twice"),
        ("width = 900", "[window]", "“window” is given twice"),
        ("[window]", "width = -1", "-1"),
        ("[versus]", "players = 9", "“9” is not a whole number from 1 to 4"),
        ("players = 2", "rivals = 5", "6"),
        ("[versus]", "strength = 'brutal'", "“brutal” is not one of"),
        ("[modes.rush]", "speed = 5", "from 30 to 1000"),
        ("[modes.rush]", "sped = 50", "unknown field `sped`"),
        ("# The end.", "[modes.rsh]\nspeed = 50\nfoods = 2", "“rsh” is not one of"),
    ] {
        let number = full().lines().position(|it| it == below).unwrap() + 2;
        let (settings, errors) = read(full().replace(below, &format!("{below}\n{line}")));
        assert_eq!(settings, read(full()).0, "{line}");
        let is_named =
            |error: &str| error.starts_with(&format!("{number} ")) && error.contains(cause);
        assert!(matches!(&errors[..], [error] if is_named(error)), "{line}: {errors:?}");
    }
}

#[test]
fn the_lines_under_a_header_that_lacks_a_bracket_stay_in_their_table() {
    for header in ["[modes.rush", "modes.rush]"] {
        let (settings, errors) = read(full().replace("[modes.rush]", header));
        assert_eq!(settings, read(full()).0);
        assert!(matches!(&errors[..], [error] if error.starts_with("26 ")), "{errors:?}");
    }
}

#[test]
fn what_a_table_leaves_out_has_its_default() {
    let (settings, errors) =
        read("version = 1\n[window]\nwidth = 900\n[versus]\nstrength = 'hard'");
    assert_eq!(settings.window, Some(WindowState { width: 900, ..WindowState::default() }));
    assert_eq!((settings.versus, errors), (Lineup::new(1, 1, Strength::Hard), vec![]));
}

#[test]
fn a_missing_version_or_last_line_is_named_and_put_back_by_the_next_save() {
    for (line, error) in [
        ("version = 1\n", "0 “version” is missing"),
        ("# The end.\n", "0 the file is cut off before its end"),
    ] {
        let text = full().replace(line, "");
        assert_eq!(read(&text), (read(full()).0, vec![error.to_owned()]));
        assert_eq!(read(save(text, SettingsChange::Hint(false))).1, [""; 0]);
    }
}

#[test]
fn every_way_to_write_toml_is_read() {
    let text = "version = 1\nwindow = { width = 900,\n height = 700, maximized = true }\n\
        modes.'rush'.speed = '''\nstep'''\n[keys]\npause = [ # :]\n  33,\n  65,\n]\n";
    let (settings, errors) = read(text);
    assert_eq!(errors, [""; 0]);
    let full = read(full()).0;
    assert_eq!((settings.window, &settings.keys), (full.window, &full.keys));
    assert_eq!(settings.preferences(Mode::Rush).speed, Some(Speed::Stepwise));
}

#[test]
fn line_ends_and_no_break_spaces_change_nothing() {
    for (from, to) in [("\n", "\r\n"), ("\n", "\r"), (" = ", "\u{a0}=\u{a0}")] {
        assert_eq!(read(full().replace(from, to)), read(full()));
    }
}

#[test]
fn a_huge_header_costs_only_its_lines() {
    let text =
        format!("version = 1\nhint = true\n[{}]{}", "a".repeat(500_000), "\n".repeat(50_000));
    let (settings, errors) = read(text);
    assert!(settings.hint && errors.len() == 1 && errors[0].len() < 300);
}

#[test]
fn saving_changes_only_what_it_must() {
    use SettingsChange::{Key, Muted, ResetKeys, ResetRules, Theme as SetTheme};
    let neon = || SetTheme(Theme::Neon);
    for (before, change, after) in [
        ("# a\n  Theme='lcd'  # b\n?\nx = 1\n", neon(), "# a\n  Theme=\"neon\"  # b\n?\nx = 1\n"),
        ("theme = 'noen' # b\n", neon(), "theme = \"neon\" # b\n"),
        ("theme = lcd # b\n", neon(), "theme = \"neon\"\n# theme = lcd # b\n"),
        ("muted = false\nmuted = false\n", Muted(true), "muted = true\n# muted = false\n"),
        ("\n[window]\nmuted = false", Muted(true), "muted = true\n\n[window]\nmuted = false"),
        ("[keys]\n# a\npuase = [1]\nmute = [2]\n", ResetKeys, "[keys]\n# a\npuase = [1]\n"),
        ("[keys]\nmute = [2] # a\n", ResetKeys, "[keys]\n# mute = [2] # a\n"),
        ("[keys]\nmute = [\n2]\n# a", Key(Control::Mute, 3), "[keys]\nmute = [3]\n# a"),
        ("keys.mute = [2]", Key(Control::Pause, 3), "keys.mute = [2]\nkeys.pause = [3]\n"),
        ("keys = {mute = [2]}", Key(Control::Pause, 3), "keys = {mute = [2], pause = [3] }\n"),
        ("modes = {rush = {foods = 2}}", ResetRules(Mode::Rush.into()), "modes = {rush = {}}\n"),
        (
            "\n# The end.\n",
            stepwise(Mode::Rush),
            "\n[modes.rush]\nspeed = \"step\"\n\n# The end.\n",
        ),
        (
            "# The end.\nhint = true",
            stepwise(Mode::Rush),
            "# The end.\nhint = true\n\n[modes.rush]\nspeed = \"step\"\n",
        ),
    ] {
        for line_end in ["\n", "\r\n"] {
            let file = |text| format!("version = 1\n{text}").replace('\n', line_end);
            assert_eq!(String::from_utf8(save(file(before), change.clone())).unwrap(), file(after));
        }
    }
}

#[test]
fn a_comment_in_latin_1_keeps_its_bytes() {
    let text = b"version = 1\n# Gr\xf6\xdfe\nhint = false # sch\xf6n\n";
    assert_eq!(read(text).1, [""; 0]);
    assert_eq!(
        save(text, SettingsChange::Hint(true)),
        b"version = 1\nhint = true\n# Gr\xf6\xdfe\n# hint = false # sch\xf6n\n"
    );
}

#[test]
fn a_new_file_is_as_release_1_0_wrote_it() {
    let (folder, store) = fresh();
    quiet(store.update_settings(|it| *it = read(full()).0));
    assert_eq!(fs::read_to_string(folder.path().join("settings.toml")).unwrap(), full());
}

#[test]
fn every_control_is_saved_under_a_name_that_is_read() {
    let (_folder, store) = fresh();
    quiet(store.update_settings(|it| it.muted = true));
    quiet(store.update_settings(|it| it.keys = Control::all().map(|key| (key, vec![9])).collect()));
    assert_eq!(quiet(store.settings()).keys.len(), 21);
    assert_eq!("player4-right".parse().ok(), Control::steering(3).last().copied());
}

fn any_line() -> impl Strategy<Value = String> {
    let lines = "[window]|[versus]|[keys]|[modes]|[modes.rush]|[modes.Rush|[[keys]]|[x]|[]|# The end.||\
        version = 1|version = 'x'|theme = 'lcd'|theme = lcd|theme.x = 1|width = 9|window = [1, 2]|\
        window = {}|window = {width = 5}|window.height = 3|window = 1|players = 4|rivals = 5|\
        rivals = 0|strength = 'hard'|pause = [1]|pause = [|]|speed = 50|size = '9x9'|rush = 1|\
        rush = {speed = 50, SPEED = 60}|modes = {rush = 1}|modes = {rush.size = '8x8'}|'a=b' = 1";
    prop_oneof![9 => select(lines.split('|').collect::<Vec<_>>()).prop_map(String::from), 1 => ".{0,9}"]
}

fn any_change() -> impl Strategy<Value = SettingsChange> {
    let size = Overrides { size: Some(Size::clamped(7, 7)), ..Overrides::default() };
    select(vec![
        SettingsChange::Theme(Theme::Neon),
        SettingsChange::Theme(Theme::System),
        SettingsChange::Window(WindowState::default()),
        SettingsChange::Window(WindowState { width: 1, height: 5, maximized: true }),
        SettingsChange::Versus(Lineup::new(1, 2, Strength::Easy).unwrap()),
        SettingsChange::Versus(Lineup::new(4, 0, Strength::Easy).unwrap()),
        SettingsChange::Key(Control::Pause, 7),
        SettingsChange::ResetKeys,
        SettingsChange::Rules(Mode::Rush.into(), size),
        stepwise(Mode::Rush),
        SettingsChange::ResetSize(Mode::Rush.into()),
        SettingsChange::ResetRules(Mode::Rush.into()),
    ])
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(1000) })]

    #[test]
    fn any_change_takes_effect_in_any_file_and_a_good_file_stays_good(
        lines in proptest::collection::vec(any_line(), 0..10),
        change in any_change(),
    ) {
        let text = lines.join("\n");
        let saved = String::from_utf8(save(&text, change)).unwrap();
        if read(&text).1.iter().all(|error| error.starts_with("0 ")) && text.parse::<toml::Table>().is_ok() {
            prop_assert!(saved.parse::<toml::Table>().is_ok(), "{saved}");
        }
    }
}
