//! Reading the values of the rules from text, for options and files alike.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// Text that is not an allowed value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueError {
    pub text: String,
    pub expected: Expected,
}

/// What would have been allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Number(RangeInclusive<u64>),
    OneOf(&'static [&'static str]),
    /// Two names with a comma between them.
    PairOf(&'static [&'static str]),
    Size,
    Speed,
    Name,
}

impl Expected {
    pub fn error_for(self, text: &str) -> ValueError {
        ValueError { text: text.to_owned(), expected: self }
    }
}

impl ValueError {
    /// Reads a whole number within `range`.
    pub fn number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, Self>
    where
        T: FromStr + PartialOrd + Copy + Into<u64>,
    {
        let number = text.trim().parse().ok().filter(|n| range.contains(n));
        let (low, high) = range.into_inner();
        number.ok_or_else(|| Expected::Number(low.into()..=high.into()).error_for(text))
    }
}

/// Declares an enum whose values have fixed, untranslated names.
macro_rules! named_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
        #[display("{}", self.name())]
        pub enum $name { $($(#[$doc])* $variant,)+ }

        impl $name {
            pub const NAMES: &[&str] = &[$($text),+];
            pub const ALL: [Self; Self::NAMES.len()] = [$(Self::$variant),+];

            /// The name used in options and files.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::game::ValueError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let named = |value: &Self| value.name().eq_ignore_ascii_case(text.trim());
                let expected = $crate::game::Expected::OneOf(Self::NAMES);
                Self::ALL.into_iter().find(named).ok_or_else(|| expected.error_for(text))
            }
        }
    };
}
pub(crate) use named_enum;
