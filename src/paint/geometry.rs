//! Geometry, in cells.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use derive_more::{Add, Mul, Neg, Sub};

use crate::game::{Cell, Direction};

#[derive(Clone, Copy, Debug, Default, PartialEq, Add, Sub, Neg, Mul)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub const ZERO: Self = point(0.0, 0.0);

    /// `angle` is in radians, clockwise from the right.
    pub fn polar(length: f64, angle: f64) -> Self {
        point(angle.cos(), angle.sin()) * length
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    pub fn angle(self) -> f64 {
        self.y.atan2(self.x)
    }

    pub fn rotated(self, angle: f64) -> Self {
        let (sin, cos) = angle.sin_cos();
        self * cos + self.perpendicular() * sin
    }

    /// A quarter turn clockwise.
    pub fn perpendicular(self) -> Self {
        point(-self.y, self.x)
    }
}

impl From<Direction> for Point {
    fn from(direction: Direction) -> Self {
        let (x, y) = direction.offset();
        point(x.into(), y.into())
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        point(cell.x.into(), cell.y.into())
    }
}

/// A symmetry of the square: x and y change places if `transposes`, and then each may be negated.
#[derive(Clone, Copy, Debug, Default)]
pub struct Symmetry {
    pub transposes: bool,
    pub flips_x: bool,
    pub flips_y: bool,
}

impl Symmetry {
    /// The angle within the first eighth of a turn that a symmetry takes to this one, and that symmetry.
    pub fn reduce(angle: f64) -> (f64, Self) {
        let mirrored = |angle: f64, about: f64| (about - (about - angle).abs(), angle > about);
        let (angle, flips_y) = mirrored(angle.rem_euclid(TAU), PI);
        let (angle, flips_x) = mirrored(angle, FRAC_PI_2);
        let (angle, transposes) = mirrored(angle, FRAC_PI_4);
        (angle, Self { transposes, flips_x, flips_y })
    }
}

/// A path through a cell from one side to another: straight, or round a corner.
#[derive(Clone, Copy, Debug)]
pub struct CentreLine {
    pub from: Direction,
    pub to: Direction,
    /// The corner's radius, at most half a cell.
    pub radius: f64,
}

impl CentreLine {
    pub fn is_straight(self) -> bool {
        !self.from.is_perpendicular_to(self.to)
    }

    /// 1 to the right, −1 to the left, or 0.
    pub fn turn(self) -> f64 {
        let (from, to) = (Point::from(self.from), Point::from(self.to));
        to.x * from.y - to.y * from.x
    }

    /// The point and the tangent at `along`, which is −½ and ½ at the two sides.
    pub fn at(self, along: f64) -> (Point, Point) {
        let (from, to) = (Point::from(self.from), Point::from(self.to));
        if self.is_straight() || along <= -self.radius {
            (from * -along, -from)
        } else if along >= self.radius {
            (to * along, to)
        } else {
            let (sin, cos) = ((along / self.radius + 1.0) / 2.0 * FRAC_PI_2).sin_cos();
            ((from * (1.0 - sin) + to * (1.0 - cos)) * self.radius, to * sin - from * cos)
        }
    }
}

/// Quadratic ease-out from 0 at `start` to 1 at `end`, clamped outside them.
pub fn ease_out(value: f64, start: f64, end: f64) -> f64 {
    let left = 1.0 - ((value - start) / (end - start)).clamp(0.0, 1.0);
    1.0 - left * left
}
