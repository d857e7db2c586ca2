//! All that a player sees, with no access to the seed or to future food.

mod mice;
mod moult;
mod movement;
mod night;
mod outcome;
mod setup;
mod tunnels;

use std::borrow::Cow;
use std::sync::Arc;

pub(super) use mice::STEPS_PER_MOVE as STEPS_PER_MOUSE_MOVE;
pub use moult::ShedSegment;
pub use night::Light;
pub use outcome::{Outcome, Status, Tally};
pub use tunnels::Tunnel;

use super::{
    Board, Bonus, Cell, CellSet, Content, Direction, Grid, Item, Rules, Snake, StepEvent, Twist,
};

/// A game at one moment between two steps.
#[derive(Clone, Debug)]
pub struct Position {
    rules: Rules,
    board: Arc<Board>,
    contents: Grid<Content>,
    free: CellSet,
    snakes: Vec<Snake>,
    foods: Vec<Cell>,
    poisons: Vec<Cell>,
    pub(super) bonus: Option<Bonus>,
    rubble: Vec<Cell>,
    shed_skin: Vec<ShedSegment>,
    tunnels: Vec<Tunnel>,
    /// Only at night.
    seen_obstacles: Option<CellSet>,
    status: Status,
    tally: Tally,
    steps: u32,
    round_start: u32,
    /// Empty after a plain step, so that neither the step nor a clone allocates for it.
    pub(super) events: Vec<StepEvent>,
}

impl Position {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub fn content(&self, cell: Cell) -> Content {
        self.contents[cell]
    }

    /// The floor with nothing on it.
    pub fn free(&self) -> &CellSet {
        &self.free
    }

    /// The free cells on which something can fall.
    pub fn free_fertile(&self) -> Cow<'_, CellSet> {
        let fertile = self.board.fertile();
        if fertile.len() == self.board.floor().len() {
            Cow::Borrowed(&self.free)
        } else {
            Cow::Owned(self.free.intersection(fertile))
        }
    }

    /// In versus this includes the dead, whose cells are free again.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn snake(&self, snake: usize) -> &Snake {
        &self.snakes[snake]
    }

    /// Oldest first.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// Oldest first.
    pub fn poisons(&self) -> &[Cell] {
        &self.poisons
    }

    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// Oldest first.
    pub fn rubble(&self) -> &[Cell] {
        &self.rubble
    }

    pub fn shed_skin(&self) -> &[ShedSegment] {
        &self.shed_skin
    }

    /// The floor cells whose content can kill, bodies aside.
    pub fn hazards(&self) -> impl Iterator<Item = Cell> {
        let skin = self.shed_skin.iter().map(|shed| &shed.segment.cell);
        self.rubble.iter().chain(&self.poisons).chain(skin).copied()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::Over(outcome) => Some(outcome),
            Status::Playing | Status::RoundOver => None,
        }
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Steps since the run began.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Steps since the snakes stood at their starts.
    pub fn round_steps(&self) -> u32 {
        self.steps - self.round_start
    }

    /// What the last step did, in order. Empty at the start of a run or a round.
    pub fn events(&self) -> &[StepEvent] {
        &self.events
    }

    /// What a snake ate in the last step.
    pub fn meal(&self, snake: usize) -> Option<Item> {
        self.events.iter().find_map(|event| match *event {
            StepEvent::Ate { snake: eater, item, .. } if eater == snake => Some(item),
            _ => None,
        })
    }

    /// The cells of the crashes with which a run or a round has just ended.
    pub fn crash_cells(&self) -> impl Iterator<Item = Cell> {
        self.events.iter().filter_map(|event| match *event {
            StepEvent::Crashed { cell, .. } if self.status != Status::Playing => Some(cell),
            _ => None,
        })
    }

    /// The moves that do not kill a snake at once.
    pub fn free_directions(&self, snake: usize) -> impl Iterator<Item = Direction> {
        let choices = self.snakes[snake].heading().choices().into_iter();
        choices.filter(move |&direction| !self.is_fatal(snake, direction))
    }

    /// Whether the last step swapped a snake's head and tail.
    pub fn just_flipped(&self, snake: usize) -> bool {
        self.events.contains(&StepEvent::Flipped { snake })
    }

    /// The first snake's points, or in versus its rounds.
    pub fn score(&self) -> u32 {
        if self.is_versus() { self.tally.wins(0).into() } else { self.snakes[0].score }
    }

    /// Ordinary foods eaten in this round, by all snakes.
    pub fn eaten(&self) -> u32 {
        self.snakes.iter().map(|snake| snake.eaten).sum()
    }

    pub fn is_versus(&self) -> bool {
        self.snakes.len() > 1
    }

    /// Whether no food is left, and no cell for any to fall on, even once the skins have crumbled.
    pub fn is_full(&self) -> bool {
        let is_fertile = |shed: &ShedSegment| self.board.fertile().contains(shed.segment.cell);
        self.foods.is_empty()
            && self.free_fertile().is_empty()
            && !self.shed_skin.iter().any(is_fertile)
    }

    /// The food nearest to `cell` by [`Board::distance`]; of several, the first in reading order.
    pub fn nearest_food(&self, cell: Cell) -> Option<Cell> {
        self.foods.iter().copied().min_by_key(|&food| (self.board.distance(cell, food), food))
    }

    /// Sets where a snake goes in the next step, and returns whether that is a turn. Its current
    /// and opposite headings are ignored.
    pub fn steer(&mut self, snake: usize, direction: Direction) -> bool {
        let Some(snake) = self.snakes.get_mut(snake) else { return false };
        let is_playing = self.status == Status::Playing && snake.is_alive();
        let turns = is_playing && snake.heading().is_perpendicular_to(direction);
        if turns {
            snake.next_heading = direction;
        }
        turns
    }

    /// Cancels every pending turn.
    pub fn clear_turns(&mut self) {
        for snake in &mut self.snakes {
            snake.next_heading = snake.heading();
        }
    }

    /// Takes a step by the real rules, but with no randomness: nothing new appears, and a random
    /// warp is a wall. Bots use it on a clone to test their plans.
    pub fn simulate_step(&mut self) {
        if self.status == Status::Playing {
            self.move_snakes(|_, _| None);
            self.apply_certain_twists();
            self.update_status();
        }
    }

    /// What the twists do after the snakes have moved, as far as it takes no randomness.
    pub(super) fn apply_certain_twists(&mut self) {
        self.crumble_skins();
        self.close_tunnels();
        if self.rules.twists.contains(Twist::Mice) {
            self.move_mice();
        }
    }

    #[inline]
    fn set(&mut self, cell: Cell, content: Content) {
        self.contents[cell] = content;
        if content == Content::Free {
            self.free.insert(cell);
        } else {
            self.free.remove(cell);
        }
    }

    /// Poison or a bonus that is removed and put back within one step is reported as moved.
    pub(super) fn put_item(&mut self, item: Item, cell: Cell) {
        match item {
            Item::Food => self.foods.push(cell),
            Item::Poison => self.poisons.push(cell),
            Item::Bonus => self.bonus = Some(Bonus::new(cell, self.board.size())),
        }
        self.set(cell, Content::Item(item));
        if item == Item::Food && self.rules.twists.contains(Twist::Tunnels) {
            self.dig_tunnel(cell);
        }
        for event in &mut self.events {
            if let StepEvent::ItemRemoved { item: removed, cell: from } = *event
                && removed == item
                && item != Item::Food
            {
                *event = StepEvent::ItemMoved { item, from, to: cell };
                return;
            }
        }
        self.events.push(StepEvent::ItemPlaced { item, cell });
    }

    fn move_food(&mut self, index: usize, to: Cell) {
        let from = std::mem::replace(&mut self.foods[index], to);
        let ends = self.tunnels.iter_mut().flat_map(|tunnel| &mut tunnel.ends);
        ends.filter(|end| **end == from).for_each(|end| *end = to);
        self.set(from, Content::Free);
        self.set(to, Content::Item(Item::Food));
        self.events.push(StepEvent::ItemMoved { item: Item::Food, from, to });
    }

    pub(super) fn put_rubble(&mut self, cell: Cell) {
        self.set(cell, Content::Rubble);
        self.rubble.push(cell);
        self.events.push(StepEvent::RubbleFell { cell });
    }

    /// Takes an uneaten item off the board.
    pub(super) fn remove_item(&mut self, item: Item, cell: Cell) {
        self.unlist_item(item, cell);
        self.set(cell, Content::Free);
        self.events.push(StepEvent::ItemRemoved { item, cell });
    }

    fn unlist_item(&mut self, item: Item, cell: Cell) {
        match item {
            Item::Food => self.foods.retain(|&food| food != cell),
            Item::Poison => self.poisons.retain(|&poison| poison != cell),
            Item::Bonus => self.bonus = None,
        }
    }
}
