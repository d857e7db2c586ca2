//! Small screens, large scales and other languages.

use std::cell::Cell;
use std::rc::Rc;

use coil::game::{Game, Mode, Rules, Seed};
use gtk::gio::{DBusSignalFlags, DBusSignalRef};
use gtk::glib::{MainContext, clone};

use crate::harness::{CROWDED, Coil, Desktop, Role, eventually};

fn assert_board_is_inside(coil: &Coil, (width, height): (u32, u32)) {
    eventually(|| {
        let bounds @ (x, y, across, down) = coil.board().bounds();
        let inside = x + across <= width as i32 && y + down <= height as i32;
        (inside && across * down * 2 > (width * height) as i32)
            .then_some(())
            .ok_or(format!("{bounds:?}"))
    });
}

#[test]
fn the_whole_board_shows_on_a_small_screen_in_a_narrow_window_and_in_full_screen() {
    let desktop = Desktop::with_screen("1366x768");
    let coil = desktop.launch("--size 128x128 --players 4 --rivals 2");
    let first = desktop.window_size();
    assert!(first.1 <= 700);
    assert_board_is_inside(&coil, first);
    desktop.resize((370, 600));
    assert_board_is_inside(&coil, (370, 600));
    coil.keys("F11");
    desktop.expect_window_size((1366, 768));
    assert_board_is_inside(&coil, (1366, 768));
    coil.keys("Escape");
    desktop.expect_window_size((370, 600));
}

#[test]
fn it_plays_at_scale_two() {
    let mut desktop = Desktop::with_screen("2560x1440");
    desktop.set_env("GDK_SCALE", "2");
    let coil = desktop.launch(CROWDED);
    coil.keys("Right Right Right Right");
    coil.expect("New Record!");
    assert!(desktop.window_size().0 > 1500);
}

#[test]
fn many_partial_redraws_leave_the_pixels_of_a_whole_one() {
    for (scale, board) in [(1, "20x16"), (1, "61x47"), (2, "21x17"), (3, "21x17")] {
        let mut desktop = Desktop::with_screen(&format!("{0}x{0}", 800 * scale));
        desktop.set_env("GDK_SCALE", &scale.to_string());
        let coil =
            desktop.launch(&format!("--autopilot --size {board} --foods 9 --speed 50 --seed 1"));
        coil.expect("Route");
        let (size, larger) = ((600 * scale, 570 * scale), (700 * scale, 700 * scale));
        desktop.resize(size);
        let has_eaten = |text: &String| text.parse().is_ok_and(|score: u32| score >= 8);
        eventually(|| coil.texts().iter().any(has_eaten).then_some(()).ok_or("hungry".into()));
        coil.keys("p");
        coil.expect("Resume");
        let patched = desktop.still_screen();
        desktop.resize(larger);
        eventually(|| (desktop.still_screen() != patched).then_some(()).ok_or("the same".into()));
        desktop.resize(size);
        eventually(|| {
            let whole = desktop.still_screen();
            let differences = whole.iter().zip(&patched).filter(|(a, b)| a != b).count();
            (differences == 0).then_some(()).ok_or(format!("{differences} bytes at {scale}×"))
        });
    }
}

fn speaking(locale: &str) -> Desktop {
    let mut desktop = Desktop::new();
    let name = format!("{locale}.UTF-8");
    desktop.run("localedef", ["-i", locale, "-f", "UTF-8", &format!("./{name}")]);
    desktop.set_env("LOCPATH", &desktop.path("").display().to_string());
    desktop.set_env("LANG", &name);
    desktop
}

#[test]
fn it_speaks_french_without_being_installed() {
    let desktop = speaking("fr_FR");
    let coil = desktop.launch(CROWDED);
    coil.expect("Classique");
    coil.expect("Menu principal");
}

#[test]
fn right_to_left_mirrors_the_controls_but_not_the_keys() {
    let desktop = speaking("ar_EG");
    let coil = desktop.launch(CROWDED);
    coil.keys("Right Right r");
    desktop.expect_scores(&[2]);
    let counter = coil.find(Role::Label, "2").bounds();
    assert!(counter.0 > desktop.window_size().0 as i32 / 2, "{counter:?}");
}

#[test]
fn the_start_hint_moves_out_of_the_way_of_the_food() {
    let desktop = Desktop::new();
    let coil = desktop.launch("");
    let food_row = |seed| Game::new(Rules::of(Mode::Classic), Seed(seed)).position().foods()[0].y;
    for (row, is_at_top) in [(0, false), (15, true), (0, false)] {
        let seed = (0..).find(|&seed| food_row(seed) == row).unwrap();
        assert!(desktop.coil(&format!("--seed {seed}")).status().unwrap().success());
        eventually(|| {
            let (_, top, _, height) =
                coil.find(Role::Label, "Press a direction key to start").bounds();
            let expected = if is_at_top { 50..200 } else { 480..660 };
            (height > 0 && expected.contains(&top)).then_some(()).ok_or(format!("at {top}"))
        });
    }
}

/// Orca reads a description only if it has been told that its widget has the focus.
#[test]
fn a_screen_reader_is_told_of_the_boards_focus_with_no_key_pressed() {
    let (desktop, context, is_told) =
        (Desktop::new(), MainContext::new(), Rc::new(Cell::new(false)));
    let on_state_changed = clone!(
        #[strong]
        is_told,
        move |signal: DBusSignalRef| {
            let [state, value] = [0, 1].map(|index| signal.parameters.child_value(index));
            is_told.set(is_told.get() || state.str() == Some("focused") && value.get() == Some(1));
        }
    );
    let (bus, events, flags) =
        (desktop.connection(), "org.a11y.atspi.Event.Object", DBusSignalFlags::NONE);
    let subscribe = || {
        bus.subscribe_to_signal(
            None,
            Some(events),
            Some("StateChanged"),
            None,
            None,
            flags,
            on_state_changed,
        )
    };
    let _subscription = context.with_thread_default(subscribe).unwrap();
    let _coil = desktop.launch("");
    eventually(|| {
        while context.iteration(false) {}
        is_told.get().then_some(()).ok_or("no event".into())
    });
}
