//! The cells and patches that each of many routes has used, as rows of bits.

use super::patches::Patch;
use super::roads::Spot;
use crate::game::Size;

#[derive(Clone, Debug)]
pub struct Marks {
    words: Vec<u64>,
    words_per_route: usize,
}

/// One route's marks. Cells have the even bits, and patches the odd ones.
#[derive(Clone, Copy, Debug)]
pub struct Used<'a>(&'a [u64]);

impl Marks {
    /// One route, which has used only `spot`.
    pub fn new(size: Size, spot: Spot) -> Self {
        let corners = (usize::from(size.width()) + 1) * (usize::from(size.height()) + 1);
        let mut words = vec![0; (2 * corners).div_ceil(64)];
        set(&mut words, cell_bit(spot));
        Self { words_per_route: words.len(), words }
    }

    pub fn clear(&mut self) {
        self.words.clear();
    }

    pub fn rows(&self) -> impl Iterator<Item = Used<'_>> {
        self.words.chunks_exact(self.words_per_route).map(Used)
    }

    #[inline]
    pub fn row(&self, route: usize) -> Used<'_> {
        Used(&self.words[route * self.words_per_route..][..self.words_per_route])
    }

    /// Adds a route that has used all that `before` has, and a little more.
    #[inline]
    pub fn push(&mut self, before: Used, spot: Spot, patches: [Patch; 2]) {
        let start = self.words.len();
        self.words.extend_from_slice(before.0);
        for bit in [cell_bit(spot), patch_bit(patches[0]), patch_bit(patches[1])] {
            set(&mut self.words[start..], bit);
        }
    }
}

impl Used<'_> {
    #[inline]
    pub fn has_cell(self, spot: Spot) -> bool {
        self.has(cell_bit(spot))
    }

    #[inline]
    pub fn has_patch(self, patch: Patch) -> bool {
        self.has(patch_bit(patch))
    }

    #[inline]
    fn has(self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }
}

fn cell_bit(spot: Spot) -> usize {
    2 * spot.number()
}

fn patch_bit(patch: Patch) -> usize {
    2 * patch.number() + 1
}

fn set(words: &mut [u64], bit: usize) {
    words[bit / 64] |= 1 << (bit % 64);
}
