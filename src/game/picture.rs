//! Games drawn as text, for tests.
//!
//! `.` free, `,` barren, `#` wall, `%` rubble, `~` shed skin (only drawn), `*` food, `!` poison, `$` bonus, `?` random warp,
//! `A`–`N` portal, `a`–`n` exit. A head is `▲▶▼◀`, and each cell of a body is one of
//! `^>v<`, pointing to the head. Snakes are numbered by their heads, in reading order.

use std::sync::Arc;

use super::{
    Cell, Content, Direction, FoodCount, Game, Grid, Item, Letter, Level, LevelDraft, Lineup, Mode,
    Position, Rules, Seed, Size, Start, Strength, Tile,
};

const HEADS: [char; 4] = ['▲', '▶', '▼', '◀'];
const BODIES: [char; 4] = ['^', '>', 'v', '<'];
const BONUS_LIFETIME: u32 = 10;

/// A game with solid edges and no twists.
pub fn game(picture: &str) -> Game {
    game_with(picture, |_| {})
}

/// It keeps as many foods as the picture has, or one.
pub fn game_with(picture: &str, adjust: impl FnOnce(&mut Rules)) -> Game {
    let symbols = symbols(picture);
    let level = level(&symbols);
    let mut rules = Rules::of(Mode::Classic).on_level(Arc::new(level.clone()));
    rules.lineup = Lineup::new(1, level.starts.len() as u8 - 1, Strength::Easy).unwrap();
    rules.foods = FoodCount::clamped(picture.matches('*').count() as u8);
    adjust(&mut rules);

    let mut position = Position::new(rules, 1);
    for snake in 0..level.starts.len() {
        while let Some((cell, to_head)) = behind_tail(&position, snake, &symbols) {
            position.lengthen(snake, cell, to_head);
        }
    }
    for (cell, symbol) in symbols.iter() {
        match symbol {
            '*' => position.put_item(Item::Food, cell),
            '!' => position.put_item(Item::Poison, cell),
            '$' => position.put_item(Item::Bonus, cell),
            '%' => position.put_rubble(cell),
            _ => {}
        }
    }
    if let Some(bonus) = &mut position.bonus {
        (bonus.steps_left, bonus.lifetime) = (BONUS_LIFETIME, BONUS_LIFETIME);
    }
    position.events.clear();
    Game::from_position(position, Seed(1))
}

/// The picture of a position, one row to a line.
pub fn draw(position: &Position) -> String {
    let board = position.board();
    let symbol = |cell| match (position.content(cell), board.tile(cell)) {
        (Content::Snake { snake, serial }, _) => {
            let snake = position.snake(snake.into());
            let index = snake.index_of(serial);
            (if index == 0 { HEADS } else { BODIES })[snake.segment(index).to_head as usize]
        }
        (Content::Item(Item::Food), _) => '*',
        (Content::Item(Item::Poison), _) => '!',
        (Content::Item(Item::Bonus), _) => '$',
        (Content::Rubble, _) => '%',
        (Content::ShedSkin, _) => '~',
        (Content::Free | Content::NotFloor, Tile::Floor) => '.',
        (Content::Free | Content::NotFloor, Tile::Barren) => ',',
        (Content::Free | Content::NotFloor, Tile::Wall) => '#',
        (Content::Free | Content::NotFloor, Tile::Warp) => '?',
        (Content::Free | Content::NotFloor, Tile::Portal(letter)) => letter.capital(),
        (Content::Free | Content::NotFloor, Tile::Exit(letter)) => {
            letter.capital().to_ascii_lowercase()
        }
    };
    let row = |y| (0..board.size().width()).map(|x| symbol(Cell::new(x, y))).collect::<String>();
    (0..board.size().height()).map(row).collect::<Vec<_>>().join("\n")
}

#[track_caller]
pub fn assert_shows(game: &Game, picture: &str) {
    let (drawn, expected) =
        (draw(game.position()), picture.split_whitespace().collect::<Vec<_>>().join("\n"));
    assert!(drawn == expected, "expected\n{expected}\nbut the game shows\n{drawn}");
}

/// The rules of a game on the level that a picture shows.
pub fn rules(picture: &str) -> Rules {
    game(picture).position().rules().clone()
}

fn symbols(picture: &str) -> Grid<char> {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let size = Size::new(rows[0].chars().count(), rows.len()).unwrap();
    assert!(rows.iter().all(|row| row.chars().count() == usize::from(size.width())));
    let mut symbols = Grid::filled(size, '.');
    for (cell, symbol) in size.cells().zip(rows.concat().chars()) {
        symbols[cell] = symbol;
    }
    symbols
}

fn level(symbols: &Grid<char>) -> Level {
    let mut tiles = Grid::filled(symbols.size(), Tile::Floor);
    let mut starts = Vec::new();
    for (cell, &symbol) in symbols.iter() {
        tiles[cell] = match symbol {
            ',' => Tile::Barren,
            '#' => Tile::Wall,
            '?' => Tile::Warp,
            'A'..='N' => Tile::Portal(Letter::new(symbol).unwrap()),
            'a'..='n' => Tile::Exit(Letter::new(symbol).unwrap()),
            _ => Tile::Floor,
        };
        if let Some(index) = HEADS.iter().position(|&head| head == symbol) {
            starts.push(Start { head: cell, heading: Direction::ALL[index] });
        }
    }
    Level::new(LevelDraft::new(tiles, starts)).unwrap()
}

fn behind_tail(
    position: &Position,
    snake: usize,
    symbols: &Grid<char>,
) -> Option<(Cell, Direction)> {
    Direction::ALL.into_iter().find_map(|to_head| {
        let cell =
            position.board().step(position.snake(snake).tail(), to_head.opposite()).cell()?;
        (symbols[cell] == BODIES[to_head as usize] && position.free().contains(cell))
            .then_some((cell, to_head))
    })
}
