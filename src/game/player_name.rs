use std::str::FromStr;

use derive_more::{Deref, Display};
use itertools::Itertools;

use super::{Expected, ValueError};

/// One short line of text in any script, with single spaces between its words.
#[derive(Clone, Debug, PartialEq, Eq, Deref, Display)]
#[deref(forward)]
pub struct PlayerName(String);

impl PlayerName {
    pub const MAX_CHARS: usize = 40;
}

impl FromStr for PlayerName {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        // These would reorder the text that follows the name.
        let sets_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let name = text.replace(sets_direction, "").split_whitespace().join(" ");
        let fits = (1..=Self::MAX_CHARS).contains(&name.chars().count());
        let is_valid = fits && !name.contains(char::is_control);
        is_valid.then_some(Self(name)).ok_or_else(|| Expected::Name.error_for(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tidied_and_otherwise_kept_as_typed() {
        let parse = |text: &str| text.parse::<PlayerName>().ok().map(|name| name.to_string());
        for name in ["<b>A&B</b>", "ليلى", "さくら", "👩‍🚀", "../x", "می‌خواهم", &"й".repeat(40)]
        {
            assert_eq!(parse(name).as_deref(), Some(name));
        }
        assert_eq!(parse(" Ada\u{a0}\n L\u{202e} ").as_deref(), Some("Ada L"));
        for bad in ["", " \t", "a\u{1b}[0m", &"й".repeat(41)] {
            assert_eq!(parse(bad), None);
        }
    }
}
