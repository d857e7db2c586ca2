//! Where snakes begin on a board that has no level to say so.

use super::{Cell, Direction, Size};

/// The head and heading with which a snake begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    pub head: Cell,
    pub heading: Direction,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum StartAt {
    Centre,
    Cell(Cell),
}

/// A lone snake's start, moved to the middle where it would lie outside or face the edge.
pub(super) fn solo(at: StartAt, size: Size) -> Start {
    let centre = Cell::new(size.width() / 2, size.height() / 2);
    let head = match at {
        StartAt::Centre => centre,
        StartAt::Cell(Cell { x, y }) => Cell::new(
            if x + 1 < size.width() { x } else { centre.x },
            if y < size.height() { y } else { centre.y },
        ),
    };
    Start { head, heading: Direction::Right }
}

/// Starts in pairs, each the other turned half round, so that neither side is favoured.
pub(super) fn versus(snakes: usize, size: Size) -> Vec<Start> {
    let (width, height) = (size.width(), size.height());
    let pairs = snakes.div_ceil(2);
    let x = (width - 1) / 4;
    (0..pairs)
        .map(|pair| ((4 * pair + 1) * usize::from(height) / (4 * pairs)) as u8)
        .flat_map(|y| {
            [
                Start { head: Cell::new(x, y), heading: Direction::Right },
                Start { head: Cell::new(width - 1 - x, height - 1 - y), heading: Direction::Left },
            ]
        })
        .take(snakes)
        .collect()
}
