//! The part of a snake in one cell: ribbons and heads one upon another, and its pattern.

use std::f64::consts::TAU;
use std::iter;

use super::ribbon::Ribbon;
use super::{Primitives, head};
use crate::paint::Colour;
use crate::paint::geometry::{Point, ease_out, point};
use crate::paint::mark::{BodyMark, SnakeId};
use crate::paint::pen::{Pen, Style};
use crate::paint::primitive::{Primitive, Shape};
use crate::theme::Skin;

/// Light comes from the top of the screen.
const SHADOW_OFFSET: f64 = 0.055;
/// The fill is shifted up, which leaves more shade below and makes the body look round.
const LIFT: f64 = 0.018;
/// The outline where it is thinnest, above the lifted fill.
const OUTLINE: f64 = 0.022;
const MIN_OUTLINE_PX: f64 = 0.7;
/// The highlight ends this far from the outline.
const HIGHLIGHT_INSET: f64 = 0.135;

/// A mark on a snake's back, for a body that goes right and has a half width of 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Diamond,
    Band,
    Chevron,
    Ring,
    Heart,
    Cross,
}

impl Pattern {
    pub fn trace<'a>(self, pen: &'a Pen) -> &'a Pen<'a> {
        match self {
            Self::Diamond => {
                pen.polygon_xy(&[(-0.72, 0.0), (0.0, -0.46), (0.72, 0.0), (0.0, 0.46)])
            }
            Self::Band => pen.rectangle(point(-0.3, -0.84), point(0.3, 0.84)),
            Self::Chevron => pen.polygon_xy(&[
                (-0.7, -0.7),
                (-0.1, -0.7),
                (0.6, 0.0),
                (-0.1, 0.7),
                (-0.7, 0.7),
                (0.0, 0.0),
            ]),
            Self::Ring => {
                pen.circle(Point::ZERO, 0.64).cr.new_sub_path();
                pen.cr.arc_negative(0.0, 0.0, 0.34, TAU, 0.0);
                pen
            }
            Self::Heart => pen.bezier_path(&[
                [(-1.0, -0.2), (-0.9, -0.8), (-0.36, -0.8)],
                [(0.1, -0.8), (0.5, -0.3), (0.9, 0.0)],
                [(0.5, 0.3), (0.1, 0.8), (-0.36, 0.8)],
                [(-0.9, 0.8), (-1.0, 0.2), (-0.45, 0.0)],
            ]),
            Self::Cross => pen.polygon((0..4).flat_map(|arm| {
                let along = Point::polar(1.0, TAU * (f64::from(arm) + 0.5) / 4.0);
                let across = along.perpendicular() * 0.17;
                [along * 0.9 - across, along * 0.9 + across, along * 0.17 + across]
            })),
        }
    }
}

pub fn primitives(style: Style, body: BodyMark) -> Primitives {
    let colours = style.palette.snake(body.shape.id);
    let ribbon = Ribbon::new(body, style.unit_px);
    // Shifts are whole pixels, so that a shifted ribbon is the same sprite.
    let whole_pixels = |length: f64| (length * style.unit_px).round() / style.unit_px;
    let shifted = |shape, down: f64, colour| Primitive {
        at: point(0.0, whole_pixels(down)),
        ..Primitive::new(shape).coloured(colour)
    };
    let layer = |inset: f64, down: f64, colour| {
        let back = shifted(Shape::Ribbon(ribbon.inset(inset)), down, colour);
        let head = body.head.map(|head| head::outline(inset).coloured(colour).posed(head.pose));
        iter::once(back).chain(head.map(|head| Primitive { at: head.at + back.at, ..head }))
    };
    let mut parts = Primitives::new();
    if style.is_detailed() {
        let opacity = style.palette.shadow;
        if style.is_high_detail() && opacity > 0.0 && body.shape.id != SnakeId::Ghost {
            let shadows = layer(0.0, SHADOW_OFFSET, Colour::BLACK);
            parts.extend(shadows.map(|shadow| Primitive { opacity, ..shadow }));
        }
        if let Some(head) = body.head.filter(|head| head.tongue.get() > 0.0) {
            let tongue = Primitive::new(Shape::Tongue(head.tongue));
            parts.push(tongue.coloured(style.palette.food.fill).posed(head.pose));
        }
        parts.extend(layer(0.0, 0.0, colours.shade));
        let outline = OUTLINE.max(MIN_OUTLINE_PX / style.unit_px) + whole_pixels(LIFT);
        parts.extend(layer(outline, -LIFT, colours.fill));
        if style.is_high_detail() && colours.shade != colours.fill {
            parts.extend(layer(HIGHLIGHT_INSET, -2.0 * LIFT, colours.fill.mix(Colour::WHITE, 13)));
        }
    } else {
        parts.extend(layer(-0.04, 0.0, colours.fill));
    }

    let on_back = |along: f64, part: Primitive| {
        let (centre, heading) = ribbon.line().at(along);
        // It grows as the head leaves it, and is gone before the tip of the tail comes.
        let size = ease_out(body.front.get() - along, 0.25, 0.6)
            * ease_out(along - body.tip.get(), 0.1, 0.5)
            * ribbon.half_width(along, 0.0);
        let centre = centre - point(0.0, whole_pixels(LIFT));
        part.coloured(colours.accent).transformed(centre, heading.angle(), size)
    };
    let pattern = |pattern| on_back(0.0, Primitive::new(Shape::Pattern(pattern)));
    let spot =
        |along, across| on_back(along, Primitive::disc(point(0.0, across), 0.3, colours.accent));
    // Each skin has its own, so that colour is not needed to tell snakes apart.
    match style.palette.skin(body.shape.id) {
        Some(Skin::Diamonds) if style.is_detailed() => parts.push(pattern(Pattern::Diamond)),
        Some(Skin::Diamonds) | None => {}
        Some(Skin::Bands) => parts.push(pattern(Pattern::Band)),
        Some(Skin::Spots) => parts.extend([spot(-0.25, -0.34), spot(0.25, 0.34)]),
        Some(Skin::Stripe) => {
            parts.push(shifted(Shape::Ribbon(ribbon.stripe()), -LIFT, colours.accent))
        }
        Some(Skin::Chevrons) => parts.push(pattern(Pattern::Chevron)),
        Some(Skin::Rings) => parts.push(pattern(Pattern::Ring)),
        Some(Skin::Hearts) => parts.push(pattern(Pattern::Heart)),
        Some(Skin::Crosses) => parts.push(pattern(Pattern::Cross)),
    }
    parts
}
