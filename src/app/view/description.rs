//! The board in words, for screen readers.

use tr::tr;

use crate::game::{Cell, Content, Direction, Item, LastChance, Position};
use crate::labels;

/// Columns and rows count from 1.
pub(super) fn of(position: &Position) -> String {
    let snake = position.snake(0);
    let (column, row) = column_and_row(snake.head());
    let mut sentences = vec![
        match snake.heading() {
            Direction::Up => tr!("Head at column {column}, row {row}, heading up.", column, row),
            Direction::Right => {
                tr!("Head at column {column}, row {row}, heading right.", column, row)
            }
            Direction::Down => {
                tr!("Head at column {column}, row {row}, heading down.", column, row)
            }
            Direction::Left => {
                tr!("Head at column {column}, row {row}, heading left.", column, row)
            }
        },
        // Translators: the number of cells that the snake covers.
        tr!("Length {length}.", length = snake.length()),
    ];
    if let Some((column, row)) = position.nearest_food(snake.head()).map(column_and_row) {
        sentences.push(tr!("Nearest food at column {column}, row {row}.", column, row));
    }
    if position.outcome().is_none() {
        let ahead = position.board().step(snake.head(), snake.heading()).cell();
        if ahead.is_some_and(|cell| position.content(cell) == Content::Item(Item::Poison)) {
            sentences.push(tr!("Poison straight ahead."));
        } else if position.is_fatal(0, snake.heading()) {
            sentences.push(tr!("Blocked straight ahead."));
        }
    }
    sentences.join(" ")
}

pub(super) fn with_free_directions(position: &Position) -> String {
    let ways = position.free_directions(0).map(labels::direction).collect::<Vec<_>>();
    let free = if ways.is_empty() {
        tr!("Shut in.")
    } else {
        // Translators: the directions that the snake can take, as in "Free: Up, Down."
        tr!("Free: {directions}.", directions = labels::list(&ways))
    };
    format!("{} {free}", of(position))
}

/// It stays the same while the escape is played.
pub(super) fn of_last_chance(chance: &LastChance) -> String {
    format!("{} {}", of(chance.game.position()), labels::rescue(chance))
}

fn column_and_row(cell: Cell) -> (u16, u16) {
    (u16::from(cell.x) + 1, u16::from(cell.y) + 1)
}

#[cfg(test)]
mod tests {
    use crate::game::picture::game;

    #[test]
    fn it_names_the_head_the_nearest_food_and_what_is_in_the_way() {
        let text = super::of(game("*.... ..... .>▶#. ...*.").position());
        assert_eq!(
            text,
            "Head at column 3, row 3, heading right. Length 2. Nearest food at column 4, row 4. Blocked straight ahead."
        );
    }
}
