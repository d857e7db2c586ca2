use std::collections::HashMap;

use super::*;
use crate::game::picture::{draw, rules};

fn review(record: &Record) -> Review {
    Review::of(Playback::new(record.clone()).unwrap())
}

/// Plays from a game that no record leads to, and reviews that.
fn review_of(mut game: Game, moves: &[Direction]) -> Review {
    let mut record = Record::new(game.position().rules().clone(), game.seed());
    let mut checkpoints = Checkpoints::default();
    checkpoints.observe(&game);
    for &direction in moves {
        game.steer(0, direction);
        record.step(&mut game);
    }
    assert_eq!(game.position().outcome(), Some(Outcome::Crashed));
    Review::of(Playback::from_parts(record.into(), checkpoints, game))
}

/// The step, the mistake and the rescue.
fn answer(review: Review) -> Option<(u32, Option<Direction>, Vec<Direction>)> {
    assert!(review.is_exact);
    review.last_chance.map(|chance| (chance.step(), chance.mistake, chance.rescue))
}

/// By trying every move, with no notion of safety: whether the snake can win or repeat a position.
fn can_live(game: &Game, on_path: &mut HashMap<(String, Option<u32>), bool>) -> bool {
    let position = game.position();
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Won;
    }
    let skin = position.shed_skin().iter().map(|it| it.crumbles_at - position.steps());
    let (skin, eaten) = (skin.collect::<Vec<_>>(), position.eaten());
    let has_mice = position.rules().twists.contains(Twist::Mice);
    let mice = has_mice.then(|| (position.steps() % 2, position.foods()));
    let picture = format!("{} {:?} {skin:?} {eaten} {mice:?}", draw(position), position.poisons());
    let key = (picture, position.bonus().map(|bonus| bonus.steps_left));
    if let Some(&is_on_path) = on_path.get(&key) {
        return is_on_path;
    }
    on_path.insert(key.clone(), true);
    let lives = position.snake(0).heading().choices().into_iter().any(|direction| {
        let mut next = game.clone();
        next.step_without_new_items(direction);
        can_live(&next, on_path)
    });
    on_path.insert(key, false);
    lives
}

#[test]
fn it_agrees_with_an_exhaustive_search_on_small_boards() {
    let boards = [
        "..... .>▶.. ..... .....",
        "...... .>▶... ...... ...... ......",
        ".....#. .>▶..#. ..#.... ..#.##. .......",
        "A..... .>▶... ..##.. ...... .....A",
        "A..#.. .>▶... ...#.. ,,.#a. ,,....",
    ];
    let (mut reviewed, mut far_back) = (0, 0);
    for (board, seed) in itertools::iproduct!(boards, 0..256) {
        let twists = Twist::ALL.into_iter().filter(|&twist| seed >> twist as u8 & 1 == 1).collect();
        let edges = if seed % 5 < 3 { Edges::Solid } else { Edges::Wrap };
        let foods = FoodCount::clamped(1 + seed as u8 % 3);
        let (record, end) =
            record_greedily(Rules { twists, edges, foods, ..rules(board) }, seed, 400);
        if end.position().outcome() != Some(Outcome::Crashed) {
            continue;
        }
        let mut games = Vec::new();
        record.replay_with(|game| games.push(game.clone())).unwrap();
        let expected = games.iter().rposition(|game| can_live(game, &mut HashMap::new()));
        let found = answer(review(&record));
        assert_eq!(found.as_ref().map(|it| it.0 as usize), expected, "{board}, seed {seed}");

        let Some((step, mistake, rescue)) = found else { continue };
        let mut game = games[step as usize].clone();
        let mut mistaken = game.clone();
        play(&mut mistaken, &[mistake.unwrap_or(rescue[0])]);
        assert_ne!(mistake, Some(rescue[0]));
        assert_eq!(draw(mistaken.position()), draw(games[step as usize + 1].position()));
        rescue.iter().for_each(|&direction| game.step_without_new_items(direction));
        assert!(can_live(&game, &mut HashMap::new()), "{board}, seed {seed}");
        (reviewed, far_back) = (reviewed + 1, far_back + u32::from(record.steps - step > 3));
    }
    assert!(reviewed > 400 && far_back > 50, "{reviewed}, {far_back}");
}

#[test]
fn a_snake_in_the_open_had_its_last_chance_in_the_last_step() {
    let review = review_of(game("*... ##.# >>▶. ...."), &[Right, Right]);
    assert_eq!(answer(review), Some((1, Some(Right), vec![Down])));
}

#[test]
fn a_dead_end_is_lost_from_its_mouth_on_even_for_a_snake_of_one_cell() {
    for picture in ["*..### >▶.... ...### ######", "*..### .▶.... ...### ######"] {
        let (step, mistake, _) = answer(review_of(game(picture), &[Right; 5])).unwrap();
        assert_eq!((step, mistake), (1, Some(Right)));
    }
}

#[test]
fn a_pocket_saves_the_snake_only_if_it_has_room_until_the_body_opens() {
    // The pocket has five more cells, so the cell above it must be free by the sixth step.
    let crash = |top: &str| {
        let picture = format!("{top} v<<<<<<#### v...####### v▲..####### >^#########");
        answer(review_of(game(&picture), &[Up, Up]))
    };
    let (step, _, rescue) = crash("######v<###").unwrap();
    assert_eq!((step, rescue.len()), (1, 4));
    assert_eq!(crash("######v<<##"), None);
}

#[test]
fn a_run_with_no_way_round_had_no_chance() {
    assert_eq!(answer(review_of(game("#### >▶.. #### ####"), &[Right; 3])), None);
}

#[test]
fn a_flip_or_the_goal_is_a_way_out_of_a_dead_end() {
    const DEAD_END: &str = "...##.# ..>>▶.* ...#### #######";
    let crash = |game| answer(review_of(game, &[Right, Up, Up]));
    assert_eq!(crash(game(DEAD_END)), None);
    let flip = game_with(DEAD_END, |rules| rules.twists = Twists::from_iter([Twist::Flip]));
    assert!(
        crash(flip)
            .is_some_and(|(step, _, rescue)| step == 1 && rescue.starts_with(&[Right, Left]))
    );
    let with_goal = game_with(DEAD_END, |rules| {
        let draft = LevelDraft { goal: 1.try_into().ok(), ..(***rules.level().unwrap()).clone() };
        rules.arena = Arena::Level(Level::new(draft).unwrap().into());
    });
    assert_eq!(crash(with_goal), Some((1, Some(Up), vec![Right])));
}

#[test]
fn an_escape_goes_on_after_the_tail_and_never_crashes() {
    for seed in 0..20 {
        let (record, _) = record_greedily(Rules::of(Mode::Classic), seed, u32::MAX);
        let chance = review(&record).last_chance.unwrap();
        let (mut game, escape) = (chance.game.clone(), chance.escape(200));
        assert_eq!(escape.len(), chance.rescue.len() + 200);
        for (direction, cell) in escape {
            game.step_without_new_items(direction);
            assert_eq!((game.position().snake(0).head(), crashes(&game)), (cell, vec![None]));
        }
    }
}

#[test]
fn a_warp_that_may_lead_out_is_never_called_lost() {
    // Every cell that the warp can lead to is a dead end.
    let review = review_of(game("###.# >>▶.? ##### #####"), &[Right, Up, Up]);
    assert!(!review.is_exact && review.last_chance.is_none());
}

#[test]
fn a_search_that_is_cut_short_says_so_and_claims_only_what_is_true() {
    let mut cut_short = 0;
    for (seed, max_work) in itertools::iproduct!(0..30, [0, 100, 500, 3000]) {
        let (record, _) = record_greedily(Rules::of(Mode::Classic), seed, u32::MAX);
        let last_chance = review(&record).last_chance.unwrap().step();
        let Review { last_chance: found, is_exact } =
            Review::within(Playback::new(record).unwrap(), max_work);
        let Some(LastChance { mut game, rescue, .. }) = found else { panic!("seed {seed}") };
        let step = game.position().steps();
        assert!(step == last_chance || step < last_chance && !is_exact, "seed {seed}");
        rescue.iter().for_each(|&direction| game.step_without_new_items(direction));
        assert_eq!(crashes(&game), [None]);
        cut_short += u32::from(step < last_chance);
    }
    assert!(cut_short > 10, "{cut_short}");
}

#[test]
fn a_gentle_snake_goes_back_to_where_the_way_out_survives_new_food() {
    let survives = |chance: LastChance| {
        let mut game = chance.game;
        play(&mut game, &chance.rescue);
        can_live(&game, &mut HashMap::new())
    };
    let rules =
        Rules { arena: open(5, 5), foods: FoodCount::clamped(4), ..Rules::of(Mode::Classic) };
    let rules = Rules { twists: Twists::from_iter([Twist::Flip]), ..rules };
    let mut spoilt = 0;
    for seed in 0..400 {
        let (mut record, end) = record_greedily(rules.clone(), seed, 1000);
        if end.position().outcome() == Some(Outcome::Crashed) {
            spoilt += u32::from(!survives(review(&record).last_chance.unwrap()));
            record.rules.gentle = true;
            assert!(survives(review(&record).last_chance.unwrap()), "seed {seed}");
        }
    }
    assert!(spoilt > 0);
}

#[test]
fn a_warp_with_nowhere_to_lead_is_fatal() {
    assert!(game(">▶?# **## #### ####").position().is_fatal(0, Right));
    assert!(!game(">▶?# *.## #### ####").position().is_fatal(0, Right));
}
