//! A cairo context with helpers for the shapes that the art uses.
//!
//! A cairo context keeps its first error and ignores all later calls. So the pen
//! drops their results, and the context's owner checks its status once, at the end.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use cairo::{Antialias, Context, LineCap, LineJoin};
use derive_more::Deref;

use super::geometry::{Point, point};
use super::{Colour, Palette};

/// In cells narrower than this many pixels, details only blur the shapes.
const MIN_DETAIL_PX: f64 = 9.0;
/// In smaller cells a chequered floor shimmers.
pub const MIN_CHEQUER_PX: f64 = 5.0;
/// Highlights, body shadows and nostrils need cells of this many pixels.
const MIN_HIGH_DETAIL_PX: f64 = 20.0;
/// The largest error in flattening a curve, in pixels.
const TOLERANCE: f64 = 0.15;

/// What the art depends on besides its marks.
#[derive(Clone, Copy, Debug)]
pub struct Style<'a> {
    pub palette: &'a Palette,
    /// The pixels in one unit. A unit is a cell, except when drawing the border.
    pub unit_px: f64,
}

impl Style<'_> {
    pub fn is_detailed(&self) -> bool {
        self.unit_px >= MIN_DETAIL_PX
    }

    pub fn is_high_detail(&self) -> bool {
        self.unit_px >= MIN_HIGH_DETAIL_PX
    }

    /// Rounds a length to whole pixels, at least one.
    pub fn snap(&self, length: f64) -> f64 {
        (length * self.unit_px).round().max(1.0) / self.unit_px
    }
}

#[derive(Debug, Deref)]
pub struct Pen<'a> {
    pub cr: &'a Context,
    #[deref]
    style: Style<'a>,
}

impl<'a> Pen<'a> {
    pub fn new(cr: &'a Context, palette: &'a Palette, unit_px: f64) -> Self {
        cr.set_tolerance(TOLERANCE);
        cr.set_line_cap(LineCap::Round);
        cr.set_line_join(LineJoin::Round);
        Self { cr, style: Style { palette, unit_px } }
    }

    /// Draws with the origin moved, turned and scaled.
    pub fn transformed(&self, at: Point, angle: f64, scale: f64, draw: impl FnOnce()) {
        // A scale of 0 is an error in cairo.
        if scale * self.unit_px > 0.1 {
            let before = self.cr.matrix();
            self.cr.translate(at.x, at.y);
            self.cr.rotate(angle);
            self.cr.scale(scale, scale);
            draw();
            self.cr.set_matrix(before);
        }
    }

    /// Draws as one translucent group, so that overlaps don't show.
    pub fn with_opacity(&self, opacity: f64, draw: impl FnOnce()) {
        if opacity >= 1.0 {
            return draw();
        }
        self.cr.push_group();
        draw();
        _ = self.cr.pop_group_to_source();
        _ = self.cr.paint_with_alpha(opacity);
    }

    /// Draws clipped to the current path.
    pub fn clipped(&self, draw: impl FnOnce()) {
        _ = self.cr.save();
        self.cr.clip();
        draw();
        _ = self.cr.restore();
    }

    pub fn rectangle(&self, from: Point, to: Point) -> &Self {
        self.cr.rectangle(from.x, from.y, to.x - from.x, to.y - from.y);
        self
    }

    /// `radii` go clockwise from the top left corner.
    pub fn rounded_rect(&self, from: Point, to: Point, radii: [f64; 4]) -> &Self {
        self.cr.new_sub_path();
        let corners = [from, point(to.x, from.y), to, point(from.x, to.y)];
        let mut inward = point(1.0, 1.0);
        for (quarter, (corner, radius)) in (0..).zip(corners.into_iter().zip(radii)) {
            let (centre, start) = (corner + inward * radius, PI + FRAC_PI_2 * f64::from(quarter));
            self.cr.arc(centre.x, centre.y, radius, start, start + FRAC_PI_2);
            inward = inward.perpendicular();
        }
        self.cr.close_path();
        self
    }

    pub fn arc(&self, centre: Point, radius: f64, start: f64, end: f64) -> &Self {
        self.cr.new_sub_path();
        self.cr.arc(centre.x, centre.y, radius, start, end);
        self
    }

    pub fn circle(&self, centre: Point, radius: f64) -> &Self {
        self.ellipse(centre, radius, radius)
    }

    pub fn ellipse(&self, centre: Point, half_width: f64, half_height: f64) -> &Self {
        /// The control point distance at which a Bézier curve best fits a quarter circle.
        const KAPPA: f64 = 0.5523;
        let at = |unit: Point| centre + point(unit.x * half_width, unit.y * half_height);
        let mut from = point(1.0, 0.0);
        self.cr.move_to(at(from).x, at(from).y);
        for _ in 0..4 {
            let to = from.perpendicular();
            self.curve([from + to * KAPPA, to + from * KAPPA, to].map(at));
            from = to;
        }
        self.cr.close_path();
        self
    }

    pub fn polyline(&self, points: impl IntoIterator<Item = Point>) -> &Self {
        self.cr.new_sub_path();
        points.into_iter().for_each(|Point { x, y }| self.cr.line_to(x, y));
        self
    }

    pub fn polygon(&self, points: impl IntoIterator<Item = Point>) -> &Self {
        self.polyline(points).cr.close_path();
        self
    }

    pub fn polygon_xy(&self, corners: &[(f64, f64)]) -> &Self {
        self.polygon(corners.iter().map(|&(x, y)| point(x, y)))
    }

    /// A closed path of Bézier curves, each two control points and an end.
    pub fn bezier_path(&self, curves: &[[(f64, f64); 3]]) -> &Self {
        if let Some(&[.., (x, y)]) = curves.last() {
            self.cr.move_to(x, y);
        }
        curves.iter().for_each(|curve| self.curve(curve.map(|(x, y)| point(x, y))));
        self.cr.close_path();
        self
    }

    /// A star with one point up. With `inner` near `outer` it is a cog.
    pub fn star(&self, points: u8, outer: f64, inner: f64) -> &Self {
        // Cairo bevels the corner at which an outline closes, so that is an inner one.
        self.polygon((1..=2 * points).map(|corner| {
            let angle = TAU * f64::from(corner) / f64::from(2 * points) - FRAC_PI_2;
            Point::polar(if corner % 2 == 0 { outer } else { inner }, angle)
        }))
    }

    pub fn fill(&self, colour: Colour) {
        self.set_colour(colour, 1.0);
        _ = self.cr.fill();
    }

    /// Fills with coarse antialiasing.
    pub fn fill_fast(&self, colour: Colour) {
        self.cr.set_antialias(Antialias::Fast);
        self.fill(colour);
        self.cr.set_antialias(Antialias::Default);
    }

    pub fn fill_shadow(&self) {
        self.set_colour(Colour::BLACK, self.palette.shadow);
        _ = self.cr.fill();
    }

    pub fn stroke(&self, colour: Colour, width: f64) {
        self.set_colour(colour, 1.0);
        self.cr.set_line_width(width);
        _ = self.cr.stroke();
    }

    pub fn stroke_dashed(&self, colour: Colour, width: f64, period: f64) {
        self.cr.set_dash(&[period / 2.0 - width / 2.0, period / 2.0 + width / 2.0], 0.0);
        self.stroke(colour, width);
        self.cr.set_dash(&[], 0.0);
    }

    /// Fills the path and strokes it too, which rounds its corners.
    pub fn fill_and_stroke(&self, colour: Colour, width: f64) {
        self.set_colour(colour, 1.0);
        _ = self.cr.fill_preserve();
        self.stroke(colour, width);
    }

    fn curve(&self, [a, b, end]: [Point; 3]) {
        self.cr.curve_to(a.x, a.y, b.x, b.y, end.x, end.y);
    }

    fn set_colour(&self, colour: Colour, opacity: f64) {
        let [red, green, blue] = colour.channels();
        self.cr.set_source_rgba(red, green, blue, opacity);
    }
}
