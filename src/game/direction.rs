use super::named_enum;

named_enum! {
    /// A heading on the board, in clockwise order.
    Direction {
        Up = "up",
        Right = "right",
        Down = "down",
        Left = "left",
    }
}

impl Direction {
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn anticlockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// Whether a snake with this heading can turn to `other`.
    pub const fn is_perpendicular_to(self, other: Self) -> bool {
        (self as u8 ^ other as u8) & 1 == 1
    }

    /// The three headings open to a snake with this one, straight on first.
    pub const fn choices(self) -> [Self; 3] {
        [self, self.anticlockwise(), self.clockwise()]
    }

    /// The change in column and row of one step.
    pub const fn offset(self) -> (i8, i8) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}
