//! What a screen reader is told is enough to play by.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};

use coil::app::Event;

use crate::driver::{App, level};

type Cell = (i32, i32);
/// Fewer cells than this are a dead end.
const ROOM: usize = 30;
const KEYS: [(&str, Cell); 4] =
    [("Up", (0, -1)), ("Right", (1, 0)), ("Down", (0, 1)), ("Left", (-1, 0))];

/// The words of the sentence that begins so, after that beginning.
fn words_after<'a>(text: &'a str, start: &str) -> Vec<&'a str> {
    let rest = text.split_once(start).unwrap_or_else(|| panic!("no {start:?} in {text:?}")).1;
    rest.split('.')
        .next()
        .unwrap()
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .collect()
}

fn numbers_after(text: &str, start: &str) -> Vec<i32> {
    words_after(text, start).into_iter().flat_map(str::parse).collect()
}

fn cell_after(text: &str, start: &str) -> Cell {
    let numbers = numbers_after(text, start);
    (numbers[0], numbers[1])
}

fn offset(key: &str) -> Cell {
    KEYS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).unwrap().1
}

/// Somebody who remembers what they have heard, and sees nothing.
struct Listener {
    size: Cell,
    walls: HashSet<Cell>,
    heads: Vec<Cell>,
}

impl Listener {
    fn next_key(&mut self, heard: &str) -> &'static str {
        let (head, food) = (cell_after(heard, "Head at"), cell_after(heard, "Nearest food at"));
        let heading = offset(words_after(heard, "heading")[0]);
        self.heads.push(head);
        let body = self.heads.iter().rev().take(numbers_after(heard, "Length")[0] as usize);
        let mut closed: HashSet<_> =
            body.copied().chain([(head.0 - heading.0, head.1 - heading.1)]).collect();
        for side in ["Ahead", "On the left", "On the right"] {
            let (words, steps) = (words_after(heard, side), numbers_after(heard, side)[0]);
            let (x, y) = if side == "Ahead" { heading } else { offset(words[0]) };
            let obstacles = if words.contains(&"wall") { &mut self.walls } else { &mut closed };
            obstacles.insert((head.0 + x * steps, head.1 + y * steps));
        }
        closed.extend(&self.walls);
        let rank = |(key, (x, y)): (&'static str, Cell)| {
            let reached = self.distances((head.0 + x, head.1 + y), &closed);
            (reached.len().min(ROOM), Reverse(reached.get(&food).copied().unwrap_or(u32::MAX)), key)
        };
        KEYS.into_iter().map(rank).max().unwrap().2
    }

    fn distances(&self, start: Cell, closed: &HashSet<Cell>) -> HashMap<Cell, u32> {
        let (mut reached, mut queue) = (HashMap::new(), VecDeque::from([(start, 0)]));
        while let Some((cell @ (x, y), steps)) = queue.pop_front() {
            let is_inside = (1..=self.size.0).contains(&x) && (1..=self.size.1).contains(&y);
            if is_inside && !closed.contains(&cell) && !reached.contains_key(&cell) {
                reached.insert(cell, steps);
                queue.extend(KEYS.map(|(_, (right, down))| ((x + right, y + down), steps + 1)));
            }
        }
        reached
    }
}

#[test]
fn the_first_level_is_won_from_the_descriptions_alone() {
    for seed in 0..20 {
        let mut app = App::launched(&format!("--speed step --seed {seed}"));
        app.send(Event::Choose(level(0)));
        let start = app.view().description;
        let won_at = numbers_after(&start, "Length")[0] + numbers_after(&start, "Eat")[0];
        let size = cell_after(&start, "The board is");
        let mut listener = Listener { size, walls: HashSet::new(), heads: Vec::new() };
        while numbers_after(&app.view().description, "Length")[0] < won_at {
            app.keys(listener.next_key(&app.view().description));
            assert!(listener.heads.len() < 1000);
        }
        app.wait(600);
        assert_eq!(app.result().as_deref(), Some("Level Complete!"), "seed {seed}");
    }
}

#[test]
fn the_tallies_of_a_match_are_named() {
    let mut app = App::launched("--name Ada --rivals 1");
    assert!(
        app.view()
            .description
            .ends_with("Three rounds win the match. Ada: 0 rounds. Rival 1: 0 rounds.")
    );
    app.keys("Up Up");
    app.wait(1500);
    assert_eq!(app.prompt(), "Rival 1 takes the round");
    assert!(app.view().description.ends_with("Ada: 0 rounds. Rival 1: 1 round."));
    assert_eq!(app.view().tallies[1].description, "Rival 1: 1 round");
}
