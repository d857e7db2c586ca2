use std::time::Duration;

use super::*;
use crate::game::{Direction, Edges, FoodCount, Rules, Twist, picture};

fn picture_of(scene: &Scene) -> Vec<Colour> {
    canvas_colours(&canvas(scene, day(), 200))
}

fn shows(game: &Game, progress: f64, cell: Cell, colour: Colour) -> bool {
    cell_colours(&canvas(&scene(game, progress), day(), 300), cell).contains(&colour)
}

fn is_bare(game: &Game, progress: f64, cell: Cell) -> bool {
    let colours = cell_colours(&canvas(&scene(game, progress), day(), 300), cell);
    colours.iter().all(|colour| day().floor.contains(colour))
}

#[test]
fn a_step_begins_where_the_last_one_ended() {
    use Direction::{Down, Right, Up};
    let mut game = picture::game_with(
        ".......A
         >>>>>▶..
         .......*
         .....A..
         ........",
        |rules| rules.edges = Edges::Wrap,
    );
    // Round corners, through the portal and across two edges.
    for way in [Down, Down, Right, Up, Up, Right, Right] {
        let before = picture_of(&scene(&game, 1.0));
        game.steer(0, way);
        game.step();
        assert!(game.position().snake(0).is_alive());
        let after = picture_of(&scene(&game, 0.0));
        let is_floor = |colour| day().floor.contains(colour);
        // The tongue may jump; a body that did would take hundreds of pixels with it.
        let jumped = before.iter().zip(&after).filter(|(a, b)| is_floor(a) != is_floor(b)).count();
        assert!(jumped < 50, "{jumped} pixels, going {way}");
    }
}

#[test]
fn a_head_is_on_both_sides_of_an_edge_that_it_crosses() {
    let mut game = picture::game_with("...* ...▶ .... ....", |rules| rules.edges = Edges::Wrap);
    game.step();
    let skin = day().skins[0].fill;
    assert!(shows(&game, 0.5, Cell::new(3, 1), skin) && shows(&game, 0.5, Cell::new(0, 1), skin));
    assert!(is_bare(&game, 1.0, Cell::new(3, 1)));
}

#[test]
fn food_stays_until_the_mouth_reaches_it() {
    let mut game = picture::game(".... >▶*. .... ....");
    game.step();
    assert!(shows(&game, 0.0, Cell::new(2, 1), day().food.fill));
    assert!(!shows(&game, 1.0, Cell::new(2, 1), day().food.shade));
}

#[test]
fn food_that_waited_for_room_grows_in_like_any_other() {
    // Two snakes chase their tails. The third crashes, which frees cells for the second food.
    let two_foods = |rules: &mut Rules| rules.foods = FoodCount::clamped(2);
    let mut game = picture::game_with(">v>v ▲<▲< >>>▶ ###*", two_foods);
    assert!(game.position().free().is_empty());
    game.step();
    let &[old, new] = game.position().foods() else { panic!("no food was placed") };
    let has_food = |progress, cell| shows(&game, progress, cell, day().food.fill);
    assert!(has_food(0.0, old) && !has_food(0.0, new) && has_food(1.0, new));
}

#[test]
fn a_crash_shows_after_a_skip_from_an_earlier_round() {
    let mut game = picture::game("...▶ ▶... .... ...*");
    game.step();
    let before = scene(&game, 1.0);
    assert!(!game.position().snake(0).is_alive());
    game.step();
    while game.position().snake(0).is_alive() {
        game.step();
    }
    let mut effects = VisualEffects::default();
    effects.observe(&before, &scene(&game, 0.0));
    effects.advance(Duration::from_millis(50));
    assert!(effects.bump(0) > 0.0);
}

#[test]
fn a_flip_moves_the_eyes_to_the_other_end_half_way_through() {
    let flip = |rules: &mut Rules| rules.twists = [Twist::Flip].into_iter().collect();
    let mut game = picture::game_with("...... .>>▶*. ...... ......", flip);
    game.step();
    let has_eyes = |progress, x| shows(&game, progress, Cell::new(x, 1), day().light);
    assert!(has_eyes(0.45, 4) && !has_eyes(0.45, 1));
    assert!(has_eyes(0.55, 1) && !has_eyes(0.55, 4));
}

#[test]
fn a_queued_turn_shows_at_once_wherever_the_food_is() {
    for picture in [".*.. >▶.. .... ....", "*... >▶.. .... ....", ".... >▶.. .... ...*"] {
        let still = scene(&picture::game(picture), 1.0);
        let turning = Scene { gaze: [Some(Direction::Up); 6], ..still.clone() };
        assert_ne!(picture_of(&still), picture_of(&turning));
    }
}

#[test]
fn a_crashed_snake_keeps_all_its_cells() {
    let mut game = picture::game("..... >>>>▶ ..... *....");
    game.step();
    assert!((0..5).all(|x| shows(&game, 0.0, Cell::new(x, 1), day().skins[0].fill)));
}

#[test]
fn a_dead_rival_fades_away() {
    let mut game = picture::game("▶......... ▶........* .......>>▶ ..........");
    let body = Cell::new(8, 2);
    game.step();
    assert!(!is_bare(&game, 0.0, body) && !shows(&game, 0.0, body, day().skins[2].fill));
    (0..5).for_each(|_| game.step());
    assert!(is_bare(&game, 0.0, body));
}

#[test]
fn eating_crashing_and_winning_each_have_an_effect_that_ends() {
    for (picture, has_effect) in [
        (".... >▶.. .... ...*", false),
        (".... >▶*. .... ....", true),
        (".... ..>▶ .... ...*", true),
        (">>>v v<<< >>>v *◀<<", true),
    ] {
        let mut game = picture::game(picture);
        let before = scene(&game, 1.0);
        game.step();
        let after = scene(&game, 1.0);
        let mut effects = VisualEffects::default();
        effects.observe(&before, &after);
        effects.advance(Duration::from_millis(200));
        let mut canvas = canvas(&after, day(), 200);
        assert_eq!(!canvas.show(&after, &effects).unwrap().is_empty(), has_effect, "{picture}");

        let mut rewound = effects.clone();
        rewound.observe(&after, &before);
        effects.advance(Duration::from_secs(3));
        effects.observe(&after, &after);
        assert!(!effects.are_running() && !rewound.are_running());
    }
}

#[test]
fn a_crash_is_marked_on_the_cell_that_was_hit() {
    let mut game = picture::game(".... >▶#. .... ...*");
    let is_marked = |game: &Game| shows(game, 1.0, Cell::new(2, 1), day().food.fill);
    assert!(!is_marked(&game));
    game.step();
    assert!(is_marked(&game));
}

#[test]
fn arrows_show_the_free_directions_but_for_the_mistake() {
    let still = scene(&picture::game(".... >▶#. .... ...*"), 1.0);
    let scene = Scene { mistake: Some(Direction::Up), shows_free_directions: true, ..still };
    let canvas = canvas(&scene, day(), 300);
    let arrow = |x, y| {
        let colours = cell_colours(&canvas, Cell::new(x, y));
        [day().leaf, day().food.fill].map(|colour| colours.contains(&colour))
    };
    assert_eq!([arrow(1, 0), arrow(2, 1), arrow(1, 2)], [[false, true], [false; 2], [true, false]]);
}

#[test]
fn each_nudge_moves_the_head_for_a_moment() {
    let before = scene(&picture::game(".... >▶#. .... ...*"), 1.0);
    let (after, mut effects) = (Scene { nudges: 1, ..before.clone() }, VisualEffects::default());
    effects.observe(&before, &after);
    effects.advance(Duration::from_millis(100));
    assert!(effects.bump(0) < 0.0);
    effects.advance(Duration::from_secs(1));
    effects.observe(&after, &after);
    assert!(!effects.are_running());
}
