use std::time::Duration;

use itertools::Itertools;

use super::*;
use crate::game::{Arena, Direction, Edges, Mode, Rules, Seed, Size, Twist, picture};
use crate::paint::display_list::DisplayList;

const SPACE: (i32, i32) = (200, 200);
pub(super) const SOLO: &str = "
    ......#.....
    .>>▶..#.AA..
    ........AA..
    .B..*.....?.
    .......###..
    .AA..C.#.#..
    .AA....###.B
    ....c...*...";

/// Plays as a window would, and now and then as a fast autopilot or a seek would. After each
/// frame, a copy that took only the redrawn areas must equal a full redraw.
fn assert_no_stale_pixels(rules: &Rules, seed: u64) {
    let (mut game, mut ghost) =
        (Game::new(rules.clone(), Seed(seed)), Game::new(rules.clone(), Seed(99)));
    let mut earlier = game.clone();
    let (mut last, mut effects, mut now) =
        (scene(&game, 1.0), VisualEffects::default(), Duration::ZERO);
    let mut canvas = Canvas::new(&last, &effects, day(), SPACE).unwrap();
    let mut screen: Vec<_> = canvas.tiles().iter().map(colours).collect();
    for turn in 1..70 {
        if turn % 30 == 0 {
            std::mem::swap(&mut game, &mut earlier);
        }
        for _ in 0..if turn % 17 == 0 { 25 } else { 1 } {
            for game in [&mut game, &mut ghost] {
                steer_greedily(game);
                game.step();
            }
        }
        let mut ahead = game.clone();
        let plan = |_| {
            steer_greedily(&mut ahead);
            ahead.step();
            ahead.position().snake(0).head()
        };
        let ghost = Some(Arc::new(ghost.position().clone()));
        let step = Scene { ghost, route: (0..6).map(plan).collect(), ..scene(&game, 0.0) };
        for (progress, gaze) in [(0.2, None), (0.6, Some(Direction::Up)), (1.0, None)] {
            let next = Scene { progress, gaze: [gaze; 6], ..step.clone() };
            now += Duration::from_millis(45);
            effects.advance(now);
            effects.observe(&last, &next);
            for index in canvas.show(&next, &effects).unwrap() {
                screen[index] = colours(&canvas.tiles()[index]);
            }
            let fresh = Canvas::new(&next, &effects, day(), SPACE).unwrap();
            let fresh: Vec<_> = fresh.tiles().iter().map(colours).collect();
            assert!(fresh == screen, "seed {seed}, turn {turn}, at {progress}");
            last = next;
        }
    }
}

pub(super) fn rules(picture: &str, twists: &[Twist]) -> Rules {
    let rules = picture::game(picture).position().rules().clone();
    Rules { edges: Edges::Wrap, twists: twists.iter().copied().collect(), ..rules }
}

#[test]
fn partial_redraws_equal_whole_ones_with_each_twist() {
    for (seed, twist) in (0..).zip(Twist::ALL) {
        assert_no_stale_pixels(&rules(SOLO, &[twist]), seed);
    }
}

#[test]
fn partial_redraws_equal_whole_ones_in_versus() {
    let crowded = SOLO.replace("....c...*...", "▲.▲.c.▲.*.▲▲");
    assert_no_stale_pixels(&rules(&crowded, &Twist::ALL), 1);
    assert_no_stale_pixels(&rules(&crowded, &[]), 2);
}

#[test]
fn partial_redraws_equal_whole_ones_through_a_crash_and_a_win() {
    let tiny = Rules { arena: Arena::Open(Size::new(4, 4).unwrap()), ..Rules::of(Mode::Feast) };
    assert_no_stale_pixels(&tiny, 1);
    let mut level = (***rules(SOLO, &[]).level().unwrap()).clone();
    level.goal = 3.try_into().ok();
    let level = Arc::new(crate::game::Level::new(level).unwrap());
    assert_no_stale_pixels(&Rules::of(Mode::Classic).on_level(level), 1);
}

#[test]
fn a_frame_redraws_a_few_cells_at_any_length() {
    for length in [3, 120] {
        let row = format!("{:.<127}*", ">".repeat(length) + "▶");
        let mut game =
            picture::game(&[row, ".".repeat(128), ".".repeat(128), ".".repeat(128)].join(" "));
        let mut list = DisplayList::new(scene(&game, 1.0), &VisualEffects::default());
        for _ in 0..4 {
            game.step();
            for progress in [0.3, 0.6, 1.0] {
                let redrawn = list.update(scene(&game, progress), &VisualEffects::default());
                assert!((2..=8).contains(&redrawn.len()), "{redrawn:?}");
            }
        }
        assert_eq!(list.update(scene(&game, 1.0), &VisualEffects::default()), []);
    }
}

#[test]
fn tiles_cover_each_pixel_once() {
    for (columns, rows) in [(4, 4), (21, 17), (128, 5), (127, 128)] {
        let arena = Arena::Open(Size::new(columns, rows).unwrap());
        let game = Game::new(Rules { arena, ..Rules::of(Mode::Classic) }, Seed(1));
        for side in [1, 333, 700] {
            let canvas = canvas(&scene(&game, 1.0), day(), side);
            let whole = canvas.bounds();
            let mut covers = vec![0; (whole.width * whole.height) as usize];
            for &Tile { bounds: Rect { x, y, width, height }, .. } in canvas.tiles() {
                for (y, x) in (y..y + height).cartesian_product(x..x + width) {
                    covers[(y * whole.width + x) as usize] += 1;
                }
            }
            assert!(covers.iter().all(|&count| count == 1), "{columns}×{rows} in {side}");
        }
    }
}
