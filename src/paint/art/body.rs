//! The part of a snake in one cell: a ribbon along the centre line, in layers, and its pattern.

use std::f64::consts::PI;

use super::head;
use crate::paint::Colour;
use crate::paint::geometry::{CentreLine, Point, ease_out, point};
use crate::paint::mark::{BodyMark, Skin};
use crate::paint::palette::ColourSet;
use crate::paint::pen::{Pen, SHADOW_OFFSET};

const HALF_WIDTH: f64 = 0.34;
const TIP_RADIUS: f64 = 0.11;
/// What a swallowed food adds to the half width.
const BULGE: f64 = 0.115;
/// In a corner it all goes to the outside, where there is room for more.
const CORNER_BULGE: f64 = 0.15;
/// A ribbon runs this far from the centre, so that it still fills the cell when it is shifted.
const EXTENT: f64 = 0.62;
const OUTLINE: f64 = 0.04;
/// The top layer is shifted up, which leaves more shade below and makes the body look round.
const LIFT: Point = point(0.0, -0.018);
/// The highlight ends this far from the outline.
const HIGHLIGHT_INSET: f64 = 0.135;
/// A moving outline may be off by this much, which coarse antialiasing hides.
const MAX_ERROR_PX: f64 = 0.3;
/// Curves are cut into straight lines of about this many pixels.
const FACET_PX: f64 = 5.0;

impl BodyMark {
    /// Rounds `tip` as far as is invisible at this cell size, for more cache hits.
    /// When the tip is in another cell, its position shows only as a slight narrowing.
    pub(in crate::paint) fn quantised(self, cell_px: f64) -> Self {
        let (behind, taper) = (-self.tip.get() - EXTENT, self.taper.get());
        let steepest = 2.0 * (HALF_WIDTH - TIP_RADIUS) / taper;
        let slope = match behind / taper {
            0.0..0.33 => steepest,
            0.33..1.0 => steepest * 0.67,
            1.0.. => return Self { tip: Self::middle(self.shape).tip, ..self },
            _ => return self,
        };
        let step = 2.0 * MAX_ERROR_PX / cell_px / slope;
        Self { tip: (-EXTENT - (behind / step).round() * step).into(), ..self }
    }
}

pub fn draw(pen: &Pen, body: BodyMark) {
    let colours = pen.palette.skin(body.shape.skin);
    let ribbon = Ribbon::new(pen, body);
    let layer = |shift: Point, inset: f64| {
        ribbon.trace(pen, shift, |half_width| (half_width - inset).max(0.0));
        body.head.inspect(|head| head::trace(pen, head, shift, inset));
        pen
    };
    pen.with_opacity(body.opacity.get(), || {
        if pen.is_detailed() {
            if pen.is_high_detail() && pen.palette.shadow > 0.0 && body.shape.skin != Skin::Ghost {
                layer(SHADOW_OFFSET, 0.0).fill_shadow();
            }
            body.head.inspect(|head| head::tongue(pen, head));
            layer(Point::ZERO, 0.0).fill(colours.shade);
            let outline = OUTLINE.max(0.7 / pen.unit_px);
            layer(LIFT, outline).fill_fast(colours.fill);
            if pen.is_high_detail() && colours.shade != colours.fill {
                layer(LIFT * 2.0, HIGHLIGHT_INSET).fill_fast(colours.fill.mix(Colour::WHITE, 13));
            }
        } else {
            layer(Point::ZERO, -0.04).fill(colours.fill);
        }
        if let Skin::Snake(index) = body.shape.skin {
            ribbon.pattern(pen, index, colours);
        }
    });
}

struct Ribbon {
    body: BodyMark,
    line: CentreLine,
    /// Distances along the body, close enough to join with straight lines. May be empty.
    samples: Vec<f64>,
}

impl Ribbon {
    fn new(pen: &Pen, body: BodyMark) -> Self {
        let (front, tip) = (body.front.get(), body.tip.get());
        // The head turns at the very centre, and the corner rounds out behind it.
        let to = if front > 0.0 { body.shape.to_head } else { body.shape.to_tail.opposite() };
        let line = CentreLine { from: body.shape.to_tail, to, radius: front.clamp(0.01, 0.5) };
        let (start, end) = (tip.max(-EXTENT), front.min(EXTENT));
        let is_uniform = !body.shape.swallowed && tip + body.taper.get() <= start;
        let facets = (pen.unit_px / FACET_PX).clamp(3.0, 40.0);
        let corner = if line.is_straight() { [start; 2] } else { [-line.radius, line.radius] };
        let mut samples = Vec::new();
        if start <= end {
            let [into, out_of] = corner.map(|along| along.clamp(start, end));
            let straight = |length: f64| match body.shape.swallowed {
                true => length * facets,
                false if is_uniform => length.ceil(),
                // A taper curves much less than a bulge.
                false => length * facets / 3.0,
            };
            for (from, to, lines) in [
                (start, into, straight(into - start)),
                (into, out_of, if into < out_of { facets } else { 0.0 }),
                (out_of, end, straight(end - out_of)),
            ] {
                let lines = lines.ceil();
                let sample = |index| from + (to - from) * f64::from(index) / lines;
                samples.extend((0..lines as u8).map(sample));
            }
            samples.push(end);
        }
        Self { body, line, samples }
    }

    /// How far the edge is from the centre line, on the left (−1) or the right (1).
    fn half_width(&self, along: f64, side: f64) -> f64 {
        let BodyMark { shape, tip, taper, .. } = self.body;
        let swell = if shape.swallowed { (PI * along.clamp(-0.5, 0.5)).cos().powi(2) } else { 0.0 };
        let thickness = ease_out(along - tip.get(), 0.0, taper.get());
        let bulge = match self.line.turn() * side {
            0.0 => BULGE,
            ..0.0 => CORNER_BULGE,
            _ => 0.0,
        };
        TIP_RADIUS + (HALF_WIDTH + bulge * swell - TIP_RADIUS) * thickness
    }

    /// Adds the outline to the path, clockwise like the head's, so that the two merge.
    fn trace(&self, pen: &Pen, shift: Point, narrow: impl Fn(f64) -> f64) {
        let Some(&start) = self.samples.first() else { return };
        let edge = |side: f64| {
            let narrow = &narrow;
            move |&along: &f64| {
                let (at, heading) = self.line.at(along);
                at + shift + heading.perpendicular() * (side * narrow(self.half_width(along, side)))
            }
        };
        pen.polygon(
            self.samples.iter().map(edge(-1.0)).chain(self.samples.iter().rev().map(edge(1.0))),
        );
        if start > -EXTENT {
            pen.circle(self.line.at(start).0 + shift, narrow(TIP_RADIUS));
        }
    }

    /// Each of the six snakes has its own, so that colour is not needed to tell them apart.
    fn pattern(&self, pen: &Pen, snake: u8, colours: ColourSet) {
        let at = |along: f64, draw: &dyn Fn()| {
            let (centre, heading) = self.line.at(along);
            // It grows as the head leaves it, and is gone before the tip of the tail comes.
            let size = ease_out(self.body.front.get() - along, 0.25, 0.6)
                * ease_out(along - self.body.tip.get(), 0.1, 0.5)
                * self.half_width(along, 0.0);
            pen.transformed(centre + LIFT, heading.angle(), size, draw);
        };
        let polygon = |corners: &[_]| at(0.0, &|| _ = pen.polygon_xy(corners));
        let diamond = [(-0.72, 0.0), (0.0, -0.46), (0.72, 0.0), (0.0, 0.46)];
        let band = [(-0.3, -0.84), (0.3, -0.84), (0.3, 0.84), (-0.3, 0.84)];
        let spot = |across| move || _ = pen.circle(point(0.0, across), 0.3);
        let chevron =
            [(-0.7, -0.7), (-0.1, -0.7), (0.6, 0.0), (-0.1, 0.7), (-0.7, 0.7), (0.0, 0.0)];
        match snake {
            0 if pen.is_detailed() => polygon(&diamond),
            0 => return,
            1 => polygon(&band),
            2 => {
                at(-0.25, &spot(-0.34));
                at(0.25, &spot(0.34));
            }
            3 => self.trace(pen, LIFT, |half_width| half_width * 0.26),
            4 => polygon(&chevron),
            _ => at(0.0, &|| {
                pen.circle(Point::ZERO, 0.64).cr.new_sub_path();
                pen.cr.arc_negative(0.0, 0.0, 0.34, 2.0 * PI, 0.0);
            }),
        }
        pen.fill(colours.accent);
    }
}
