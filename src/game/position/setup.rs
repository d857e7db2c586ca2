//! Putting the snakes at their starts.

use std::sync::Arc;

use super::{Content, Position, Status};
use crate::game::{Board, Cell, Direction, Edges, Grid, Rules, Snake, Tally};

impl Position {
    /// Snakes of the given length, as far as it fits, and no food yet.
    pub(in crate::game) fn new(rules: Rules, length: usize) -> Self {
        let board = Arc::new(Board::new(&rules));
        Self::on_board(rules, board, length)
    }

    /// Clears the board for another round, which counts as a step.
    pub(in crate::game) fn begin_round(&mut self) {
        let steps = self.steps + 1;
        let length = self.rules.mode.preset().length;
        let fresh = Self::on_board(self.rules.clone(), Arc::clone(&self.board), length);
        *self = Self { tally: self.tally, steps, round_start: steps, ..fresh };
    }

    /// Adds a cell behind a snake that has not moved yet.
    pub(in crate::game) fn lengthen(&mut self, snake: usize, cell: Cell, to_head: Direction) {
        let serial = self.snakes[snake].push_tail(cell, to_head);
        self.set(cell, Content::Snake { snake: snake as u8, serial });
    }

    fn on_board(rules: Rules, board: Arc<Board>, length: usize) -> Self {
        let mut contents = Grid::filled(board.size(), Content::NotFloor);
        for cell in board.floor().iter() {
            contents[cell] = Content::Free;
        }
        let mut position = Self {
            rules,
            contents,
            free: board.floor().clone(),
            snakes: board.starts().iter().copied().map(Snake::new).collect(),
            board,
            foods: Vec::new(),
            poisons: Vec::new(),
            bonus: None,
            rubble: Vec::new(),
            shed_skin: Vec::new(),
            tunnels: Vec::new(),
            seen_obstacles: None,
            status: Status::Playing,
            tally: Tally::default(),
            steps: 0,
            round_start: 0,
            events: Vec::new(),
        };
        for snake in 0..position.snakes.len() {
            let head = position.snakes[snake].head();
            position.set(head, Content::Snake { snake: snake as u8, serial: 0 });
        }
        for _ in 1..length {
            position.lengthen_all();
        }
        position
    }

    /// All grow together, and a cell that two want goes to neither, so no start is favoured.
    fn lengthen_all(&mut self) {
        let behind = |snake: &Snake| {
            let cell =
                self.board.size().neighbour(snake.tail(), snake.heading().opposite(), Edges::Solid);
            cell.filter(|&cell| self.free.contains(cell))
        };
        let wanted: Vec<_> = self.snakes.iter().map(behind).collect();
        for (snake, &cell) in wanted.iter().enumerate() {
            let uncontested = wanted.iter().filter(|&&other| other == cell).count() == 1;
            if let Some(cell) = cell.filter(|_| uncontested) {
                self.lengthen(snake, cell, self.snakes[snake].heading());
            }
        }
    }
}
