use std::num::NonZeroU32;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::{Edges, FoodCount, Grid, Letter, LevelDraft, Size, StarLimits, Tile, Twist};

/// Starts, portals and walls on shuffled cells, so that none lies on another.
fn maps() -> impl Strategy<Value = LevelDraft> {
    let shuffled = (4..12_usize, 4..12_usize).prop_flat_map(|(width, height)| {
        let size = Size::clamped(width, height);
        (Just(size), Just(size.cells().collect::<Vec<_>>()).prop_shuffle())
    });
    let headings = vec(select(&Direction::ALL), 1..8);
    let portals = (subsequence(vec!['A', 'Q', 'V', 'Z'], 0..=4), any::<bool>());
    let others = vec(select(&[Tile::Wall, Tile::Wall, Tile::Warp, Tile::Barren]), 0..40);
    (shuffled, headings, portals, others).prop_map(
        |((size, cells), headings, (letters, two_way), others)| {
            let mut cells = cells.into_iter();
            let starts = headings.into_iter().zip(&mut cells);
            let starts = starts.map(|(heading, head)| Start { head, heading }).collect();
            let far_end = if two_way { Tile::Portal } else { Tile::Exit };
            let ends = letters.into_iter().flat_map(Letter::new);
            let ends = ends.flat_map(|letter| [Tile::Portal(letter), far_end(letter)]);
            let mut tiles = Grid::filled(size, Tile::Floor);
            for (tile, cell) in ends.chain(others).zip(cells) {
                tiles[cell] = tile;
            }
            LevelDraft::new(tiles, starts)
        },
    )
}

fn levels() -> impl Strategy<Value = Level> {
    let twists = subsequence(Twist::ALL.to_vec(), 0..=Twist::ALL.len());
    let numbers = any::<(u8, u32, Option<(u32, u32)>)>();
    (maps(), "(?s)[ \"\\\\a]{0,4}|.{0,9}", select(&Edges::ALL), twists, numbers).prop_filter_map(
        "twins that touch are one portal",
        |(map, name, edges, twists, (foods, goal, stars))| {
            let draft = LevelDraft {
                name,
                edges,
                foods: FoodCount::clamped(foods),
                twists: twists.into_iter().collect(),
                goal: NonZeroU32::new(goal),
                stars: stars.map(|(a, b)| StarLimits { two: a.max(b), three: a.min(b) }),
                ..map
            };
            Level::new(draft).ok()
        },
    )
}

fn files() -> impl Strategy<Value = (LevelFormat, String)> {
    let nsnake = ("[ #x]{5}", "[ #x]{6}").prop_map(|(a, b)| {
        format!("name=N\nstart\n########\n#@{a}#\n#{b}#\n#      #\n#{b}#\n########\nend\n")
    });
    let nibbles = "[.a┃b▲o]{9}".prop_map(|row| nibbles_text(&format!("▶ ..R..R..S.s {row}")));
    prop_oneof![
        levels().prop_map(|level| (LevelFormat::Coil, to_text(&level))),
        nsnake.prop_map(|text| (LevelFormat::Nsnake, text)),
        nibbles.prop_map(|text| (LevelFormat::Nibbles, text)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_level_is_written_exactly(level in levels()) {
        let rules = Rules::of(Mode::Classic).on_level(Arc::new(level.clone())).for_new_game();
        for level in [level, Level::clone(rules.level().unwrap())] {
            prop_assert_eq!(parse(&to_text(&level)), Ok(level));
        }
    }

    #[test]
    fn line_ends_and_blanks_change_nothing(
        (format, text) in files(),
        line_end in "[ \t]{0,2}(\n|\r\n|\r){1,2}",
        margin in "[ \t\n]{0,4}",
    ) {
        let saved = format!("{margin}{}{margin}", text.trim_end().replace('\n', &line_end));
        prop_assert_eq!(format.parse(&saved), Ok(format.parse(&text).unwrap()));
    }

    #[test]
    fn a_damaged_file_gives_a_level_or_a_place_within_it(
        (format, text) in files(),
        edits in vec((any::<Index>(), 0..3_usize, "[\n .#:>@0QRVr_▶]{0,2}|."), 1..4),
    ) {
        let mut characters: Vec<_> = text.chars().collect();
        for (index, removed, inserted) in edits {
            // The start of a file has the most to get wrong.
            let at = index.index(characters.len().min(300) - removed);
            characters.splice(at..at + removed, inserted.chars());
        }
        let text = String::from_iter(characters).replace('\r', "\n");
        match format.parse(&text) {
            Ok(level) => prop_assert_eq!(parse(&to_text(&level)), Ok(level)),
            Err(error) => {
                let location = error.location.unwrap();
                let line = text.lines().nth(location.line - 1).unwrap();
                prop_assert!((1..=line.chars().count() + 2).contains(&location.column));
            }
        }
    }
}
