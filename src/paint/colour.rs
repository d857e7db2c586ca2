/// An opaque sRGB colour, written `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub(super) u32);

impl Colour {
    pub(super) const BLACK: Self = Self(0x000000);
    pub(super) const WHITE: Self = Self(0xffffff);

    /// Red, green and blue, from 0 to 1.
    pub fn channels(self) -> [f64; 3] {
        self.bytes().map(|channel| f64::from(channel) / 255.0)
    }

    pub(super) fn bytes(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }

    /// The squared distance in RGB.
    pub(super) fn distance(self, other: Self) -> u32 {
        self.bytes()
            .into_iter()
            .zip(other.bytes())
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum()
    }

    /// From a pixel of cairo's `Rgb24`.
    pub(super) fn from_pixel(pixel: [u8; 4]) -> Self {
        Self(u32::from_ne_bytes(pixel) & Self::WHITE.0)
    }

    /// This colour with `percent` percent of `other` in it.
    pub(super) const fn mix(self, other: Self, percent: u32) -> Self {
        let (mut mixed, mut shift) = (0, 0);
        while shift < 24 {
            let (own, others) = (self.0 >> shift & 0xff, other.0 >> shift & 0xff);
            mixed |= ((own * (100 - percent) + others * percent) / 100) << shift;
            shift += 8;
        }
        Self(mixed)
    }
}
