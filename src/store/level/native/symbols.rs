//! The characters of a `.coil-level` map, all of them ASCII.

use crate::game::{Direction, Letter, Tile};
use crate::store::level::map::Symbol;

/// In the order of [`Direction::ALL`].
const STARTS: [char; 4] = ['^', '>', 'v', '<'];
/// The exit of portal V, whose small letter is taken by a start.
const EXIT_OF_V: char = '_';

pub fn meaning(character: char) -> Option<Symbol> {
    if let Some(index) = STARTS.iter().position(|&start| start == character) {
        return Some(Symbol::Start(Direction::ALL[index]));
    }
    Some(Symbol::Tile(match character {
        '.' => Tile::Floor,
        '#' => Tile::Wall,
        '?' => Tile::Warp,
        EXIT_OF_V => Tile::Exit(Letter::new('v')?),
        'a'..='z' => Tile::Exit(Letter::new(character)?),
        _ => Tile::Portal(Letter::new(character)?),
    }))
}

pub fn character(symbol: Symbol) -> char {
    match symbol {
        Symbol::Start(heading) => STARTS[heading as usize],
        Symbol::Tile(Tile::Floor) => '.',
        Symbol::Tile(Tile::Wall) => '#',
        Symbol::Tile(Tile::Warp) => '?',
        Symbol::Tile(Tile::Portal(letter)) => letter.capital(),
        Symbol::Tile(Tile::Exit(letter)) if letter.capital() == 'V' => EXIT_OF_V,
        Symbol::Tile(Tile::Exit(letter)) => letter.capital().to_ascii_lowercase(),
    }
}
