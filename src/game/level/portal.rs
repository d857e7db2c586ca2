//! Pairing a level's portals by their letters.

use std::collections::BTreeMap;

use super::{LevelError, Tile};
use crate::game::{Cell, CellSet, Direction, Edges, Grid};

/// The name of a portal, A to Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    /// From a letter in either case.
    pub fn new(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_uppercase() as u8 - b'A'))
    }

    pub const fn capital(self) -> char {
        (b'A' + self.0) as char
    }

    /// Its place in the alphabet, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where one cell of an entrance leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PortalLink {
    /// To exactly this cell.
    Exit(Cell),
    /// Through this cell of the paired block, and out at its far side.
    Pair(Cell),
}

#[derive(Default)]
struct LetterUses {
    blocks: Vec<Vec<Cell>>,
    exits: Vec<Cell>,
}

pub(super) fn link(tiles: &Grid<Tile>) -> Result<BTreeMap<Cell, PortalLink>, LevelError> {
    let mut links = BTreeMap::new();
    for (letter, LetterUses { blocks, exits }) in uses(tiles) {
        match (&blocks[..], &exits[..]) {
            ([block], &[exit]) => {
                links.extend(block.iter().map(|&cell| (cell, PortalLink::Exit(exit))))
            }
            ([first, second], []) if shape(first).eq(shape(second)) => {
                for (&a, &b) in first.iter().zip(second) {
                    links.extend([(a, PortalLink::Pair(b)), (b, PortalLink::Pair(a))]);
                }
            }
            ([_, second], []) => return Err(LevelError::UnequalPair(letter, second[0])),
            ([block], []) => return Err(LevelError::UnpairedLetter(letter, block[0])),
            ([], &[exit, ..]) => return Err(LevelError::UnpairedLetter(letter, exit)),
            (_, &[.., extra]) => return Err(LevelError::OverusedLetter(letter, extra)),
            ([.., extra], []) => return Err(LevelError::OverusedLetter(letter, extra[0])),
            ([], []) => {}
        }
    }
    Ok(links)
}

fn uses(tiles: &Grid<Tile>) -> BTreeMap<Letter, LetterUses> {
    let mut uses = BTreeMap::<Letter, LetterUses>::new();
    let mut seen = CellSet::empty(tiles.size());
    for (cell, &tile) in tiles.iter() {
        match tile {
            Tile::Portal(letter) if seen.insert(cell) => {
                uses.entry(letter).or_default().blocks.push(block(tiles, cell, &mut seen));
            }
            Tile::Exit(letter) => uses.entry(letter).or_default().exits.push(cell),
            _ => {}
        }
    }
    uses
}

/// The connected cells with the same tile as `first`, in reading order.
fn block(tiles: &Grid<Tile>, first: Cell, seen: &mut CellSet) -> Vec<Cell> {
    let mut cells = seen.flood(vec![first], |cell| {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| tiles.size().neighbour(cell, direction, Edges::Solid))
            .filter(|&next| tiles[next] == tiles[first])
    });
    cells.sort_unstable();
    cells
}

fn shape(block: &[Cell]) -> impl Iterator<Item = (u8, u8)> {
    block.iter().map(|cell| (cell.x.wrapping_sub(block[0].x), cell.y - block[0].y))
}
