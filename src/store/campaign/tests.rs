use std::collections::BTreeSet;
use std::iter;

use super::*;
use crate::game::{
    Board, Cell, CellSet, Destination, Direction, Game, Lineup, Mode, Rules, Seed, Start, Strength,
    Tile,
};

/// Two thirds of a second at classic speed.
const CLEAR_FROM_A_START: usize = 5;
const CLEAR_FROM_A_PORTAL: usize = 2;

fn rules(level: &Arc<Level>) -> Rules {
    Rules::of(Mode::Classic).on_level(Arc::clone(level))
}

/// The rules with a snake on each start.
fn crowded(level: &Arc<Level>) -> Rules {
    Rules {
        lineup: Lineup::new(1, level.starts.len() as u8 - 1, Strength::Easy).unwrap(),
        ..rules(level)
    }
}

fn has_room_ahead(board: &Board, Start { head, heading }: Start, cells: usize) -> bool {
    iter::successors(Some(head), |&cell| board.step(cell, heading).cell()).nth(cells).is_some()
}

/// How many cells can be reached from `from` while `shut` is taken.
fn reach(board: &Board, from: Cell, shut: Option<Cell>) -> usize {
    let open_exits = |cell| board.exits(cell).filter(|&exit| Some(exit) != shut);
    CellSet::empty(board.size()).flood(vec![from], open_exits).len()
}

#[test]
fn each_level_has_a_name_of_its_own_a_goal_and_stars() {
    let names: BTreeSet<_> = levels().iter().map(|level| level.name.as_str()).collect();
    assert_eq!(names.len(), 24);
    for level in levels() {
        assert!(!level.name.is_empty() && level.goal.is_some() && level.stars.is_some());
    }
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/levels")).unwrap();
    assert_eq!(files.count(), FILES.len(), "a file is not in the list");
}

#[test]
fn every_level_over_many_seeds_starts_on_free_cells_with_food_in_reach() {
    for rules in levels().iter().flat_map(|level| [rules(level), crowded(level)]) {
        let (level, board) = (rules.level().unwrap(), Board::new(&rules));
        let mut in_reach = CellSet::empty(board.size());
        in_reach.flood(vec![level.starts[0].head], |cell| board.exits(cell));
        for seed in 0..100 {
            let game = Game::new(rules.clone(), Seed(seed));
            let (snakes, foods) = (game.position().snakes(), game.position().foods());
            let bodies = snakes.iter().flat_map(|snake| snake.cells());
            let taken: BTreeSet<_> = bodies.chain(foods.iter().copied()).collect();
            assert_eq!(taken.len(), 3 * snakes.len() + level.foods.get(), "{}", level.name);
            assert!(taken.iter().all(|&cell| in_reach.contains(cell)), "{}", level.name);
        }
    }
}

#[test]
fn no_level_has_floor_that_is_unfit_for_food() {
    for rules in levels().iter().flat_map(|level| [rules(level), crowded(level)]) {
        let level = rules.level().unwrap();
        assert_eq!(
            rules.clone().for_new_game().level().unwrap().unfit,
            [].into(),
            "{}",
            level.name
        );
    }
}

#[test]
fn starts_and_portals_leave_time_to_react() {
    for level in levels() {
        let board = Board::new(&rules(level));
        for &start in &level.starts {
            assert!(has_room_ahead(&board, start, CLEAR_FROM_A_START), "{} {start:?}", level.name);
        }
        for (cell, heading) in
            board.floor().iter().flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
        {
            if board
                .neighbour(cell, heading)
                .is_some_and(|next| matches!(board.tile(next), Tile::Portal(_)))
            {
                let is_fair = matches!(board.step(cell, heading), Destination::Cell(head)
                    if has_room_ahead(&board, Start { head, heading }, CLEAR_FROM_A_PORTAL));
                assert!(is_fair, "{} {cell:?} {heading}", level.name);
            }
        }
    }
}

/// A snake that enters a place through its only door cannot leave while it lies in that door.
#[test]
fn no_ground_is_sealed_off_or_behind_a_single_cell() {
    for level in levels() {
        let (board, head) = (Board::new(&rules(level)), level.starts[0].head);
        let ground = level.tiles.iter().filter(|(_, tile)| tile.is_ground()).count();
        for cell in board.floor().iter() {
            assert_eq!(reach(&board, cell, None), ground, "{} from {cell:?}", level.name);
            // A one-way portal has but one exit, and the way back is elsewhere.
            if cell != head && board.tile(cell) == Tile::Floor {
                assert_eq!(reach(&board, head, Some(cell)), ground - 1, "{} {cell:?}", level.name);
            }
        }
    }
}

/// Starts come in pairs, each of which sees the level as the other does, turned half round.
#[test]
fn levels_for_versus_favour_neither_of_a_pair() {
    let versus: Vec<_> = levels().iter().filter(|level| level.starts.len() > 1).collect();
    assert!(versus.iter().filter(|level| level.starts.len() >= 4).count() >= 12);
    for level in versus {
        let size = level.size();
        let turned = |cell: Cell| Cell::new(size.width() - 1 - cell.x, size.height() - 1 - cell.y);
        for pair in level.starts.chunks(2) {
            let twin = Start { head: turned(pair[0].head), heading: pair[0].heading.opposite() };
            assert_eq!(pair[1], twin, "{}", level.name);
        }
        let is_wall = |cell| level.tiles[cell] == Tile::Wall;
        assert!(size.cells().all(|cell| is_wall(cell) == is_wall(turned(cell))), "{}", level.name);
    }
}
