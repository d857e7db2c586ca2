use std::collections::VecDeque;

use super::{Cell, Crash, Direction, Start};

/// One cell of a snake. Its two directions hold across edges and portals too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub cell: Cell,
    /// The direction of the next segment towards the head; for the head, its heading.
    pub to_head: Direction,
    pub to_tail: Direction,
    /// Whether the snake grew here. The bulge stays in its cell until the tail passes.
    pub swallowed: bool,
}

impl Segment {
    fn reversed(self) -> Self {
        Self { to_head: self.to_tail, to_tail: self.to_head, ..self }
    }

    fn entering(cell: Cell, heading: Direction) -> Self {
        Self { cell, to_head: heading, to_tail: heading.opposite(), swallowed: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Never empty between steps. The head is at the front unless `reversed`,
    /// which makes a flip cost the same at any length.
    body: VecDeque<Segment>,
    reversed: bool,
    /// Serial numbers rise by one from front to back.
    front_serial: u16,
    /// Where the next step will go.
    pub next_heading: Direction,
    pub score: u32,
    /// Ordinary foods eaten.
    pub eaten: u32,
    pub(super) crash: Option<Crash>,
    /// In versus, the steps that the others have taken since its crash, up to 255.
    pub steps_dead: u8,
    /// The cell right behind the tail, if the tail left it in the last step.
    pub vacated: Option<Segment>,
}

impl Snake {
    pub(super) fn new(start: Start) -> Self {
        Self {
            body: VecDeque::from([Segment::entering(start.head, start.heading)]),
            reversed: false,
            front_serial: 0,
            next_heading: start.heading,
            score: 0,
            eaten: 0,
            crash: None,
            steps_dead: 0,
            vacated: None,
        }
    }

    #[inline]
    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// The segment so many cells behind the head.
    #[inline]
    pub fn segment(&self, index: usize) -> Segment {
        if self.reversed {
            self.body[self.length() - 1 - index].reversed()
        } else {
            self.body[index]
        }
    }

    /// From head to tail.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Segment> + ExactSizeIterator {
        (0..self.length()).map(|index| self.segment(index))
    }

    /// From head to tail.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.segments().map(|segment| segment.cell)
    }

    #[inline]
    pub fn head(&self) -> Cell {
        self.segment(0).cell
    }

    pub fn tail(&self) -> Cell {
        self.segment(self.length() - 1).cell
    }

    #[inline]
    pub fn heading(&self) -> Direction {
        self.segment(0).to_head
    }

    pub fn crash(&self) -> Option<Crash> {
        self.crash
    }

    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    /// How far behind the head the segment with this serial number is.
    #[inline]
    pub fn index_of(&self, serial: u16) -> usize {
        let from_front = usize::from(serial.wrapping_sub(self.front_serial));
        if self.reversed { self.length() - 1 - from_front } else { from_front }
    }

    /// Points the head along `next_heading`.
    #[inline]
    pub(super) fn turn_head(&mut self) {
        match (self.reversed, self.length() - 1) {
            (true, last) => self.body[last].to_tail = self.next_heading,
            (false, _) => self.body[0].to_head = self.next_heading,
        }
    }

    /// Adds a head, and returns its serial number.
    #[inline]
    pub(super) fn push_head(&mut self, cell: Cell, swallowed: bool) -> u16 {
        let head = Segment { swallowed, ..Segment::entering(cell, self.next_heading) };
        if self.reversed {
            self.push_back(head.reversed())
        } else {
            self.body.push_front(head);
            self.front_serial = self.front_serial.wrapping_sub(1);
            self.front_serial
        }
    }

    /// Lengthens a snake that has not moved yet, and returns the serial number.
    pub(super) fn push_tail(&mut self, cell: Cell, to_head: Direction) -> u16 {
        let last = self.length() - 1;
        self.body[last].to_tail = to_head.opposite();
        self.push_back(Segment::entering(cell, to_head))
    }

    #[inline]
    pub(super) fn pop_tail(&mut self) -> Option<Segment> {
        if self.reversed {
            self.front_serial = self.front_serial.wrapping_add(1);
            self.body.pop_front().map(Segment::reversed)
        } else {
            self.body.pop_back()
        }
    }

    /// Swaps head and tail, and heads away from the new neck.
    pub(super) fn flip(&mut self) {
        self.reversed = !self.reversed;
        self.next_heading = self.segment(0).to_tail.opposite();
        self.turn_head();
    }

    fn push_back(&mut self, segment: Segment) -> u16 {
        self.body.push_back(segment);
        self.front_serial.wrapping_add(self.length() as u16 - 1)
    }
}
