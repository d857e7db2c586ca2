//! The heart of a step: all snakes move at once.

use arrayvec::ArrayVec;

use super::{Content, Item, Position};
use crate::game::{Cell, Crash, Destination, Direction, Lineup, StepEvent, Twist};

/// What one living snake is about to do.
#[derive(Clone, Copy)]
struct Move {
    snake: usize,
    from: Cell,
    /// The same as `from`, when it runs into a wall.
    to: Cell,
    meal: Option<Item>,
    crash: Option<Crash>,
}

impl Move {
    /// The cells that the tail leaves.
    fn shed(&self) -> usize {
        match (self.crash, self.meal.map(Item::grows_snake)) {
            (Some(_), _) | (None, Some(true)) => 0,
            (None, None) => 1,
            (None, Some(false)) => 2,
        }
    }
}

impl Position {
    /// Whether going this way kills a snake, if every tail moves on and no other head interferes.
    pub fn is_fatal(&self, snake: usize, direction: Direction) -> bool {
        match self.board.step(self.snakes[snake].head(), direction) {
            Destination::RandomWarp => false,
            Destination::Blocked => true,
            Destination::Cell(cell) => {
                self.aim(snake, Some(cell)).crash.is_some() || self.body_in(cell, |_| 1).is_some()
            }
        }
    }

    /// `warp` chooses where a random warp puts a head with the given heading.
    #[inline]
    pub(in crate::game) fn move_snakes(&mut self, warp: impl Fn(&Self, Direction) -> Option<Cell>) {
        self.steps += 1;
        self.events.clear();
        let mut moves = ArrayVec::<Move, { Lineup::MAX_SNAKES }>::new();
        for index in 0..self.snakes.len() {
            let snake = &mut self.snakes[index];
            snake.vacated = None;
            if snake.is_alive() {
                snake.turn_head();
                let heading = snake.next_heading;
                let to = match self.board.step(snake.head(), heading) {
                    Destination::RandomWarp => warp(self, heading),
                    destination => destination.cell(),
                };
                moves.push(self.aim(index, to));
            } else {
                snake.steps_dead = snake.steps_dead.saturating_add(1);
            }
        }
        if moves.len() > 1 {
            self.meet_heads(&mut moves);
        }
        while self.hit_bodies(&mut moves) {}
        // Every tail leaves before any head arrives.
        for next in &moves {
            self.draw_in_tail(next);
        }
        for next in &moves {
            match next.crash {
                None => self.put_out_head(next),
                Some(crash) => self.end_snake(next, crash),
            }
        }
    }

    #[inline]
    fn aim(&self, index: usize, to: Option<Cell>) -> Move {
        let snake = &self.snakes[index];
        let content = to.map_or(Content::NotFloor, |cell| self.contents[cell]);
        let (meal, crash) = (content.item(), content.crash(snake.length()));
        let from = snake.head();
        Move { snake: index, from, to: to.unwrap_or(from), meal, crash }
    }

    /// In one cell the shorter dies, or both at equal length. Heads that swap cells both die.
    fn meet_heads(&self, moves: &mut [Move]) {
        for second in 1..moves.len() {
            let (earlier, [b, ..]) = moves.split_at_mut(second) else { break };
            let (from, to) = (b.from, b.to);
            for a in earlier.iter_mut().filter(|a| a.to == to || a.to == from) {
                let (a_dies, b_dies) = if a.to == b.to {
                    let [a, b] = [a.snake, b.snake].map(|snake| self.snakes[snake].length());
                    (a <= b, b <= a)
                } else {
                    (b.to == a.from, b.to == a.from)
                };
                a.crash = a.crash.or(a_dies.then_some(Crash::OtherSnake));
                b.crash = b.crash.or(b_dies.then_some(Crash::OtherSnake));
            }
        }
    }

    /// Tells whether anyone died: a crashed snake keeps its tail, which can bring down another.
    #[inline]
    fn hit_bodies(&self, moves: &mut [Move]) -> bool {
        let mut anyone_died = false;
        for index in 0..moves.len() {
            let own = &moves[index];
            let shed = |snake| {
                moves.iter().find(|other| other.snake == snake).map_or(0, |other| other.shed())
            };
            if let (None, Some(owner)) = (own.crash, self.body_in(own.to, shed)) {
                moves[index].crash =
                    Some(if owner == own.snake { Crash::Itself } else { Crash::OtherSnake });
                anyone_died = true;
            }
        }
        anyone_died
    }

    /// The snake that still lies in `cell` once its tail has left `shed` cells.
    #[inline]
    fn body_in(&self, cell: Cell, shed: impl Fn(usize) -> usize) -> Option<usize> {
        let (owner, serial) = self.contents[cell].segment()?;
        let snake = &self.snakes[owner];
        (snake.index_of(serial) + shed(owner) < snake.length()).then_some(owner)
    }

    #[inline]
    fn draw_in_tail(&mut self, next: &Move) {
        for _ in 0..next.shed() {
            let snake = &mut self.snakes[next.snake];
            snake.vacated = snake.pop_tail();
            if let Some(left) = snake.vacated {
                self.set(left.cell, Content::Free);
            }
        }
    }

    #[inline]
    fn put_out_head(&mut self, next: &Move) {
        let grows = next.shed() == 0;
        let serial = self.snakes[next.snake].push_head(next.to, grows);
        if let Some(item) = next.meal {
            self.eat(next, item);
        }
        self.set(next.to, Content::Snake { snake: next.snake as u8, serial });
    }

    #[cold]
    fn eat(&mut self, next: &Move, item: Item) {
        let snake = &mut self.snakes[next.snake];
        snake.eaten += u32::from(item == Item::Food);
        snake.score += match item {
            Item::Food => 1,
            Item::Bonus => self.bonus.map_or(0, |bonus| bonus.points()),
            Item::Poison => 0,
        };
        self.events.push(StepEvent::Ate { snake: next.snake, item, cell: next.to });
        if item.grows_snake() {
            self.events.push(StepEvent::Grew { snake: next.snake });
            if self.rules.twists.contains(Twist::Flip) {
                snake.flip();
                self.events.push(StepEvent::Flipped { snake: next.snake });
            }
        }
        self.unlist_item(item, next.to);
    }

    #[cold]
    fn end_snake(&mut self, &Move { snake, from, to, .. }: &Move, cause: Crash) {
        let wall = self.board.neighbour(from, self.snakes[snake].heading());
        let cell = wall.filter(|_| to == from).unwrap_or(to);
        self.events.push(StepEvent::Crashed { snake, cause, cell });
        self.snakes[snake].crash = Some(cause);
        if self.is_versus() {
            for index in 0..self.snakes[snake].length() {
                self.set(self.snakes[snake].segment(index).cell, Content::Free);
            }
        }
    }
}
