mod events;
mod fairness;
mod food;
mod invariants;
mod mice;
mod modes;
mod moult;
mod movement;
mod night;
mod portals;
mod records;
mod review;
mod rubble;
mod tunnels;
mod twists;
mod versus;

use super::picture::{assert_shows, game, game_with};
use super::*;
use Direction::{Down, Left, Right, Up};

/// Steps once for each direction, steering the first snake.
fn play(game: &mut Game, directions: &[Direction]) {
    for &direction in directions {
        game.steer(0, direction);
        game.step();
    }
}

fn crashes(game: &Game) -> Vec<Option<Crash>> {
    game.position().snakes().iter().map(Snake::crash).collect()
}

fn open(width: usize, height: usize) -> Arena {
    Arena::Open(Size::new(width, height).unwrap())
}

/// Steers every snake to the nearest food by a step that is not fatal, with some noise.
fn steer_greedily(game: &mut Game, rng: &mut SeededRng) {
    for index in 0..game.position().snakes().len() {
        let position = game.position();
        let snake = position.snake(index);
        let food = position.nearest_food(snake.head()).unwrap_or(snake.head());
        let best = snake.heading().choices().into_iter().min_by_key(|&direction| {
            let to = position.board().step(snake.head(), direction).cell().unwrap_or(snake.head());
            (
                position.is_fatal(index, direction),
                position.board().distance(to, food) as usize + rng.below(3),
            )
        });
        game.steer(index, best.unwrap());
    }
}

fn record_greedily(rules: Rules, seed: u64, max_steps: u32) -> (Record, Game) {
    let mut record = Record::new(rules, Seed(seed));
    let mut game = record.start();
    let mut rng = SeededRng::new(Seed(seed), Stream::Bot, 0);
    while game.position().outcome().is_none() && record.steps < max_steps {
        steer_greedily(&mut game, &mut rng);
        record.step(&mut game);
    }
    (record, game)
}
