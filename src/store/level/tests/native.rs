use super::*;
use crate::game::{Edges, Letter, StarLimits, Tile, Twist};

/// Every setting and every symbol, as the first release writes them.
const FULL: &str = "\
coil-level 1
name: Two: Doors; #1
edges: wrap
foods: 2
twists: bonus,flip
goal: 12
two-stars: 200
three-stars: 150
order: 4 1 2 3
map:
>.A#.b.v
..A#.._.
?.BV..A.
^.....A<
";

#[test]
fn every_setting_and_symbol_is_read() {
    let level = parse(FULL).unwrap();
    assert_eq!(level.name, "Two: Doors; #1");
    assert_eq!((level.edges, level.foods.get()), (Edges::Wrap, 2));
    assert_eq!(level.twists, [Twist::Bonus, Twist::Flip].into_iter().collect());
    assert_eq!(level.goal.unwrap().get(), 12);
    assert_eq!(level.stars, Some(StarLimits { two: 200, three: 150 }));
    let [up, right, down, left] = Direction::ALL;
    let starts = [start(7, 3, left), start(0, 0, right), start(7, 0, down), start(0, 3, up)];
    assert_eq!(level.starts, starts);

    let letter = |letter| Letter::new(letter).unwrap();
    for (x, y, tile) in [
        (1, 0, Tile::Floor),
        (2, 0, Tile::Portal(letter('A'))),
        (3, 0, Tile::Wall),
        (5, 0, Tile::Exit(letter('B'))),
        (6, 1, Tile::Exit(letter('V'))),
        (0, 2, Tile::Warp),
    ] {
        assert_eq!(level.tiles[Cell::new(x, y)], tile);
    }
    assert_eq!(to_text(&level), FULL);
}

#[test]
fn version_2_has_floor_without_food_even_under_a_start_or_an_exit() {
    let text = "coil-level 2\nunfit: 0,0 3,1\nmap:\n>~.,\n.A.a\n....\n....\n";
    let level = parse(text).unwrap();
    let without_food: Vec<_> = level.size().cells().filter(|&it| !level.is_fertile(it)).collect();
    assert_eq!(without_food, [(0, 0), (1, 0), (3, 0), (3, 1)].map(|(x, y)| Cell::new(x, y)));
    assert_eq!(to_text(&level), text);
    assert_eq!(to_text(&parse(&PLAIN.replace('1', "2")).unwrap()), PLAIN);
}

#[test]
fn starts_left_out_of_the_order_follow_in_reading_order() {
    assert_eq!(parse(&FULL.replace("4 1 2 3", "4,")), parse(FULL));
}

#[test]
fn comments_and_other_ways_to_type_a_setting_change_nothing() {
    for (clean, typed) in [
        ("coil-level 1", "; By me\n\nCoil-Level\t1"),
        ("goal: 12", "GOAL = 12"),
        ("edges: wrap", "  Edges:Wrap\n; a comment"),
        ("bonus,flip", "Flip, bonus"),
        ("map:", "MAP"),
        ("..A#.._.\n", "  ..A#.._.\n; a comment\n"),
    ] {
        assert_eq!(parse(&FULL.replace(clean, typed)), parse(FULL), "{typed}");
    }
}

#[test]
fn awkward_names_survive() {
    for name in
        [" a ", "a\nmap:", "\"a\"", "\"", "a\r", "\u{feff}", "\u{2028}", "<b>&", "a=b", "\\n"]
    {
        let level = parse(PLAIN).unwrap().named(name.to_owned());
        assert_eq!(parse(&to_text(&level)), Ok(level));
    }
}

#[test]
fn each_error_has_its_location_and_cause() {
    let stars = "“two-stars” and “three-stars” go together, and three stars need fewer steps";
    for (right, wrong, expected) in [
        ("coil-level 1\n", "", "1:1 the line “coil-level 1” is missing"),
        ("level 1", "level 3", "1:12 level format 3 needs a newer version of Coil"),
        ("?.BV", "?,BV", "1:1 this level needs “coil-level 2” as its first line"),
        ("foods: 2", "unfit: 0,4", "4:8 “4” is not a whole number from 0 to 3"),
        ("map:\n", "", "10:1 the line “map:” is missing"),
        ("foods: 2", "foods:  0", "4:9 “0” is not a whole number from 1 to 100"),
        ("foods: 2", "goal: 2", "6:1 “goal” is given twice"),
        ("wrap", "round", "3:8 “round” is not one of: solid, wrap"),
        ("two-stars: 200\n", "", &format!("7:14 {stars}")),
        ("two-stars: 200", "two-stars: 149", &format!("7:12 {stars}")),
        ("4 1 2 3", "5", "9:8 “5” is not a whole number from 1 to 4"),
        ("4 1 2 3", "2 2", "9:8 “2” is given twice"),
        ("?.BV", "? BV", "13:2 the map has a blank in it; floor is drawn with “.”"),
        ("?.BV", "  ?éBV", "13:4 “é” (U+00E9) means nothing in a map"),
        ("?.BV", "?BV", "13:8 this row’s length is 7, but the first row’s is 8"),
        ("?.BV", "?...BV", "13:9 this row’s length is 10, but the first row’s is 8"),
        ("?.BV..A.\n", "", "11:1 the board is 8×3, but sides go from 4 to 128"),
        ("#.b.", "#...", "13:3 portal B has only one end"),
        ("?.BV", "A.BV", "13:7 portal A has more than two ends"),
        ("A<", ".<", "13:7 the two ends of portal A differ in shape"),
    ] {
        assert_eq!(error_text(LevelFormat::Coil, &FULL.replace(right, wrong)), expected);
    }
    for (text, expected) in [
        ("", "1:1 the line “coil-level 1” is missing"),
        ("coil-level 1\ngoal: 3\n", "2:1 the line “map:” is missing"),
        ("coil-level 1\nmap:", "2:1 the map is empty"),
        (&PLAIN.replace('>', "."), "3:1 the level has no start"),
        (&PLAIN.replace("map", "order: 1\nmap").replace('>', "."), "4:1 the level has no start"),
    ] {
        assert_eq!(error_text(LevelFormat::Coil, text), expected);
    }
    let unknown = error_text(LevelFormat::Coil, &FULL.replace("goal", "gaol"));
    assert!(unknown.starts_with("6:1 “gaol” is not one of: name, edges, "));
}

#[test]
fn sides_go_up_to_128() {
    let square = |side| {
        let map = (".".repeat(side) + "\n").repeat(side).replacen('.', ">", 1);
        parse(&format!("coil-level 1\nmap:\n{map}"))
    };
    assert_eq!(square(128).unwrap().size().area(), 128 * 128);
    assert_eq!(square(129).unwrap_err().cause, FormatError::BadSize { width: 129, height: 129 });
}
