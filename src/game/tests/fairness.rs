//! In these pictures, `~` is the floor that must come out as unfit for food.

mod brute_force;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;

const COMB: &str = "~#~#~# ~#~#~# ...... ..▶... ......";

fn with_goal(rules: Rules, goal: u32) -> Rules {
    let draft = LevelDraft::clone(rules.level().unwrap());
    let level = Level::new(LevelDraft { goal: goal.try_into().ok(), ..draft }).unwrap();
    Rules { arena: Arena::Level(Arc::new(level)), ..rules }
}

fn flipping(rules: Rules) -> Rules {
    Rules { twists: "flip".parse().unwrap(), ..rules }
}

fn unfit(rules: Rules) -> BTreeSet<Cell> {
    rules.for_new_game().level().unwrap().unfit.clone()
}

/// `hidden` are the unfit cells that a start or an exit covers.
#[track_caller]
fn assert_marks(picture: &str, hidden: &[(u8, u8)], adjust: impl Fn(Rules) -> Rules) {
    let rules = adjust(picture::rules(picture));
    let symbols = rules.size().cells().zip(picture.chars().filter(|it| !it.is_whitespace()));
    let drawn = symbols.filter(|&(_, symbol)| symbol == '~').map(|(cell, _)| cell);
    let expected = drawn.chain(hidden.iter().map(|&(x, y)| Cell::new(x, y))).collect();
    assert_eq!(unfit(rules), expected);
}

#[test]
fn dead_ends_are_unfit_unless_the_edges_open_them_or_eating_flips_the_snake() {
    assert_marks(COMB, &[], |rules| rules);
    assert_eq!(unfit(Rules { edges: Edges::Wrap, ..picture::rules(COMB) }), [].into());
    assert_eq!(unfit(flipping(picture::rules(COMB))), [].into());
    assert_marks("▶~.... ##.... ##.... ##....", &[(0, 0)], |rules| rules);
}

#[test]
fn of_two_rooms_with_no_way_back_the_larger_gets_the_food() {
    assert_marks("▶~~#... ~~~#... ~A~#.a. ~~~#...", &[(0, 0)], |rules| rules);
    assert_marks("▶...#~~ ....#~~ .A..#~a ....#~~", &[(6, 2)], |rules| rules);
    assert_marks("▶..#... .b.#.B. .A.#.a. ...#...", &[], |rules| rules);
}

#[test]
fn each_start_in_use_keeps_its_room() {
    let rooms = "▶...#.◀ ....#.. .A..#.a ....#..";
    assert_marks(rooms, &[], |rules| rules);
    assert_eq!(unfit(Rules { lineup: Lineup::SOLO, ..picture::rules(rooms) }).len(), 8);
}

#[test]
fn a_pocket_is_unfit_if_the_snake_outgrows_it_before_the_goal() {
    let pocket = "..▶..#~~~ .....~~~~ .....#~~~ .....####";
    // The longest loop in it has 8 cells, and the snake has 3 and the foods but the last.
    assert_eq!(unfit(with_goal(picture::rules(pocket), 6)), [].into());
    assert_marks(pocket, &[], |rules| with_goal(rules, 7));
    assert_marks("..▶..#~~ .....~~~ .....### .....###", &[], |rules| rules);
    assert_marks("..▶.#.... ......... ....#.... ....#....", &[], |rules| rules);
}

#[test]
fn a_flip_is_fatal_where_the_tail_has_no_way_back() {
    let corridor = "..▶...#a .A....#~ ......#~ ....b.#~ ......#B";
    assert_eq!(unfit(picture::rules(corridor)), [].into());
    assert_marks(corridor, &[], flipping);
}

#[test]
fn a_warp_is_a_way_out_but_never_into_a_dead_end() {
    let level = "..▶......? ........## ........## #######.## ~~~~~~~~##".replace("#.#", "#~#");
    assert_marks(&level, &[], |rules| rules);
    let rules = picture::rules(&level).for_new_game();
    for seed in 0..100 {
        let mut game = Game::new(rules.clone(), Seed(seed));
        play(&mut game, &[Right; 7]);
        assert!(game.position().snake(0).is_alive() && game.position().snake(0).head().y < 3);
    }
    assert_marks("▶..#... ...#.?. .A.#.a. ...#...", &[], |rules| rules);
}

#[test]
fn a_level_with_nowhere_to_live_plays_as_it_is_drawn() {
    let rules = picture::rules("..▶... #####. ...... ######");
    assert_eq!(rules.clone().for_new_game(), rules);
    assert!(!LevelReport::of(rules.level().unwrap()).survivable);
}

#[test]
fn marks_for_other_rules_are_replaced_and_are_no_part_of_the_selection() {
    let rules = picture::rules(COMB);
    let marked = rules.clone().for_new_game();
    assert_eq!(Selection::of(&marked), Selection::of(&rules));
    assert_eq!(unfit(flipping(marked)), [].into());
}

#[test]
fn a_snake_that_fills_the_fit_floor_wins_with_the_most_foods_that_are_reported() {
    let rules = picture::rules("~#~# ..▶. .##. ....");
    let max_foods = LevelReport::of(rules.level().unwrap()).max_foods;
    for seed in 0..20 {
        let mut game = Game::new(rules.clone().for_new_game(), Seed(seed));
        for _ in 0..10 {
            play(&mut game, &[Right, Down, Down, Left, Left, Left, Up, Up, Right, Right]);
        }
        let end = game.position();
        assert_eq!((end.outcome(), Some(end.eaten())), (Some(Outcome::Won), max_foods));
    }
}
