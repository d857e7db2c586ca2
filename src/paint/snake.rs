//! A snake interpolated between two steps, as marks for each of its cells.

use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::ops::Range;

use super::geometry::{CentreLine, Point, ease_out};
use super::mark::{
    BodyMark, BodyShape, Eyes, FaceMark, GHOST_OPACITY, Head, Mark, Pose, SnakeId, TAPER,
};
use crate::game::{
    Board, Cell, Direction, Item, Outcome, Position, Segment, Snake, Status, StepEvent, Tile, Twist,
};

/// The cells that the taper covers. All of them are redrawn in every frame.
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
/// The number of directions that eyes can look in. Few, so that faces are often cached.
const EYE_ANGLES: f64 = 16.0;
/// The distances from food, in cells, at which the mouth starts to open and is fully open.
const MOUTH_START_DISTANCE: f64 = 2.6;
const MOUTH_OPEN_DISTANCE: f64 = 1.0;
/// The steps between flicks of the tongue. It is out at the start of a round.
const TONGUE_PERIOD: u32 = 23;

#[derive(Clone, Copy, Debug)]
struct Expression {
    eyes: Eyes,
    mouth: f64,
    tongue: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct AnimatedSnake<'a> {
    position: &'a Position,
    snake: &'a Snake,
    index: usize,
    id: SnakeId,
    /// How far the head has come from its previous cell.
    pub progress: f64,
    /// A flip is shown in two halves: the old head reaches the food, and then the new one grows.
    before_flip: bool,
    head_scale: f64,
    opacity: f64,
}

impl<'a> AnimatedSnake<'a> {
    pub fn new(position: &'a Position, index: usize, id: SnakeId, progress: f64) -> Self {
        let snake = position.snake(index);
        let is_playing = position.status() == Status::Playing;
        let opacity = if !snake.is_alive() && (is_playing || snake.steps_dead > 0) {
            FADE_START_OPACITY
                * (1.0 - (f64::from(snake.steps_dead) + progress) / FADE_STEPS).max(0.0)
        } else if id == SnakeId::Ghost {
            GHOST_OPACITY
        } else {
            1.0
        };
        // A snake that moults as it flips has no old head left to show.
        let has_moulted = position.events().contains(&StepEvent::Moulted { snake: index });
        let before_flip = position.just_flipped(index) && progress < 0.5 && !has_moulted;
        let (progress, head_scale) = match progress {
            _ if !snake.is_alive() || position.round_steps() == 0 => (1.0, 1.0),
            _ if before_flip => (2.0 * progress, 1.0),
            _ if position.just_flipped(index) => (1.0, 0.6 + 0.4 * ease_out(progress, 0.5, 1.0)),
            _ => (progress, 1.0),
        };
        Self { position, snake, index, id, progress, before_flip, head_scale, opacity }
    }

    /// The segment `index` cells behind the head. Past the tail is the cell that the tail is leaving.
    fn segment(&self, index: usize) -> Segment {
        let last = self.snake.length() - 1;
        if index > last {
            self.snake.vacated.unwrap_or_else(|| self.snake.segment(last))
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
    /// `bump` is how far a crash has thrown the head forward.
    pub fn add_marks(&self, gaze: Option<Direction>, bump: f64, marks: &mut Vec<(Cell, Mark)>) {
        if self.opacity == 0.0 {
            return;
        }
        let lag = 1.0 - self.progress;
        let (opacity, is_moving) = (self.opacity.into(), lag > 0.0);
        let tail_moves = self.snake.vacated.is_some() && is_moving;
        let length = self.snake.length();
        let tip = (length - 1) as f64 + OVERHANG + if tail_moves { lag } else { 0.0 };
        let cells = length + usize::from(tail_moves);
        let middle = self.static_range();
        let body = |shape, behind: f64, head| {
            let front = (behind - lag).min(1.0).into();
            let taper = (tip - lag).min(TAPER).into();
            let tip = (behind - tip).max(-TAPER - 1.0).into();
            Mark::Body(BodyMark { shape, front, tip, taper, opacity, head })
        };
        let Expression { eyes, mouth, tongue } = self.expression(gaze);
        let head = |behind| Head { pose: self.head_pose(behind, bump), tongue: tongue.into() };
        let face = |Head { pose, .. }| {
            let (id, mouth) = (self.id, mouth.into());
            Mark::Face(FaceMark { id, pose, eyes, mouth, opacity })
        };
        for index in (0..middle.start).chain(middle.end..cells).rev() {
            let (cell, shape) = self.shape(index);
            let shows_head = index == 0 || (index < HEAD_CELLS && (is_moving || bump < 0.0));
            let head = shows_head.then(|| head(index as f64));
            marks.push((cell, body(shape, index as f64, head)));
            marks.extend(head.map(|head| (cell, face(head))));
        }
        let (cell, shape) = self.shape(0);
        let ahead = self.position.board().neighbour(cell, shape.to_head);
        if let Some(ahead) = ahead.filter(|_| tongue > 0.0) {
            let shape = BodyShape { emerges: false, dives: false, ..shape };
            marks.push((ahead, body(shape, -1.0, Some(head(-1.0)))));
        }
    }

    fn heading(&self) -> Direction {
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
        let has_more = index + 1 < self.snake.length() + usize::from(self.snake.vacated.is_some());
        let may_be_cut = !board.is_open() || self.position.rules().twists.contains(Twist::Tunnels);
        let dives = index > 0
            && may_be_cut
            && is_cut_off(board, cell, to_head, self.segment(index - 1).cell);
        let emerges = has_more
            && may_be_cut
            && is_cut_off(board, cell, to_tail, self.segment(index + 1).cell);
        (cell, BodyShape { id: self.id, to_head, to_tail, swallowed, emerges, dives })
    }

    /// The head, relative to the cell that is `behind` cells behind its own.
    fn head_pose(&self, behind: f64, bump: f64) -> Pose {
        let forward = Point::from(self.heading());
        // After a crash the head has turned where it stands, and its neck is not behind it.
        let from_neck = if behind > 0.0 { self.segment(1).to_head.into() } else { forward };
        let at = from_neck * behind + forward * (self.progress - 1.0 + bump);
        let corner = CentreLine { from: self.segment(1).to_tail, to: self.heading(), radius: 0.0 };
        let turn_angle = -FRAC_PI_2 * corner.turn();
        let angle =
            forward.angle() + turn_angle * (1.0 - ease_out(self.progress, 0.0, TURN_FRACTION));
        Pose::new(at, angle, self.head_scale)
    }

    fn expression(&self, gaze: Option<Direction>) -> Expression {
        let Self { position, progress, .. } = *self;
        let still = |eyes| Expression { eyes, mouth: 0.0, tongue: 0.0 };
        if !self.snake.is_alive() {
            return still(Eyes::Crossed);
        }
        if position.outcome() == Some(Outcome::Won) && progress == 1.0 {
            return still(Eyes::Happy);
        }
        let (cell, forward) = (self.segment(0).cell, Point::from(self.heading()));
        let to_food = |food| Point::from(food) - cell.into() + forward * (1.0 - progress);
        let food = position.nearest_food(cell).map(to_food);
        let bearing = |to: Point| (to.angle() - forward.angle() + PI).rem_euclid(TAU) - PI;
        let angle = match gaze {
            Some(turn) => bearing(turn.into()),
            // Limited, so that a queued turn shows even if the food lies the same way.
            None => food.map_or(0.0, bearing).clamp(-1.2, 1.2),
        };
        let eyes = Eyes::Looking(((angle / TAU * EYE_ANGLES).round() * TAU / EYE_ANGLES).into());
        let mouth = match (position.meal(self.index), food) {
            (Some(Item::Food | Item::Bonus), _) => 1.0 - ease_out(progress, 0.6, 1.0),
            (_, Some(food)) if bearing(food).abs() < FRAC_PI_2 * 0.6 => {
                ease_out(food.length(), MOUTH_START_DISTANCE, MOUTH_OPEN_DISTANCE)
            }
            _ => 0.0,
        };
        let ahead = position.board().step(cell, self.heading()).cell();
        let has_room = ahead.is_some_and(|ahead| position.free().contains(ahead));
        let tongue = match position.round_steps() % TONGUE_PERIOD {
            _ if mouth > 0.0 || !has_room => 0.0,
            0 => ease_out(progress, 0.5, 1.0),
            1 => 1.0 - ease_out(progress, 0.0, 0.9),
            _ => 0.0,
        };
        Expression { eyes, mouth, tongue }
    }
}

/// Whether neither the next segment nor a portal lies on that side of a cell.
fn is_cut_off(board: &Board, cell: Cell, side: Direction, next: Cell) -> bool {
    let covers =
        |beside| beside == next || matches!(board.tile(beside), Tile::Portal(_) | Tile::Warp);
    !board.neighbour(cell, side).is_some_and(covers)
}
