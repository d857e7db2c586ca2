//! The messages that float over the board for a while, without stopping the game.

use std::collections::HashSet;
use std::time::Duration;

use crate::play::Time;
use crate::store::Notice;

/// Long enough to read two lines about a file while steering.
const LONG: Duration = Duration::from_secs(10);
const SHORT: Duration = Duration::from_secs(3);
/// Any more would hide the board, so the oldest goes.
const MAX_SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MessageKind {
    Error,
    Notice,
    Status,
}

#[derive(Debug)]
struct Message {
    kind: MessageKind,
    text: String,
    until: Time,
}

#[derive(Debug, Default)]
pub(super) struct Messages {
    /// Oldest first.
    shown: Vec<Message>,
    /// The notices since the last run ended. Every autosave would repeat them.
    seen_notices: HashSet<String>,
}

impl Messages {
    /// Replaces the error before.
    pub fn show_error(&mut self, text: String, now: Time) {
        self.hide_error();
        self.push(MessageKind::Error, text, now + LONG);
    }

    pub fn hide_error(&mut self) {
        self.shown.retain(|message| message.kind != MessageKind::Error);
    }

    /// A short confirmation, which replaces the one before.
    pub fn show_status(&mut self, text: String, now: Time) {
        self.shown.retain(|message| message.kind != MessageKind::Status);
        self.push(MessageKind::Status, text, now + SHORT);
    }

    /// Shows a problem with the player's files, once for each run.
    pub fn show_notice(&mut self, notice: &Notice, now: Time) {
        let text = notice.to_string();
        if self.seen_notices.insert(text.clone()) {
            self.push(MessageKind::Notice, text, now + LONG);
        }
    }

    pub fn forget_seen_notices(&mut self) {
        self.seen_notices.clear();
    }

    /// Drops the messages that have expired, and tells when the next one will.
    pub fn expire(&mut self, now: Time) -> Option<Time> {
        self.shown.retain(|message| message.until > now);
        self.shown.iter().map(|message| message.until).min()
    }

    pub fn texts(&self) -> Vec<String> {
        self.shown.iter().map(|message| message.text.clone()).collect()
    }

    fn push(&mut self, kind: MessageKind, text: String, until: Time) {
        self.shown.retain(|message| message.text != text);
        self.shown.push(Message { kind, text, until });
        self.shown.drain(..self.shown.len().saturating_sub(MAX_SHOWN));
    }
}
