//! What must hold after every step of every game.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use super::picture::draw;
use super::*;

const MAZE: &str = "▶...#....? .A..#..b.. ....#...◀. .......... ▶..##...A. ...B....◀. ▶.......◀.";

prop_compose! {
    fn any_rules()(
        mode in select(&Mode::ALL[..]),
        (width, height) in (4..14usize, 4..14usize),
        in_maze in any::<bool>(),
        edges in select(&Edges::ALL[..]),
        foods in select(&[1, 2, 7, 100][..]),
        twists in subsequence(&Twist::ALL[..], 0..=Twist::ALL.len()),
        rivals in select(&[0, 0, 0, 1, 2, 5][..]),
    ) -> Rules {
        Rules {
            arena: if in_maze { game(MAZE).position().rules().arena.clone() } else { open(width, height) },
            edges,
            foods: FoodCount::clamped(foods),
            twists: twists.into_iter().collect(),
            lineup: Lineup::new(1, rivals, Strength::Easy).unwrap(),
            ..Rules::of(mode)
        }
    }
}

fn assert_every_cell_is_accounted_for(position: &Position) {
    let board = position.board();
    let mut expected = Grid::filled(board.size(), Content::NotFloor);
    board.floor().iter().for_each(|cell| expected[cell] = Content::Free);
    let mut put =
        |cell, content| assert_eq!(std::mem::replace(&mut expected[cell], content), Content::Free);
    position.foods().iter().for_each(|&cell| put(cell, Content::Item(Item::Food)));
    position.poisons().iter().for_each(|&cell| put(cell, Content::Item(Item::Poison)));
    position.bonus().iter().for_each(|bonus| put(bonus.cell, Content::Item(Item::Bonus)));
    position.rubble().iter().for_each(|&cell| put(cell, Content::Rubble));
    position.shed_skin().iter().for_each(|shed| put(shed.segment.cell, Content::ShedSkin));
    for (id, snake) in position.snakes().iter().enumerate() {
        for (index, cell) in
            snake.cells().enumerate().filter(|_| snake.is_alive() || !position.is_versus())
        {
            let content @ Content::Snake { snake: owner, serial } = position.content(cell) else {
                panic!("{cell:?}")
            };
            assert_eq!((usize::from(owner), snake.index_of(serial)), (id, index));
            put(cell, content);
        }
    }
    assert!(expected.iter().all(|(cell, &content)| position.content(cell) == content));
    let free =
        expected.iter().filter(|(_, content)| **content == Content::Free).map(|(cell, _)| cell);
    assert!(position.free().iter().eq(free));
    let hazards = board.floor().iter().filter(|&cell| position.content(cell).crash(1).is_some());
    assert_eq!(position.hazards().collect::<BTreeSet<_>>(), hazards.collect());
    assert_eq!(position.free().iter().count(), position.free().len());
    assert!(
        position.foods().len() == position.rules().foods_on_board() || position.free().is_empty()
    );
    let ends: BTreeSet<_> = position.tunnels().iter().flat_map(|tunnel| tunnel.ends).collect();
    let has_tunnels = position.rules().twists.contains(Twist::Tunnels);
    assert_eq!(ends.len(), if has_tunnels { position.foods().len() / 2 * 2 } else { 0 });
    assert!(ends.iter().all(|end| position.foods().contains(end)));
}

fn assert_bodies_are_unbroken(position: &Position) {
    for snake in position.snakes() {
        for (ahead, behind) in snake.segments().zip(snake.segments().skip(1)) {
            assert_eq!(ahead.to_tail, behind.to_head.opposite());
            if position.board().is_open() && !position.rules().twists.contains(Twist::Tunnels) {
                assert_eq!(
                    position.board().neighbour(behind.cell, behind.to_head),
                    Some(ahead.cell)
                );
            }
        }
    }
}

fn assert_rubble_cuts_nothing_off(position: &Position) {
    let board = position.board();
    let mut reached = CellSet::empty(board.size());
    let passable = |cell: &Cell| position.content(*cell) != Content::Rubble;
    reached.flood(vec![position.snake(0).head()].into_iter().filter(passable).collect(), |cell| {
        board.exits(cell).filter(passable)
    });
    assert!(reached.is_empty() || reached.len() + position.rubble().len() == board.floor().len());
    let fed =
        (0..position.snakes().len()).filter(|&snake| position.meal(snake) == Some(Item::Food));
    for snake in fed.map(|snake| position.snake(snake)).filter(|snake| snake.eaten % 2 == 0) {
        let just_ahead = board.step(snake.head(), snake.heading()).cell();
        let is_new = !position.is_versus() && position.rubble().len() as u32 == snake.eaten / 2;
        assert!(!is_new || just_ahead != position.rubble().last().copied());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_step_keeps_the_invariants_and_replays_alike(rules in any_rules(), seed in any::<u64>()) {
        let (record, played) = record_greedily(rules, seed, 300);
        let replayed = record.replay_with(|game| {
            assert_every_cell_is_accounted_for(game.position());
            assert_bodies_are_unbroken(game.position());
            assert_rubble_cuts_nothing_off(game.position());
        }).unwrap();
        prop_assert_eq!(draw(replayed.position()), draw(played.position()));
        prop_assert_eq!(replayed.position().snakes(), played.position().snakes());
    }
}
