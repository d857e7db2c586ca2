use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use coil::game::{
    Arena, Day, Edges, FoodCount, Lineup, Mode, Rules, Selection, Size, Speed, Strength, Twist,
};
use coil::store::{Notice, Settings, Store};

use crate::runs::{files, quiet};
use crate::{fresh, on_level};

const TODAY: Day = Day(20_000);

#[test]
fn reading_a_fresh_store_makes_nothing() {
    let (folder, _) = fresh();
    let store = Store::at(folder.path().join("new"));
    assert_eq!(quiet(store.settings()), Settings::default());
    assert!(quiet(store.scores()).tables().is_empty());
    assert!(quiet(store.latest_run()).is_none());
    assert_eq!(quiet(store.history()).len(), 0);
    assert_eq!(quiet(store.selection()), None);
    quiet(store.shelve_run());
    quiet(store.save_selection(&Mode::Rush.into()));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn preferences_belong_to_one_mode_until_it_is_reset() {
    let (_folder, store) = fresh();
    let size = Size::clamped(9, 7);
    quiet(store.update_settings(|it| it.preferences_mut(Mode::Endless).size = Some(size)));
    let settings = quiet(store.settings());
    assert_eq!(settings.rules(&Mode::Endless.into(), TODAY).arena, Arena::Open(size));
    assert_eq!(settings.rules(&Mode::Rush.into(), TODAY), Rules::of(Mode::Rush));

    quiet(store.update_settings(|it| *it.preferences_mut(Mode::Endless) = Default::default()));
    assert!(matches!(
        quiet(store.settings()).rules(&Mode::Endless.into(), TODAY).arena,
        Arena::Window(_)
    ));
}

#[test]
fn the_daily_game_takes_no_preferences() {
    let mut settings = Settings::default();
    settings.preferences_mut(Mode::Daily).speed = Some(Speed::Stepwise);
    assert_eq!(settings.rules(&Mode::Daily.into(), TODAY), Rules::daily(TODAY));
}

#[test]
fn a_file_typed_by_hand_is_read() {
    let (folder, store) = fresh();
    let text = "\u{feff}version = '1' \r\nmode = 'Rush' # mine\r\n\r\n[modes.rush]\r\nspeed = \"step\"\r\n\
                size = \"9 X 7\"\r\nedges = \"WRAP\"\r\nfoods = \"3\"\r\ntwists = [\"flip\", \"bonus\"]";
    fs::write(folder.path().join("settings.toml"), text).unwrap();
    let settings = quiet(store.settings());
    let expected = Rules {
        arena: Arena::Open(Size::clamped(9, 7)),
        edges: Edges::Wrap,
        speed: Speed::Stepwise,
        foods: FoodCount::clamped(3),
        twists: [Twist::Bonus, Twist::Flip].into_iter().collect(),
        ..Rules::of(Mode::Rush)
    };
    assert_eq!(settings.rules(&settings.mode.into(), TODAY), expected);
}

#[test]
fn a_link_and_permissions_outlast_a_save() {
    let (folder, store) = fresh();
    let (link, target) = (folder.path().join("settings.toml"), folder.path().join("dotfiles/coil"));
    fs::create_dir(target.parent().unwrap()).unwrap();
    symlink("dotfiles/coil", &link).unwrap();
    quiet(store.update_settings(|it| it.muted = true));
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    quiet(store.update_settings(|it| it.timer = true));
    assert!(link.is_symlink());
    assert!(fs::read_to_string(&target).unwrap().contains("timer = true"));
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    fs::write(&target, "?").unwrap();
    assert_eq!(store.update_settings(|it| it.hint = true).notices.len(), 1);
    assert!(link.is_symlink() && store.settings().value.hint);
    assert_eq!(files(target.parent().unwrap()), [target]);
}

#[test]
fn a_folder_in_a_files_place_is_left_alone() {
    let (folder, store) = fresh();
    fs::create_dir(folder.path().join("settings.toml")).unwrap();
    let result = store.update_settings(|it| it.muted = true);
    assert!(result.value.muted && matches!(result.notices[..], [Notice::NotRead(_)]));
    assert!(folder.path().join("settings.toml").is_dir());
}

#[test]
fn a_level_or_a_lineup_is_remembered_until_a_plain_mode_is_selected() {
    let (folder, store) = fresh();
    let level = Selection::of(&on_level("name: Nook\ntwists: flip"));
    let lineup = Lineup::new(2, 1, Strength::Hard).unwrap();
    let versus = Selection { lineup, ..Mode::Endless.into() };
    for selection in [level.clone(), versus, Selection { lineup, ..level }] {
        quiet(store.save_selection(&selection));
        assert_eq!(quiet(store.selection()), Some(selection));
    }
    quiet(store.save_selection(&Mode::Rush.into()));
    assert_eq!(quiet(store.selection()), None);
    assert!(!folder.path().join("selected.coil").exists());
}

#[test]
fn a_newer_selection_is_left_alone_and_a_damaged_one_moved_aside() {
    let (folder, store) = fresh();
    let path = folder.path().join("selected.coil");
    fs::write(&path, "coil-replay 9").unwrap();
    for selection in [Selection::of(&on_level("")), Mode::Rush.into()] {
        assert!(matches!(store.save_selection(&selection).notices[..], [Notice::Newer(_)]));
    }
    assert!(matches!(store.selection().notices[..], [Notice::Newer(_)]));
    assert_eq!(fs::read_to_string(&path).unwrap(), "coil-replay 9");

    fs::write(&path, "coil-replay 1").unwrap();
    assert!(matches!(store.selection().notices[..], [Notice::MovedAside { .. }]));
    assert_eq!(quiet(store.selection()), None);
}
