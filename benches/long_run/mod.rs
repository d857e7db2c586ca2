//! Long snakes for benchmarks, grown by a fixed round trip that no tuning of the bots can change.

use coil::game::{Arena, Cell, Direction, FoodCount, Game, Mode, Record, Rules, Seed, Size};

/// Steers along a cycle through every cell of a board of even height.
pub fn follow_cycle(game: &mut Game) {
    let size = game.position().board().size();
    let Cell { x, y } = game.position().snake(0).head();
    let way = match (x, y % 2) {
        (0, _) if y > 0 => Direction::Up,
        (_, 0) if x + 1 < size.width() => Direction::Right,
        (_, 1) if x > 1 || y + 1 == size.height() => Direction::Left,
        _ => Direction::Down,
    };
    game.steer(0, way);
}

/// A classic run with many foods, stopped with a whole row ahead of a snake of at least `length`.
pub fn grown(side: usize, length: usize) -> (Record, Game) {
    let arena = Arena::Open(Size::clamped(side, side));
    let foods = FoodCount::clamped(side as u8);
    let mut record = Record::new(Rules { arena, foods, ..Rules::of(Mode::Classic) }, Seed(1));
    let mut game = record.start();
    loop {
        let snake = game.position().snake(0);
        let begins_row = snake.head().x == 2 && snake.heading() == Direction::Right;
        if snake.length() >= length && begins_row || game.position().outcome().is_some() {
            return (record, game);
        }
        follow_cycle(&mut game);
        record.step(&mut game);
    }
}
