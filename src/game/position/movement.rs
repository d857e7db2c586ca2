//! The first stage of a step: all snakes move at once.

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
    /// The number of cells that the tail leaves.
    fn tail_steps(&self) -> usize {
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
            Destination::RandomWarp => self.free.intersection(self.board.fit()).is_empty(),
            Destination::Blocked => true,
            Destination::Cell(cell) => {
                self.plan_move(snake, Some(cell)).crash.is_some()
                    || self.body_in(cell, |_| 1).is_some()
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
                let mut planned = self.plan_move(index, to);
                if planned.meal.is_some() {
                    planned.to = self.tunnel_exit(index, planned.to).unwrap_or(planned.to);
                }
                moves.push(planned);
            } else {
                snake.steps_dead = snake.steps_dead.saturating_add(1);
            }
        }
        if moves.len() > 1 {
            self.collide_heads(&mut moves);
        }
        while self.collide_bodies(&mut moves) {}
        // Every tail leaves before any head arrives.
        for planned in &moves {
            self.move_tail(planned);
        }
        for planned in &moves {
            match planned.crash {
                None => self.move_head(planned),
                Some(crash) => self.kill(planned, crash),
            }
        }
    }

    #[inline]
    fn plan_move(&self, index: usize, to: Option<Cell>) -> Move {
        let snake = &self.snakes[index];
        let content = to.map_or(Content::NotFloor, |cell| self.contents[cell]);
        let (meal, crash) = (content.item(), content.crash(snake.length()));
        let from = snake.head();
        Move { snake: index, from, to: to.unwrap_or(from), meal, crash }
    }

    /// In one cell the shorter dies, or both at equal length. Heads that swap cells both die.
    fn collide_heads(&self, moves: &mut [Move]) {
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
                a.crash = a.crash.or(a_dies.then_some(Crash::OtherSnake(b.snake as u8)));
                b.crash = b.crash.or(b_dies.then_some(Crash::OtherSnake(a.snake as u8)));
            }
        }
    }

    /// Returns whether a snake crashed. It then keeps its tail in place, which can kill another.
    #[inline]
    fn collide_bodies(&self, moves: &mut [Move]) -> bool {
        let mut anyone_died = false;
        for index in 0..moves.len() {
            let own = &moves[index];
            let move_of = |snake| moves.iter().find(|other| other.snake == snake);
            let tail_steps = |snake| move_of(snake).map_or(0, Move::tail_steps);
            if let (None, Some(owner)) = (own.crash, self.body_in(own.to, tail_steps)) {
                moves[index].crash = Some(if owner == own.snake {
                    Crash::Itself
                } else {
                    Crash::OtherSnake(owner as u8)
                });
                anyone_died = true;
            }
        }
        anyone_died
    }

    /// The snake that still lies in `cell` once each tail has left `tail_steps` cells.
    #[inline]
    fn body_in(&self, cell: Cell, tail_steps: impl Fn(usize) -> usize) -> Option<usize> {
        let (owner, serial) = self.contents[cell].segment()?;
        let snake = &self.snakes[owner];
        (snake.index_of(serial) + tail_steps(owner) < snake.length()).then_some(owner)
    }

    #[inline]
    fn move_tail(&mut self, planned: &Move) {
        for _ in 0..planned.tail_steps() {
            let snake = &mut self.snakes[planned.snake];
            snake.vacated = snake.pop_tail();
            if let Some(left) = snake.vacated {
                self.set(left.cell, Content::Free);
            }
        }
    }

    #[inline]
    fn move_head(&mut self, planned: &Move) {
        let grows = planned.tail_steps() == 0;
        let serial = self.snakes[planned.snake].push_head(planned.to, grows);
        self.set(planned.to, Content::Snake { snake: planned.snake as u8, serial });
        if let Some(item) = planned.meal {
            self.eat(planned, item);
        }
    }

    #[cold]
    fn eat(&mut self, planned: &Move, item: Item) {
        let snake = &mut self.snakes[planned.snake];
        snake.eaten += u32::from(item == Item::Food);
        snake.score += match item {
            Item::Food => 1,
            Item::Bonus => self.bonus.map_or(0, |bonus| bonus.points()),
            Item::Poison => 0,
        };
        let entered = self.board.step(planned.from, snake.heading()).cell();
        if let Some(entrance) = entered.filter(|&cell| cell != planned.to) {
            self.events.push(StepEvent::Tunnelled { snake: planned.snake, entrance });
        }
        self.events.push(StepEvent::Ate { snake: planned.snake, item, cell: planned.to });
        if item.grows_snake() {
            self.events.push(StepEvent::Grew { snake: planned.snake });
            if self.rules.twists.contains(Twist::Flip) {
                snake.flip();
                self.events.push(StepEvent::Flipped { snake: planned.snake });
            }
        }
        if item == Item::Food && self.rules.twists.contains(Twist::Moult) {
            self.moult_if_due(planned.snake);
        }
        self.unlist_item(item, planned.to);
    }

    #[cold]
    fn kill(&mut self, &Move { snake, from, to, .. }: &Move, cause: Crash) {
        let wall = self.board.neighbour(from, self.snakes[snake].heading());
        let cause = if wall.is_none() { Crash::Edge } else { cause };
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
