//! One cell's worth of snake: a ribbon along the bend, in three coats, and its marking.

use std::f64::consts::PI;

use super::head;
use crate::paint::mark::{Piece, Skin};
use crate::paint::palette::Tones;
use crate::paint::pen::{Pen, SHADOW_FALL};
use crate::paint::point::{Bend, Point, ease, point};
use crate::paint::{Colour, Palette};

const HALF_WIDTH: f64 = 0.34;
const TIP_RADIUS: f64 = 0.11;
/// What a swallowed food adds to the half width.
const BULGE: f64 = 0.115;
/// In a corner it all goes to the outside, where there is room for more.
const CORNER_BULGE: f64 = 0.15;
/// A ribbon runs this far from the centre, so that it still fills the cell when it is shifted.
const REACH: f64 = 0.62;
const OUTLINE: f64 = 0.04;
/// The top coat lies a little higher, which leaves more shade below and rounds the body.
const LIFT: Point = point(0.0, -0.018);
/// The lighter back ends this far from the outline.
const SHEEN_INSET: f64 = 0.135;
/// An outline in motion may stray this far, which is as fine as hasty drawing gets.
const UNSEEN_PIXELS: f64 = 0.3;
/// Curves are cut into straight lines of about this many pixels.
const FACET_PIXELS: f64 = 5.0;

impl Palette {
    pub(in crate::paint) fn skin(&self, skin: Skin) -> Tones {
        match skin {
            Skin::Snake(index) => self.snakes[usize::from(index) % self.snakes.len()],
            Skin::Ghost => self.ghost,
        }
    }
}

impl Piece {
    /// One that looks the same in a cell of so many pixels, and is likelier to have been drawn before.
    /// Where the tip of the tail is in another cell, its place shows only in a slight narrowing.
    pub(in crate::paint) fn rounded(self, pixels: f64) -> Self {
        let (behind, taper) = (-self.tip.get() - REACH, self.taper.get());
        let steepest = 2.0 * (HALF_WIDTH - TIP_RADIUS) / taper;
        let slope = match behind / taper {
            0.0..0.33 => steepest,
            0.33..1.0 => steepest * 0.67,
            1.0.. => return Self { tip: Self::resting(self.link).tip, ..self },
            _ => return self,
        };
        let step = 2.0 * UNSEEN_PIXELS / pixels / slope;
        Self { tip: (-REACH - (behind / step).round() * step).into(), ..self }
    }
}

pub fn piece(pen: &Pen, piece: Piece) {
    let tones = pen.palette.skin(piece.link.skin);
    let ribbon = Ribbon::new(pen, piece);
    let coat = |shift: Point, inset: f64| {
        ribbon.trace(pen, shift, |half_width| (half_width - inset).max(0.0));
        piece.head.inspect(|head| head::trace(pen, head, shift, inset));
        pen
    };
    pen.faded(piece.opacity.get(), || {
        if pen.is_detailed() {
            if pen.is_fine() && pen.palette.shadow > 0.0 && piece.link.skin != Skin::Ghost {
                coat(SHADOW_FALL, 0.0).shadow();
            }
            piece.head.inspect(|head| head::tongue(pen, head));
            coat(Point::CENTRE, 0.0).fill(tones.shade);
            let outline = OUTLINE.max(0.7 / pen.pixels);
            coat(LIFT, outline).tint(tones.fill, 1.0);
            if pen.is_fine() && tones.shade != tones.fill {
                coat(LIFT * 2.0, SHEEN_INSET).tint(tones.fill.mix(Colour::WHITE, 13), 1.0);
            }
        } else {
            coat(Point::CENTRE, -0.04).fill(tones.fill);
        }
        if let Skin::Snake(index) = piece.link.skin {
            ribbon.marking(pen, index, tones);
        }
    });
}

struct Ribbon {
    piece: Piece,
    bend: Bend,
    /// Places along the body, close enough to join with straight lines. None if it is elsewhere.
    stops: Vec<f64>,
}

impl Ribbon {
    fn new(pen: &Pen, piece: Piece) -> Self {
        let (front, tip) = (piece.front.get(), piece.tip.get());
        // The head turns at the very centre, and the corner rounds out behind it.
        let to = if front > 0.0 { piece.link.to_head } else { piece.link.to_tail.opposite() };
        let bend = Bend { from: piece.link.to_tail, to, radius: front.clamp(0.01, 0.5) };
        let (start, end) = (tip.max(-REACH), front.min(REACH));
        let is_even = !piece.link.swallowed && tip + piece.taper.get() <= start;
        let facets = (pen.pixels / FACET_PIXELS).clamp(3.0, 40.0);
        let corner = if bend.is_straight() { [start; 2] } else { [-bend.radius, bend.radius] };
        let mut stops = Vec::new();
        if start <= end {
            let [into, out_of] = corner.map(|along| along.clamp(start, end));
            let straight = |length: f64| match piece.link.swallowed {
                true => length * facets,
                false if is_even => length.ceil(),
                // A taper curves much less than a bulge.
                false => length * facets / 3.0,
            };
            for (from, to, lines) in [
                (start, into, straight(into - start)),
                (into, out_of, if into < out_of { facets } else { 0.0 }),
                (out_of, end, straight(end - out_of)),
            ] {
                let lines = lines.ceil() as u8;
                stops.extend(
                    (0..lines).map(|line| from + (to - from) * f64::from(line) / f64::from(lines)),
                );
            }
            stops.push(end);
        }
        Self { piece, bend, stops }
    }

    /// How far the edge is from the spine, on the left (−1) or the right (1).
    fn half_width(&self, along: f64, side: f64) -> f64 {
        let Piece { link, tip, taper, .. } = self.piece;
        let swell = if link.swallowed { (PI * along.clamp(-0.5, 0.5)).cos().powi(2) } else { 0.0 };
        let girth = ease(along - tip.get(), 0.0, taper.get());
        let bulge = match self.bend.turn() * side {
            0.0 => BULGE,
            ..0.0 => CORNER_BULGE,
            _ => 0.0,
        };
        TIP_RADIUS + (HALF_WIDTH + bulge * swell - TIP_RADIUS) * girth
    }

    /// Adds the outline to the path, clockwise like the head's, so that the two merge.
    fn trace(&self, pen: &Pen, shift: Point, narrow: impl Fn(f64) -> f64) {
        let Some(&start) = self.stops.first() else { return };
        let edge = |side: f64| {
            let narrow = &narrow;
            move |&along: &f64| {
                let (at, heading) = self.bend.at(along);
                at + shift + heading.across() * (side * narrow(self.half_width(along, side)))
            }
        };
        pen.polygon(
            self.stops.iter().map(edge(-1.0)).chain(self.stops.iter().rev().map(edge(1.0))),
        );
        if start > -REACH {
            pen.circle(self.bend.at(start).0 + shift, narrow(TIP_RADIUS));
        }
    }

    /// Each of the six snakes has its own, so that colour is not needed to tell them apart.
    fn marking(&self, pen: &Pen, snake: u8, tones: Tones) {
        let at = |along: f64, draw: &dyn Fn()| {
            let (place, heading) = self.bend.at(along);
            // It grows as the head leaves it, and is gone before the tip of the tail comes.
            let size = ease(self.piece.front.get() - along, 0.25, 0.6)
                * ease(along - self.piece.tip.get(), 0.1, 0.5)
                * self.half_width(along, 0.0);
            pen.placed(place + LIFT, heading.angle(), size, draw);
        };
        let corners =
            |corners: &[(f64, f64)]| _ = pen.polygon(corners.iter().map(|&(x, y)| point(x, y)));
        let diamond = || corners(&[(-0.72, 0.0), (0.0, -0.46), (0.72, 0.0), (0.0, 0.46)]);
        let band = || corners(&[(-0.3, -0.84), (0.3, -0.84), (0.3, 0.84), (-0.3, 0.84)]);
        let spot = |across| move || _ = pen.circle(point(0.0, across), 0.3);
        let chevron = || {
            corners(&[
                (-0.7, -0.7),
                (-0.1, -0.7),
                (0.6, 0.0),
                (-0.1, 0.7),
                (-0.7, 0.7),
                (0.0, 0.0),
            ]);
        };
        match snake {
            0 if pen.is_detailed() => at(0.0, &diamond),
            0 => return,
            1 => at(0.0, &band),
            2 => {
                at(-0.25, &spot(-0.34));
                at(0.25, &spot(0.34));
            }
            3 => self.trace(pen, LIFT, |half_width| half_width * 0.26),
            4 => at(0.0, &chevron),
            _ => at(0.0, &|| {
                pen.circle(Point::CENTRE, 0.64).cr.new_sub_path();
                pen.cr.arc_negative(0.0, 0.0, 0.34, 2.0 * PI, 0.0);
            }),
        }
        pen.fill(tones.accent);
    }
}
