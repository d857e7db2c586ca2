//! The outline of a snake in one cell: a ribbon along the centre line.

use std::f64::consts::PI;

use crate::game::Direction;
use crate::paint::Colour;
use crate::paint::geometry::{CentreLine, Symmetry, ease_out};
use crate::paint::mark::{BodyMark, Fixed};
use crate::paint::pen::Pen;

const HALF_WIDTH: f64 = 0.34;
const TIP_RADIUS: f64 = 0.11;
/// What a swallowed food adds to the half width.
const BULGE: f64 = 0.115;
/// In a corner it all goes to the outside, where there is room for more.
const CORNER_BULGE: f64 = 0.15;
/// The stripe's share of the width.
const STRIPE: f64 = 0.26;
/// A ribbon runs this far from the centre, so that it still fills the cell when it is shifted.
const EXTENT: f64 = 0.62;
/// The end of a straight ribbon is rounded to this length, which the head covers.
const FRONT_STEP: f64 = 0.125;
/// The edge of a tapering body may be off by this much.
const MAX_ERROR_PX: f64 = 0.3;
/// Curves are cut into straight lines of about this many pixels.
const FACET_PX: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Width {
    /// That of the body, less this on each side.
    Inset(Fixed),
    /// A line down the middle of the body.
    Stripe,
}

/// The fields are those of a [`BodyMark`], less all that does not show in its outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ribbon {
    to_head: Direction,
    to_tail: Direction,
    swallowed: bool,
    front: Fixed,
    tip: Fixed,
    taper: Fixed,
    width: Width,
}

impl Ribbon {
    pub fn new(body: BodyMark, cell_px: f64) -> Self {
        let BodyMark { shape, front, taper, .. } = body;
        // The head turns at the very centre, and the corner rounds out behind it.
        let to_head = if front.get() > 0.0 { shape.to_head } else { shape.to_tail.opposite() };
        let (to_tail, swallowed, tip) =
            (shape.to_tail, shape.swallowed, rounded_tip(body, cell_px));
        let front = front.get().min(EXTENT).into();
        Self { to_head, to_tail, swallowed, front, tip, taper, width: Width::Stripe }
    }

    /// The line down its middle.
    pub fn stripe(self) -> Self {
        Self { width: Width::Stripe, ..self }
    }

    /// The body, less `inset` on each side.
    pub fn inset(self, inset: f64) -> Self {
        // The head hides its end, which then shows only in the radius of a corner.
        let front = match self.front.get() {
            front if self.line().is_straight() => (front / FRONT_STEP).round() * FRONT_STEP,
            front => front,
        };
        Self { front: front.into(), width: Width::Inset(inset.into()), ..self }
    }

    /// Its image that comes from the left and does not turn up, and the symmetry that makes this of it.
    pub fn canonical(self) -> (Self, Symmetry) {
        let goes = |way: Direction| self.to_head == way || self.to_tail == way.opposite();
        let symmetry = Symmetry {
            transposes: self.to_tail.is_perpendicular_to(Direction::Left),
            flips_x: goes(Direction::Left),
            flips_y: goes(Direction::Up),
        };
        let to_head = if self.line().is_straight() { Direction::Right } else { Direction::Down };
        (Self { to_head, to_tail: Direction::Left, ..self }, symmetry)
    }

    pub fn line(&self) -> CentreLine {
        let radius = self.front.get().clamp(0.01, 0.5);
        CentreLine { from: self.to_tail, to: self.to_head, radius }
    }

    /// How far the body's edge is from the centre line, on the left (−1) or the right (1).
    pub fn half_width(&self, along: f64, side: f64) -> f64 {
        let swell = if self.swallowed { (PI * along.clamp(-0.5, 0.5)).cos().powi(2) } else { 0.0 };
        let thickness = ease_out(along - self.tip.get(), 0.0, self.taper.get());
        let bulge = match self.line().turn() * side {
            0.0 => BULGE,
            ..0.0 => CORNER_BULGE,
            _ => 0.0,
        };
        TIP_RADIUS + (HALF_WIDTH + bulge * swell - TIP_RADIUS) * thickness
    }

    pub fn draw(&self, pen: &Pen, colour: Colour) {
        let narrow = |half_width: f64| match self.width {
            Width::Inset(inset) => (half_width - inset.get()).max(0.0),
            Width::Stripe => half_width * STRIPE,
        };
        let (line, samples) = (self.line(), self.samples(pen.unit_px));
        let edge = |side: f64| {
            samples.iter().map(move |&along| {
                let (at, heading) = line.at(along);
                at + heading.perpendicular() * (side * narrow(self.half_width(along, side)))
            })
        };
        // Clockwise like the tip, so that the two merge.
        pen.polygon(edge(-1.0).chain(edge(1.0).rev()));
        if let Some(&tip) = samples.first().filter(|&&start| start > -EXTENT) {
            pen.circle(line.at(tip).0, narrow(TIP_RADIUS));
        }
        // Coarse antialiasing is much quicker, and does not show over a similar colour.
        let is_inner = matches!(self.width, Width::Inset(inset) if inset.get() > 0.0);
        if is_inner { pen.fill_fast(colour) } else { pen.fill(colour) }
    }

    /// Distances along the body, close enough to join with straight lines. There may be none.
    fn samples(&self, cell_px: f64) -> Vec<f64> {
        let (line, tip) = (self.line(), self.tip.get());
        let (start, end) = (tip.max(-EXTENT), self.front.get());
        if start > end {
            return Vec::new();
        }
        let facets = (cell_px / FACET_PX).clamp(3.0, 40.0);
        let corner = if line.is_straight() { [start; 2] } else { [-line.radius, line.radius] };
        let [into, out_of] = corner.map(|along| along.clamp(start, end));
        let straight = |length: f64| match self.swallowed {
            true => length * facets,
            false if tip + self.taper.get() <= start => length.ceil(),
            // A taper curves much less than a bulge.
            false => length * facets / 3.0,
        };
        let stretches = [
            (start, into, straight(into - start)),
            (into, out_of, if into < out_of { facets } else { 0.0 }),
            (out_of, end, straight(end - out_of)),
        ];
        let samples = stretches.into_iter().flat_map(|(from, to, lines)| {
            let lines = lines.ceil();
            (0..lines as u8).map(move |index| from + (to - from) * f64::from(index) / lines)
        });
        samples.chain([end]).collect()
    }
}

/// Rounds `tip` as far as is invisible at this cell size, for more cache hits.
/// When the tip is in another cell, its position shows only as a slight narrowing.
fn rounded_tip(body: BodyMark, cell_px: f64) -> Fixed {
    let (behind, taper) = (-body.tip.get() - EXTENT, body.taper.get());
    let steepest = 2.0 * (HALF_WIDTH - TIP_RADIUS) / taper;
    let slope = match behind / taper {
        0.0..0.33 => steepest,
        0.33..1.0 => steepest * 0.67,
        1.0.. => return BodyMark::middle(body.shape).tip,
        _ => return body.tip,
    };
    let step = 2.0 * MAX_ERROR_PX / cell_px / slope;
    (-EXTENT - (behind / step).round() * step).into()
}
