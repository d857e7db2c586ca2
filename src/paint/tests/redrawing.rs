use std::time::Duration;

use super::*;
use crate::game::{Arena, Direction, Edges, Mode, Rules, Seed, Size, Twist, picture};
use crate::paint::art;
use crate::paint::display_list::DisplayList;
use crate::paint::sprite_cache::rasterise;

const SPACE: (i32, i32) = (200, 200);
const SOLO: &str = "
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
    let whole = canvas.bounds();
    let mut screen: Vec<_> = canvas.rows(whole).map(<[u8]>::to_vec).collect();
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
            for rect in canvas.show(&next, &effects).unwrap() {
                for (row, pixels) in screen[rect.y as usize..].iter_mut().zip(canvas.rows(rect)) {
                    row[rect.x as usize * 4..][..pixels.len()].copy_from_slice(pixels);
                }
            }
            let fresh = Canvas::new(&next, &effects, day(), SPACE).unwrap();
            assert!(fresh.rows(whole).eq(&screen), "seed {seed}, turn {turn}, at {progress}");
            last = next;
        }
    }
}

fn rules(picture: &str, twists: &[Twist]) -> Rules {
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
        let mut canvas = canvas(&scene(&game, 1.0), day(), 1400);
        for _ in 0..4 {
            game.step();
            for progress in [0.3, 0.6, 1.0] {
                let redrawn =
                    canvas.show(&scene(&game, progress), &VisualEffects::default()).unwrap();
                assert!((2..=8).contains(&redrawn.len()), "{redrawn:?}");
            }
        }
        assert_eq!(canvas.show(&scene(&game, 1.0), &VisualEffects::default()).unwrap(), []);
    }
}

#[test]
fn a_composited_cell_looks_like_one_drawn_directly() {
    let mut game = Game::new(rules(SOLO, &Twist::ALL), Seed(1));
    for side in [12, 41, 150] {
        let mut sprites = SpriteCache::new(side, day());
        for step in 0..12 {
            steer_greedily(&mut game);
            game.step();
            let progress = f64::from(side * (step + 1) / 13) / f64::from(side);
            let (list, mut marks) =
                (DisplayList::new(scene(&game, progress), &VisualEffects::default()), vec![]);
            assert!(game.position().snake(0).is_alive());
            for cell in game.position().snake(0).cells() {
                list.read(cell, &mut marks);
                let draw = |cr: &_| art::cell(cr, day(), side.into(), &marks);
                let direct: Vec<_> = rasterise(side, side, draw).unwrap();
                let composited = cell_pixels(&mut sprites, &marks, side);
                let pairs = composited.as_flattened().iter().zip(direct.as_flattened());
                let worst = pairs.map(|(a, b)| a.abs_diff(*b)).max().unwrap();
                // No edge between black and white is out by as much as half a pixel.
                assert!(worst < 128, "{worst} at {side} px: {marks:?}");
            }
        }
    }
}
