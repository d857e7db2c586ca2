//! The formats of Nibbles and nSnake.

use std::sync::Arc;

use super::*;
use crate::game::{Board, Destination, Edges, Mode, Rules, Size};

fn nibbles(corner: &str) -> Level {
    LevelFormat::Nibbles.parse(&nibbles_text(corner)).unwrap()
}

fn step(level: &Level, (x, y): (u8, u8), direction: Direction) -> Destination {
    let board = Board::new(&Rules::of(Mode::Classic).on_level(Arc::new(level.clone())));
    board.step(Cell::new(x, y), direction)
}

fn to(x: u8, y: u8) -> Destination {
    Destination::Cell(Cell::new(x, y))
}

#[test]
fn both_spellings_of_nibbles_give_one_level() {
    let level = nibbles("┃━┗┛┏┓┻┣┫┳╋ ▲◀+▼▶");
    assert_eq!(nibbles("bcdefghijkl mnaop"), level);
    assert_eq!((level.walls(), level.edges), (11, Edges::Wrap));
    let [up, right, down, left] = Direction::ALL;
    assert_eq!(
        level.starts,
        [start(0, 1, up), start(1, 1, left), start(3, 1, down), start(4, 1, right)]
    );
}

#[test]
fn nibbles_warps_are_two_cells_wide_and_keep_the_lane() {
    let level = nibbles(
        "▶.........
         ..++......
         ..+R..++..
         ......+R..
         .++...++..
         .+V.v.+Q..",
    );
    assert_eq!(step(&level, (1, 1), Direction::Right), to(8, 2));
    assert_eq!(step(&level, (1, 2), Direction::Right), to(8, 3));
    assert_eq!(step(&level, (7, 1), Direction::Down), to(3, 3));
    assert_eq!(step(&level, (8, 3), Direction::Left), to(1, 2));
    assert_eq!(step(&level, (0, 4), Direction::Right), to(4, 5));
    assert_eq!(step(&level, (2, 6), Direction::Up), to(4, 5));
    assert_eq!(step(&level, (5, 4), Direction::Right), Destination::RandomWarp);
    assert_eq!(parse(&to_text(&level)), Ok(level));
}

#[test]
fn errors_in_nibbles_levels_are_placed_by_character() {
    let cramped = "a warp needs 2×2 cells of floor, up and left from its letter";
    for (corner, expected) in [
        ("┏━▶q", "1:4 “q” (U+0071) means nothing in a map"),
        ("▶++ ┃+R", "2:3 portal R has only one end"),
        ("▶.r", "1:3 portal R has only one end"),
        ("▶ ..S..S..S", "2:9 portal S has more than two ends"),
        ("▶.Q", &format!("1:3 {cramped}")),
        ("▶. .Q", &format!("2:2 {cramped}")),
        ("▶━ ..Q", &format!("2:3 {cramped}")),
        ("━", "1:1 the level has no start"),
    ] {
        assert_eq!(error_text(LevelFormat::Nibbles, &nibbles_text(corner)), expected);
    }
    let cut_short = nibbles_text("▶").lines().take(40).collect::<Vec<_>>().join("\n");
    assert_eq!(
        error_text(LevelFormat::Nibbles, &cut_short),
        "1:1 the board is 92×40, but a Nibbles level is 92×66"
    );
}

const NSNAKE: &str = "\
; name = Not This
author=Nobody
Name = Two Rooms
start
#########
#   #   #

  # @ # x #
#   #   #
#       #
## ######
end
# a comment
";

#[test]
fn an_nsnake_board_is_the_grid_less_its_ring() {
    let level = LevelFormat::Nsnake.parse(NSNAKE).unwrap();
    assert_eq!((level.name.as_str(), level.size()), ("Two Rooms", Size::clamped(7, 4)));
    assert_eq!((level.walls(), level.edges), (3, Edges::Solid));
    assert_eq!(level.starts, [start(1, 1, Direction::Right)]);
}

#[test]
fn with_no_head_an_nsnake_level_starts_in_the_corner() {
    let level = LevelFormat::Nsnake.parse(&NSNAKE.replace('@', " ")).unwrap();
    assert_eq!(level.starts, [start(0, 0, Direction::Right)]);
}

#[test]
fn an_nsnake_level_wraps_if_it_would_fall_apart_or_have_dead_ends() {
    let tunnel = "start\n######\n#    #\n##@ ##\n##  ##\n##  ##\n######\nend";
    assert_eq!(LevelFormat::Nsnake.parse(tunnel).unwrap().edges, Edges::Wrap);
    let level = LevelFormat::Nsnake.parse(&NSNAKE.replace("#       #", "#   #   #")).unwrap();
    assert_eq!(level.edges, Edges::Wrap);
}

#[test]
fn errors_in_nsnake_levels_have_their_location() {
    for (text, expected) in [
        (NSNAKE.replace("start", ""), "1:1 the line “start” is missing"),
        (NSNAKE.replace("end", ""), "4:1 the line “end” is missing"),
        (NSNAKE.replace("# @", "@  "), "8:3 a start is not on free floor"),
        (NSNAKE.replace(" x ", "x"), "8:10 this row’s length is 7, but the first row’s is 9"),
        ("start\nend".to_owned(), "1:1 the map is empty"),
        ("start\n#\nend".to_owned(), "2:1 the board is 0×0, but sides go from 4 to 128"),
    ] {
        assert_eq!(error_text(LevelFormat::Nsnake, &text), expected);
    }
}
