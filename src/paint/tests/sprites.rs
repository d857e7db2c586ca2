use std::collections::HashSet;
use std::time::Duration;

use super::redrawing::{SOLO, rules};
use super::*;
use crate::game::{Light, Seed, Twist};
use crate::paint::art;
use crate::paint::display_list::DisplayList;

/// The marks of each cell that changes in a match of five snakes with every twist.
fn cells_of_a_match(steps: u32, frames: u32) -> Vec<Vec<Mark>> {
    let crowded = SOLO.replace("....c...*...", "▲.▲.c.▲.*.▲.");
    let mut game = Game::new(rules(&crowded, &Twist::ALL), Seed(1));
    let mut effects = VisualEffects::default();
    let mut list = DisplayList::new(scene(&game, 1.0), &effects);
    let (mut cells, mut seen, mut marks) = (Vec::new(), HashSet::new(), Vec::new());
    for step in 0..steps {
        steer_greedily(&mut game);
        game.step();
        for frame in 1..=frames {
            let next = scene(&game, f64::from(frame) / f64::from(frames));
            effects.advance(Duration::from_millis(130) * (step * frames + frame) / frames);
            effects.observe(list.scene(), &next);
            for cell in list.update(next, &effects) {
                list.read(cell, &mut marks);
                cells.extend(seen.insert(marks.clone()).then(|| marks.clone()));
            }
        }
    }
    cells
}

#[test]
fn a_cell_painted_from_sprites_looks_like_one_drawn_directly() {
    let cells = cells_of_a_match(24, 3);
    assert!(cells.len() > 500, "{}", cells.len());
    for side in [8, 13, 40, 91] {
        let mut sprites = SpriteCache::new(side, day());
        for marks in &cells {
            let direct = drawing(side, side, |cr| art::cell(cr, day(), side.into(), marks));
            let pairs = painted(&mut sprites, marks, side).into_iter().zip(colours(&direct));
            let channels = pairs.flat_map(|(a, b)| a.bytes().into_iter().zip(b.bytes()));
            let worst = channels.map(|(a, b)| a.abs_diff(b)).max().unwrap();
            // No edge between black and white is out by as much as half a pixel.
            assert!(worst < 128, "{worst} at {side} px: {marks:?}");
        }
    }
}

#[test]
fn a_cell_is_the_same_whatever_was_cached_before_it() {
    let cells = cells_of_a_match(12, 3);
    let mut shared = SpriteCache::new(33, day());
    for marks in &cells {
        let alone = painted(&mut SpriteCache::new(33, day()), marks, 33);
        assert!(painted(&mut shared, marks, 33) == alone, "{marks:?}");
    }
}

#[test]
fn less_light_makes_a_cell_darker() {
    let mut sprites = SpriteCache::new(20, day());
    let greens =
        [Light::Dark, Light::Remembered, Light::Faint, Light::Dim, Light::Full].map(|it| {
            let marks: Vec<_> =
                [Mark::Floor { odd: false }].into_iter().chain(Mark::darkness(it)).collect();
            painted(&mut sprites, &marks, 20)[0].bytes()[1]
        });
    assert!(greens.is_sorted_by(|a, b| a < b), "{greens:?}");
}
