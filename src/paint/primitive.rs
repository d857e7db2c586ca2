//! Primitives: the parts that a mark is drawn from.
//!
//! A moving snake is never twice the same, but its parts are. Its outline does not depend
//! on its skin, and its eyes are discs. So it is shapes, not marks, that are cached.

use super::Colour;
use super::art::{Pattern, Ribbon};
use super::geometry::{Point, Symmetry};
use super::mark::{Fixed, Mark, Pose};

/// A drawing at the origin, at its natural size. It holds all that it depends on but its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A mark that is drawn in one piece, in colours of its own.
    Whole(Mark),
    Ribbon(Ribbon),
    Pattern(Pattern),
    Head,
    /// It fills one.
    Cell,
    /// Of radius 1.
    Disc,
    /// How far it is out, from 0 to 1.
    Tongue(Fixed),
    /// How far it is open, from 0 to 1. It has colours of its own.
    Mouth(Fixed),
    CrossedEye,
    HappyEye,
    /// Of radius 1, in colours of its own.
    Star,
    /// Of radius 1.
    Confetti,
}

impl Shape {
    /// How far from the origin it can show.
    pub fn extent(&self) -> f64 {
        match self {
            Self::Whole(_) | Self::Cell | Self::Head | Self::Mouth(_) => 0.5,
            // Enough to fill a cell when it is shifted.
            Self::Ribbon(_) => 0.58,
            Self::CrossedEye | Self::HappyEye => 0.2,
            Self::Pattern(_) | Self::Disc | Self::Tongue(_) | Self::Star | Self::Confetti => 1.0,
        }
    }

    /// The shape and the angle that stand for all its reflections and quarter turns at this angle,
    /// and the symmetry that makes this one of them. `None` if it shares with no other.
    pub fn canonical(self, angle: f64) -> Option<(Self, f64, Symmetry)> {
        match self {
            Self::Whole(_) | Self::Disc | Self::Star | Self::Confetti => None,
            Self::Cell | Self::CrossedEye | Self::HappyEye => None,
            Self::Ribbon(ribbon) => {
                let (ribbon, symmetry) = ribbon.canonical();
                Some((Self::Ribbon(ribbon), angle, symmetry))
            }
            // Each of these is its own mirror image, about the way that it faces.
            Self::Pattern(_) | Self::Head | Self::Tongue(_) | Self::Mouth(_) => {
                let (angle, symmetry) = Symmetry::reduce(angle);
                Some((self, angle, symmetry))
            }
        }
    }
}

/// A shape, placed in a cell and coloured.
#[derive(Clone, Copy, Debug)]
pub struct Primitive {
    pub shape: Shape,
    /// From the centre of the cell.
    pub at: Point,
    pub angle: f64,
    pub scale: f64,
    /// White for a shape that has colours of its own.
    pub colour: Colour,
    /// Below 1 only for a shape that is one fill.
    pub opacity: f64,
}

impl Primitive {
    pub fn new(shape: Shape) -> Self {
        let colour = Colour::WHITE;
        Self { shape, at: Point::ZERO, angle: 0.0, scale: 1.0, colour, opacity: 1.0 }
    }

    pub fn disc(at: Point, radius: f64, colour: Colour) -> Self {
        Self { at, scale: radius, colour, ..Self::new(Shape::Disc) }
    }

    #[must_use]
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// As a part of something that is scaled, turned and then moved.
    #[must_use]
    pub fn transformed(self, at: Point, angle: f64, scale: f64) -> Self {
        Self {
            at: at + self.at.rotated(angle) * scale,
            angle: if self.shape == Shape::Disc { 0.0 } else { self.angle + angle },
            scale: self.scale * scale,
            ..self
        }
    }

    #[must_use]
    pub fn posed(self, pose: Pose) -> Self {
        let (at, angle, scale) = pose.get();
        self.transformed(at, angle, scale)
    }
}
