//! Turns as text, about two characters each: `3U1L0bD`.
//!
//! A turn is the number of steps since the one before, then `b` to `f` for any
//! snake but the first, then the initial of the new heading.

use std::fmt::Write;

use crate::game::{Direction, Lineup, Turn};
use crate::store::lines::Line;
use crate::store::{FormatError, ParseResult};

const FIRST_SNAKE: u8 = b'a';
/// Short enough that mail programs do not wrap the lines.
const LINE_WIDTH: usize = 64;

pub fn write(text: &mut String, turns: &[Turn]) {
    text.reserve(turns.len() * 5 / 2);
    let (mut step, mut line_start) = (0, text.len());
    for turn in turns {
        // Nearly every gap is one digit, and the formatter is slow.
        match turn.step.wrapping_sub(step) {
            gap @ 0..10 => text.push(char::from(b'0' + gap as u8)),
            gap => drop(write!(text, "{gap}")),
        }
        if turn.snake > 0 {
            text.push(FIRST_SNAKE.saturating_add(turn.snake).into());
        }
        text.push(turn.direction.initial());
        step = turn.step;
        if text.len() - line_start >= LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        }
    }
    if text.len() > line_start {
        text.push('\n');
    }
}

pub fn read<'a>(lines: impl Iterator<Item = Line<'a>>) -> ParseResult<Vec<Turn>> {
    let mut turns = Vec::new();
    let mut step = 0;
    for line in lines {
        let mut rest = line.text.as_bytes();
        while !rest.is_empty() {
            let offset = line.text.len() - rest.len();
            let turn = parse_turn(&mut rest, step)
                .ok_or_else(|| line.error_at(offset, FormatError::BadTurn))?;
            step = turn.step;
            turns.push(turn);
        }
    }
    Ok(turns)
}

/// Parses and consumes one turn. `previous` is the step of the turn before it.
fn parse_turn(text: &mut &[u8], previous: u32) -> Option<Turn> {
    let mut gap = None;
    let mut next = *text.split_off_first()?;
    while next.is_ascii_digit() {
        gap = Some(gap.unwrap_or(0_u32).checked_mul(10)?.checked_add((next - b'0').into())?);
        next = *text.split_off_first()?;
    }
    let mut snake = 0;
    if next.is_ascii_lowercase() {
        snake =
            Some(next - FIRST_SNAKE).filter(|&snake| usize::from(snake) < Lineup::MAX_SNAKES)?;
        next = *text.split_off_first()?;
    }
    let direction =
        Direction::ALL[Direction::INITIALS.iter().position(|&initial| initial == next)?];
    Some(Turn { step: previous.checked_add(gap?)?, snake, direction })
}
