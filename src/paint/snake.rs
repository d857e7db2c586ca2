//! A snake interpolated between two steps, as marks for each of its cells.

use std::f64::consts::{FRAC_PI_2, PI};
use std::ops::Range;

use super::face::Expression;
use super::geometry::{CentreLine, Point, ease_out};
use super::mark::{BodyMark, BodyShape, FaceMark, Fixed, Head, Mark, Pose, Skin};
use crate::game::{Board, Cell, Direction, Position, Segment, Snake, Status, Tile};

/// The cells over which a tail narrows. All of them are redrawn in every frame.
const TAPER: f64 = 1.7;
const TAPERED_CELLS: usize = 2;
/// The head covers its own cell and the one that it is leaving.
const HEAD_CELLS: usize = 2;
/// How far past the centre of its last cell a tail at rest ends.
const OVERHANG: f64 = 0.32;
/// The fraction of a step that the head takes to turn.
const TURN_FRACTION: f64 = 0.6;
/// The steps in which a dead snake fades from a round that goes on.
const FADE_STEPS: f64 = 5.0;
/// A dead snake's cells are free at once, so it must never look solid.
const FADE_START_OPACITY: f64 = 0.6;
pub const GHOST_OPACITY: f64 = 0.6;

impl BodyMark {
    /// A part of the body far from both ends.
    pub fn middle(shape: BodyShape) -> Self {
        Self {
            shape,
            front: Fixed::ONE,
            tip: (-TAPER - 1.0).into(),
            taper: TAPER.into(),
            opacity: if shape.skin == Skin::Ghost { GHOST_OPACITY.into() } else { Fixed::ONE },
            is_moving: false,
            head: None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct AnimatedSnake<'a> {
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

impl<'a> AnimatedSnake<'a> {
    pub fn new(position: &'a Position, index: usize, skin: Skin, progress: f64) -> Self {
        let snake = position.snake(index);
        let is_playing = position.status() == Status::Playing;
        let opacity = if !snake.is_alive() && (is_playing || snake.steps_dead() > 0) {
            FADE_START_OPACITY
                * (1.0 - (f64::from(snake.steps_dead()) + progress) / FADE_STEPS).max(0.0)
        } else if skin == Skin::Ghost {
            GHOST_OPACITY
        } else {
            1.0
        };
        let before_flip = position.just_flipped(index) && progress < 0.5;
        let (progress, head_scale) = match progress {
            _ if !snake.is_alive() || position.round_steps() == 0 => (1.0, 1.0),
            _ if before_flip => (2.0 * progress, 1.0),
            _ if position.just_flipped(index) => (1.0, 0.6 + 0.4 * ease_out(progress, 0.5, 1.0)),
            _ => (progress, 1.0),
        };
        Self { position, snake, index, skin, progress, before_flip, head_scale, opacity }
    }

    /// The segment `index` cells behind the head. Past the tail is the cell that the tail is leaving.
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
    pub fn static_cells(&self) -> impl Iterator<Item = (Cell, BodyShape)> {
        self.static_range().map(|index| self.shape(index))
    }

    /// Adds the marks of all other cells, from the tail to the head.
    pub fn add_dynamic_marks(&self, face: Expression, marks: &mut Vec<(Cell, Mark)>) {
        if self.opacity == 0.0 {
            return;
        }
        let lag = 1.0 - self.progress;
        let tail_moves = self.snake.vacated().is_some() && lag > 0.0;
        let length = self.snake.length();
        let tip = (length - 1) as f64 + OVERHANG + if tail_moves { lag } else { 0.0 };
        let cells = length + usize::from(tail_moves);
        let middle = self.static_range();
        let body = |shape, behind: f64, head| {
            let tip_here = (behind - tip).max(-TAPER - 1.0);
            Mark::Body(BodyMark {
                shape,
                front: (behind - lag).min(1.0).into(),
                tip: tip_here.into(),
                taper: (tip - lag).min(TAPER).into(),
                opacity: self.opacity.into(),
                is_moving: lag > 0.0,
                head,
            })
        };
        for index in (0..middle.start).chain(middle.end..cells).rev() {
            let (cell, shape) = self.shape(index);
            let shows_head = index == 0 || (index < HEAD_CELLS && (lag > 0.0 || face.bump < 0.0));
            let head = shows_head.then(|| self.head(face, index as f64));
            marks.push((cell, body(shape, index as f64, head)));
            marks.extend(head.map(|head| (cell, Mark::Face(self.face_mark(face, head.pose)))));
        }
        let (cell, shape) = self.shape(0);
        let ahead = self.position.board().neighbour(cell, shape.to_head);
        if let Some(ahead) = ahead.filter(|_| face.tongue > 0.0) {
            let shape = BodyShape { emerges: false, ..shape };
            marks.push((ahead, body(shape, -1.0, Some(self.head(face, -1.0)))));
        }
    }

    pub fn heading(&self) -> Direction {
        self.segment(0).to_head
    }

    fn static_range(&self) -> Range<usize> {
        let end = self.snake.length().saturating_sub(TAPERED_CELLS);
        let fades = !self.snake.is_alive() && self.position.is_versus();
        if end <= HEAD_CELLS || fades || self.position.just_flipped(self.index) {
            0..0
        } else {
            HEAD_CELLS..end
        }
    }

    fn shape(&self, index: usize) -> (Cell, BodyShape) {
        let Segment { cell, to_head, to_tail, swallowed } = self.segment(index);
        let board = self.position.board();
        let has_more =
            index + 1 < self.snake.length() + usize::from(self.snake.vacated().is_some());
        let emerges = has_more
            && !board.is_open()
            && is_cut_off(board, cell, to_tail, self.segment(index + 1).cell);
        (cell, BodyShape { skin: self.skin, to_head, to_tail, swallowed, emerges })
    }

    /// The head, relative to the cell that is `behind` cells behind its own.
    fn head(&self, face: Expression, behind: f64) -> Head {
        let forward = Point::from(self.heading());
        // After a crash the head has turned where it stands, and its neck is not behind it.
        let from_neck = if behind > 0.0 { self.segment(1).to_head.into() } else { forward };
        let at = from_neck * behind + forward * (self.progress - 1.0 + face.bump);
        let corner = CentreLine { from: self.segment(1).to_tail, to: self.heading(), radius: 0.0 };
        let turn_angle = -FRAC_PI_2 * corner.turn();
        let angle =
            forward.angle() + turn_angle * (1.0 - ease_out(self.progress, 0.0, TURN_FRACTION));
        let angle = angle.rem_euclid(2.0 * PI).into();
        let pose = Pose { at: at.into(), angle, scale: self.head_scale.into() };
        Head { pose, tongue: face.tongue.into() }
    }

    fn face_mark(&self, face: Expression, pose: Pose) -> FaceMark {
        FaceMark {
            skin: self.skin,
            pose,
            eyes: face.eyes,
            mouth: face.mouth.into(),
            opacity: self.opacity.into(),
            is_moving: self.progress < 1.0,
        }
    }
}

/// Whether neither the next segment nor a portal lies on that side of a cell.
fn is_cut_off(board: &Board, cell: Cell, side: Direction, next: Cell) -> bool {
    let covers =
        |beside| beside == next || matches!(board.tile(beside), Tile::Portal(_) | Tile::Warp);
    !board.neighbour(cell, side).is_some_and(covers)
}
