//! Positions from short games, to choose modes and themes by.

use crate::game::{Arena, Direction, Game, Position, Rules, Seed, Size};

/// Cells any smaller would not read in a thumbnail.
const MAX_COLUMNS: usize = 15;
const MAX_STEPS: usize = 400;
/// Any seed would do; with this one, every picture has its snake and food in plain view.
const SEED: Seed = Seed(11);

/// A moment of a game by these rules, on a smaller board, once the snake has grown a little.
pub fn sample(mut rules: Rules) -> Position {
    if rules.level().is_some() {
        return Game::new(rules, SEED).position().clone();
    }
    let columns = (usize::from(rules.size().width()) / 2).clamp(8, MAX_COLUMNS);
    rules.arena = Arena::Open(Size::clamped(columns, columns * 3 / 4));
    let mut game = Game::new(rules, SEED);
    let mut shown = game.position().clone();
    for _ in 0..MAX_STEPS {
        if shown.is_versus() || shown.snake(0).length() >= columns && shown.meal(0).is_none() {
            break;
        }
        game.steer(0, towards_food(&shown));
        game.step();
        if game.position().outcome().is_some() {
            break;
        }
        shown = game.position().clone();
    }
    shown
}

/// The real bots would take longer to think than the dialog may take to open.
fn towards_food(position: &Position) -> Direction {
    let (board, snake) = (position.board(), position.snake(0));
    let food = position.nearest_food(snake.head()).unwrap_or(snake.head());
    let cost = |&way: &Direction| {
        (
            position.is_fatal(0, way),
            board.neighbour(snake.head(), way).map(|next| board.distance(next, food)),
        )
    };
    snake.heading().choices().into_iter().min_by_key(cost).unwrap_or(snake.heading())
}
