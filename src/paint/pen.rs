//! The few shapes that all the art is made of.
//!
//! A cairo context keeps its first error and ignores all calls after it. So the
//! pen drops their results, and whoever made the context asks it once, at the end.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use cairo::{Antialias, Context, LineCap, LineJoin};

use super::point::{Point, point};
use super::{Colour, Palette};

/// In cells narrower than this many pixels, details only muddy the shapes.
const SMALLEST_DETAILED_CELL: f64 = 9.0;
/// A chequer any finer only shimmers.
pub const SMALLEST_CHEQUER: f64 = 5.0;
/// Glints, sheen and nostrils need this many.
const SMALLEST_FINE_CELL: f64 = 20.0;
/// How far a curve may stray, in pixels.
const TOLERANCE: f64 = 0.15;
/// Light comes from the top of the screen.
pub const SHADOW_FALL: Point = point(0.0, 0.055);

#[derive(Debug)]
pub struct Pen<'a> {
    pub cr: &'a Context,
    pub palette: &'a Palette,
    /// The pixels in one unit, which is a cell for all but the frame.
    pub pixels: f64,
}

impl<'a> Pen<'a> {
    pub fn new(cr: &'a Context, palette: &'a Palette, pixels: f64) -> Self {
        cr.set_tolerance(TOLERANCE);
        cr.set_line_cap(LineCap::Round);
        cr.set_line_join(LineJoin::Round);
        Self { cr, palette, pixels }
    }

    pub fn is_detailed(&self) -> bool {
        self.pixels >= SMALLEST_DETAILED_CELL
    }

    pub fn is_fine(&self) -> bool {
        self.pixels >= SMALLEST_FINE_CELL
    }

    /// The nearest length that is whole pixels, and at least one.
    pub fn crisp(&self, length: f64) -> f64 {
        (length * self.pixels).round().max(1.0) / self.pixels
    }

    /// Draws with the origin moved, turned and scaled.
    pub fn placed(&self, at: Point, angle: f64, scale: f64, draw: impl FnOnce()) {
        // Cairo takes a scale of 0 for an error.
        if scale * self.pixels > 0.1 {
            let before = self.cr.matrix();
            self.cr.translate(at.x, at.y);
            self.cr.rotate(angle);
            self.cr.scale(scale, scale);
            draw();
            self.cr.set_matrix(before);
        }
    }

    /// Draws as one translucent sheet, so that overlaps don't show.
    pub fn faded(&self, opacity: f64, draw: impl FnOnce()) {
        if opacity >= 1.0 {
            return draw();
        }
        self.cr.push_group();
        draw();
        _ = self.cr.pop_group_to_source();
        _ = self.cr.paint_with_alpha(opacity);
    }

    /// Draws only within the present path.
    pub fn within(&self, draw: impl FnOnce()) {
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
    pub fn rounded(&self, from: Point, to: Point, radii: [f64; 4]) -> &Self {
        self.cr.new_sub_path();
        let corners = [from, point(to.x, from.y), to, point(from.x, to.y)];
        let mut inward = point(1.0, 1.0);
        for (quarter, (corner, radius)) in (0..).zip(corners.into_iter().zip(radii)) {
            let (centre, start) = (corner + inward * radius, PI + FRAC_PI_2 * f64::from(quarter));
            self.cr.arc(centre.x, centre.y, radius, start, start + FRAC_PI_2);
            inward = inward.across();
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
        self.oval(centre, radius, radius)
    }

    pub fn oval(&self, centre: Point, half_width: f64, half_height: f64) -> &Self {
        /// Puts the control points of a curve where it best follows a quarter circle.
        const ROUND: f64 = 0.5523;
        let at = |unit: Point| centre + point(unit.x * half_width, unit.y * half_height);
        let mut from = point(1.0, 0.0);
        self.cr.move_to(at(from).x, at(from).y);
        for _ in 0..4 {
            let to = from.across();
            self.curve([from + to * ROUND, to + from * ROUND, to].map(at));
            from = to;
        }
        self.cr.close_path();
        self
    }

    pub fn line(&self, points: impl IntoIterator<Item = Point>) -> &Self {
        self.cr.new_sub_path();
        points.into_iter().for_each(|Point { x, y }| self.cr.line_to(x, y));
        self
    }

    pub fn polygon(&self, points: impl IntoIterator<Item = Point>) -> &Self {
        self.line(points).cr.close_path();
        self
    }

    /// A closed outline of Bézier curves, each two control points and an end.
    pub fn outline(&self, curves: &[[(f64, f64); 3]]) -> &Self {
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
        self.dip(colour, 1.0);
        _ = self.cr.fill();
    }

    /// If `hasty`, draws in much less time, with edges too coarse for what the eye can rest on.
    pub fn hastily(&self, hasty: bool, draw: impl FnOnce()) {
        let before = self.cr.antialias();
        self.cr.set_antialias(if hasty { Antialias::Fast } else { before });
        draw();
        self.cr.set_antialias(before);
    }

    /// Fills hastily, which does not show with a colour close to the one beneath.
    pub fn tint(&self, colour: Colour, opacity: f64) {
        self.dip(colour, opacity);
        self.hastily(true, || _ = self.cr.fill());
    }

    pub fn shadow(&self) {
        self.tint(Colour::BLACK, self.palette.shadow);
    }

    pub fn stroke(&self, colour: Colour, width: f64) {
        self.dip(colour, 1.0);
        self.cr.set_line_width(width);
        _ = self.cr.stroke();
    }

    pub fn dashed(&self, colour: Colour, width: f64, period: f64) {
        self.cr.set_dash(&[period / 2.0 - width / 2.0, period / 2.0 + width / 2.0], 0.0);
        self.stroke(colour, width);
        self.cr.set_dash(&[], 0.0);
    }

    /// Fills the path and strokes it too, which rounds its corners.
    pub fn plump(&self, colour: Colour, width: f64) {
        self.dip(colour, 1.0);
        _ = self.cr.fill_preserve();
        self.stroke(colour, width);
    }

    fn curve(&self, [a, b, end]: [Point; 3]) {
        self.cr.curve_to(a.x, a.y, b.x, b.y, end.x, end.y);
    }

    fn dip(&self, colour: Colour, opacity: f64) {
        let [red, green, blue] = colour.channels();
        self.cr.set_source_rgba(red, green, blue, opacity);
    }
}
