//! The board in words, for screen readers.

use std::iter;

use tr::tr;

use crate::game::{Cell, Content, Direction, Item, LastChance, Light, Position, Tile, Twist};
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
        sentences.push(if position.rules().twists.contains(Twist::Mice) {
            tr!("Nearest mouse at column {column}, row {row}.", column, row)
        } else {
            tr!("Nearest food at column {column}, row {row}.", column, row)
        });
    }
    let exit = position.nearest_food(snake.head()).and_then(|food| position.other_end(food));
    if let Some((column, row)) = exit.map(column_and_row) {
        sentences.push(tr!("Its tunnel leads to column {column}, row {row}.", column, row));
    }
    if position.outcome().is_none() {
        let ahead = position.board().step(snake.head(), snake.heading()).cell();
        if ahead.is_some_and(|cell| position.content(cell) == Content::Item(Item::Poison)) {
            sentences.push(tr!("Poison straight ahead."));
        } else if position.is_fatal(0, snake.heading()) {
            sentences.push(tr!("Blocked straight ahead."));
        }
        sentences.extend(surroundings(position));
        if !position.loose_segments(0).is_empty() {
            sentences.push(tr!("The next food sheds half the snake."));
        }
    }
    if position.steps() == 0 {
        sentences.extend(board_and_goal(position));
    }
    sentences.join(" ")
}

/// The first thing in each of the three directions that is not floor or food.
fn surroundings(position: &Position) -> [String; 3] {
    let heading = position.snake(0).heading();
    let [ahead, left, right] = heading.choices().map(|way| match first_obstacle(position, way) {
        // Translators: what lies so many steps away, as in "Ahead: wall in 3."
        Some((obstacle, steps)) => tr!("{obstacle} in {steps}", obstacle, steps),
        // Translators: as in "Ahead: clear.", where the edges wrap.
        None => tr!("obstacle" => "clear"),
    });
    let [_, to_left, to_right] = heading.choices().map(labels::direction);
    [
        tr!("Ahead: {what}.", what = ahead),
        // Translators: the snake's left, and the key for it, as in "On the left (Up): wall in 3."
        tr!("On the left ({direction}): {what}.", direction = to_left, what = left),
        tr!("On the right ({direction}): {what}.", direction = to_right, what = right),
    ]
}

/// What it is, and the steps that it takes to run into it.
fn first_obstacle(position: &Position, direction: Direction) -> Option<(String, usize)> {
    let (board, head) = (position.board(), position.snake(0).head());
    let light = position.light();
    let is_dark = |cell| light.as_ref().is_some_and(|light| light[cell] == Light::Dark);
    let next = |cell: &Option<Cell>| Some(board.neighbour((*cell)?, direction));
    let ray = iter::successors(Some(Some(head)), next).zip(0..).skip(1);
    ray.take_while(|&(cell, _)| cell != Some(head)).find_map(|(cell, steps)| {
        let name = match cell.map(|cell| (board.tile(cell), position.content(cell))) {
            None => tr!("obstacle" => "edge"),
            _ if cell.is_some_and(is_dark) => tr!("obstacle" => "darkness"),
            Some((Tile::Portal(_), _)) => tr!("obstacle" => "portal"),
            Some((Tile::Warp, _)) => tr!("obstacle" => "random warp"),
            Some((_, Content::NotFloor)) => tr!("obstacle" => "wall"),
            Some((_, Content::Rubble)) => tr!("obstacle" => "rubble"),
            Some((_, Content::ShedSkin)) => tr!("obstacle" => "shed skin"),
            Some((_, Content::Item(Item::Poison))) => tr!("obstacle" => "poison"),
            Some((_, Content::Snake { snake: 0, .. })) => tr!("obstacle" => "your body"),
            Some((_, Content::Snake { .. })) => tr!("obstacle" => "another snake"),
            Some((_, Content::Free | Content::Item(Item::Food | Item::Bonus))) => return None,
        };
        Some((name, steps))
    })
}

fn board_and_goal(position: &Position) -> [String; 3] {
    let (rules, size) = (position.rules(), position.board().size());
    [
        // Translators: the board's size in cells.
        tr!(
            "The board is {width} wide and {height} high.",
            width = size.width(),
            height = size.height()
        ),
        sentence(&labels::edges(rules.edges)),
        match rules.goal() {
            Some(goal) => tr!("Eat {n} food to win." | "Eat {n} foods to win." % goal),
            None if position.is_versus() => sentence(&tr!("Three rounds win the match")),
            None => tr!("Fill the board to win."),
        },
    ]
}

pub(super) fn sentence(phrase: &str) -> String {
    // Translators: adds the full stop to a phrase.
    tr!("{phrase}.", phrase)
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
    use crate::game::picture::{game, game_with};
    use crate::game::{Edges, Game, Mode, Rules, Seed};

    #[test]
    fn it_names_the_head_the_nearest_food_and_what_is_in_the_way() {
        let text = super::of(game("*.... ..... .>▶#. ...*. .....").position());
        assert_eq!(
            text,
            "Head at column 3, row 3, heading right. Length 2. Nearest food at column 4, row 4. Blocked straight ahead. \
             Ahead: wall in 1. On the left (Up): edge in 3. On the right (Down): edge in 3. \
             The board is 5 wide and 5 high. Solid edges. Fill the board to win."
        );
    }

    #[test]
    fn it_tells_what_each_twist_changes() {
        let told = |twists: &str, steps| {
            let picture = ">▶****....#. ............ .*.......... ............";
            let mut game = game_with(picture, |rules| rules.twists = twists.parse().unwrap());
            (0..steps).for_each(|_| game.step());
            super::of(game.position())
        };
        assert!(told("mice", 0).contains("Nearest mouse at column 3, row 1."));
        assert!(told("tunnels", 0).contains("Its tunnel leads to column 4, row 1."));
        assert!(told("moult", 4).contains("The next food sheds"));
        let start = Game::new(
            Rules { twists: "night".parse().unwrap(), ..Rules::of(Mode::Meadow) },
            Seed(1),
        );
        assert!(super::of(start.position()).contains("Ahead: darkness in 6."));
    }

    #[test]
    fn it_looks_past_food_and_round_wrapping_edges() {
        let around = |picture| {
            let game = game_with(picture, |rules| rules.edges = Edges::Wrap);
            super::surroundings(game.position()).join(" ")
        };
        assert_eq!(
            around("..!.. ..*.. .>▶$. ..... A.%.A"),
            "Ahead: your body in 4. On the left (Up): poison in 2. On the right (Down): rubble in 2."
        );
        assert_eq!(
            around("A..?. ..... ...▲. ..... ....A"),
            "Ahead: random warp in 2. On the left (Left): clear. On the right (Right): clear."
        );
    }
}
