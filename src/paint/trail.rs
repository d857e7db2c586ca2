//! A snake between two steps, cut into one piece for each cell.

use std::f64::consts::{FRAC_PI_2, PI};
use std::ops::Range;

use super::face::Face;
use super::mark::{Fine, Head, Link, Mark, Piece, Pose, Skin, Visage};
use super::point::{Bend, Point, ease};
use crate::game::{Board, Cell, Direction, Position, Segment, Snake, Status, Tile};

/// The cells over which a tail narrows. All of them are redrawn in every frame.
const TAPER: f64 = 1.7;
const TAPERED_CELLS: usize = 2;
/// The head covers its own cell and the one that it is leaving.
const HEAD_CELLS: usize = 2;
/// How far past the centre of its last cell a tail at rest ends.
const OVERHANG: f64 = 0.32;
/// The part of a step that the head takes to swing round.
const SWING: f64 = 0.6;
/// The steps in which a dead snake fades from a round that goes on.
const FADING_STEPS: f64 = 5.0;
/// Its cells are free at once, so it must never look solid.
const FADING_FROM: f64 = 0.6;
pub const GHOST_OPACITY: f64 = 0.6;

impl Piece {
    /// A piece far from both ends.
    pub fn resting(link: Link) -> Self {
        Self {
            link,
            front: Fine::ONE,
            tip: (-TAPER - 1.0).into(),
            taper: TAPER.into(),
            opacity: if link.skin == Skin::Ghost { GHOST_OPACITY.into() } else { Fine::ONE },
            glides: false,
            head: None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Trail<'a> {
    pub position: &'a Position,
    pub snake: &'a Snake,
    pub index: usize,
    skin: Skin,
    /// How far the head has come from its previous cell.
    pub progress: f64,
    /// A flip is shown in two halves: the old head reaches the food, and then the new one grows.
    before_flip: bool,
    head_scale: f64,
    opacity: f64,
}

impl<'a> Trail<'a> {
    pub fn new(position: &'a Position, index: usize, skin: Skin, progress: f64) -> Self {
        let snake = position.snake(index);
        let goes_on = position.status() == Status::Playing;
        let opacity = if !snake.is_alive() && (goes_on || snake.steps_dead() > 0) {
            FADING_FROM * (1.0 - (f64::from(snake.steps_dead()) + progress) / FADING_STEPS).max(0.0)
        } else if skin == Skin::Ghost {
            GHOST_OPACITY
        } else {
            1.0
        };
        let before_flip = position.just_flipped(index) && progress < 0.5;
        let (progress, head_scale) = match progress {
            _ if !snake.is_alive() || position.round_steps() == 0 => (1.0, 1.0),
            _ if before_flip => (2.0 * progress, 1.0),
            _ if position.just_flipped(index) => (1.0, 0.6 + 0.4 * ease(progress, 0.5, 1.0)),
            _ => (progress, 1.0),
        };
        Self { position, snake, index, skin, progress, before_flip, head_scale, opacity }
    }

    /// The segment so many cells behind the head. Past the tail is the cell that it is leaving.
    pub fn segment(&self, index: usize) -> Segment {
        let last = self.snake.length() - 1;
        if index > last {
            self.snake.vacated().unwrap_or_else(|| self.snake.segment(last))
        } else if self.before_flip {
            let segment = self.snake.segment(last - index);
            Segment { to_head: segment.to_tail, to_tail: segment.to_head, ..segment }
        } else {
            self.snake.segment(index)
        }
    }

    /// The cells that look the same all through the step.
    pub fn resting(&self) -> impl Iterator<Item = (Cell, Link)> {
        self.middle().map(|index| self.link(index))
    }

    /// All other cells, from the tail to the head.
    pub fn add_moving(&self, face: Face, marks: &mut Vec<(Cell, Mark)>) {
        if self.opacity == 0.0 {
            return;
        }
        let lag = 1.0 - self.progress;
        let tail_moves = self.snake.vacated().is_some() && lag > 0.0;
        let length = self.snake.length();
        let tip = (length - 1) as f64 + OVERHANG + if tail_moves { lag } else { 0.0 };
        let cells = length + usize::from(tail_moves);
        let middle = self.middle();
        let piece = |link, behind: f64, head| {
            let tip_here = (behind - tip).max(-TAPER - 1.0);
            Mark::Snake(Piece {
                link,
                front: (behind - lag).min(1.0).into(),
                tip: tip_here.into(),
                taper: (tip - lag).min(TAPER).into(),
                opacity: self.opacity.into(),
                glides: lag > 0.0,
                head,
            })
        };
        for index in (0..middle.start).chain(middle.end..cells).rev() {
            let (cell, link) = self.link(index);
            let shows_head = index == 0 || (index < HEAD_CELLS && (lag > 0.0 || face.bump < 0.0));
            let head = shows_head.then(|| self.head(face, index as f64));
            marks.push((cell, piece(link, index as f64, head)));
            marks.extend(head.map(|head| (cell, Mark::Face(self.visage(face, head.pose)))));
        }
        let (cell, link) = self.link(0);
        let ahead = self.position.board().neighbour(cell, link.to_head);
        if let Some(ahead) = ahead.filter(|_| face.tongue > 0.0) {
            let link = Link { surfaces: false, ..link };
            marks.push((ahead, piece(link, -1.0, Some(self.head(face, -1.0)))));
        }
    }

    pub fn heading(&self) -> Direction {
        self.segment(0).to_head
    }

    fn middle(&self) -> Range<usize> {
        let end = self.snake.length().saturating_sub(TAPERED_CELLS);
        let fades = !self.snake.is_alive() && self.position.is_versus();
        if end <= HEAD_CELLS || fades || self.position.just_flipped(self.index) {
            0..0
        } else {
            HEAD_CELLS..end
        }
    }

    fn link(&self, index: usize) -> (Cell, Link) {
        let Segment { cell, to_head, to_tail, swallowed } = self.segment(index);
        let board = self.position.board();
        let has_more =
            index + 1 < self.snake.length() + usize::from(self.snake.vacated().is_some());
        let surfaces = has_more
            && !board.is_open()
            && is_cut_off(board, cell, to_tail, self.segment(index + 1).cell);
        (cell, Link { skin: self.skin, to_head, to_tail, swallowed, surfaces })
    }

    /// The head, as seen from a cell so far `behind` its own.
    fn head(&self, face: Face, behind: f64) -> Head {
        let forward = Point::from(self.heading());
        // After a crash the head has turned where it stands, and its neck is not behind it.
        let from_neck = if behind > 0.0 { self.segment(1).to_head.into() } else { forward };
        let at = from_neck * behind + forward * (self.progress - 1.0 + face.bump);
        let corner = Bend { from: self.segment(1).to_tail, to: self.heading(), radius: 0.0 };
        let swing = -FRAC_PI_2 * corner.turn();
        let angle = forward.angle() + swing * (1.0 - ease(self.progress, 0.0, SWING));
        let angle = angle.rem_euclid(2.0 * PI).into();
        let pose = Pose { at: at.into(), angle, scale: self.head_scale.into() };
        Head { pose, tongue: face.tongue.into() }
    }

    fn visage(&self, face: Face, pose: Pose) -> Visage {
        Visage {
            skin: self.skin,
            pose,
            eyes: face.eyes,
            mouth: face.mouth.into(),
            opacity: self.opacity.into(),
            glides: self.progress < 1.0,
        }
    }
}

/// Whether neither the next segment nor a portal lies on that side of a cell.
fn is_cut_off(board: &Board, cell: Cell, side: Direction, next: Cell) -> bool {
    let hides =
        |beside| beside == next || matches!(board.tile(beside), Tile::Portal(_) | Tile::Warp);
    !board.neighbour(cell, side).is_some_and(hides)
}
