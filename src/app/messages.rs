//! The messages that float over the board for a while, without stopping the game.

use std::collections::HashSet;
use std::error::Error;
use std::time::Duration;

use super::{Effect, State};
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
    /// About the settings. A save can move their lines, which makes the last message wrong.
    BadLines,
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
    pub seen_notices: HashSet<String>,
}

impl Messages {
    pub fn hide_error(&mut self) {
        self.shown.retain(|message| message.kind != MessageKind::Error);
    }

    /// Drops the messages that have expired, and tells when the next one will.
    pub fn expire(&mut self, now: Time) -> Option<Time> {
        self.shown.retain(|message| message.until > now);
        self.shown.iter().map(|message| message.until).min()
    }

    pub fn texts(&self) -> Vec<String> {
        self.shown.iter().map(|message| message.text.clone()).collect()
    }

    /// Notices stay side by side. Any other kind replaces the one before.
    fn show(&mut self, kind: MessageKind, text: String, until: Time) {
        self.shown
            .retain(|old| old.text != text && (old.kind != kind || kind == MessageKind::Notice));
        self.shown.push(Message { kind, text, until });
        self.shown.drain(..self.shown.len().saturating_sub(MAX_SHOWN));
    }
}

impl State {
    /// Tells the player, in the window and the terminal, that what they asked for has failed.
    pub(super) fn show_error(&mut self, error: &dyn Error) {
        self.effects.push(Effect::PrintError(error.to_string()));
        self.messages.show(MessageKind::Error, error.to_string(), self.now + LONG);
    }

    /// Shows a problem with the player's files, once for each run.
    pub(super) fn show_notice(&mut self, notice: &Notice) {
        if self.messages.seen_notices.insert(notice.to_string()) {
            let mut kind = MessageKind::Notice;
            // The window has room for only the first few causes.
            if let Notice::BadLines { path, errors } = notice {
                let lines = errors.iter().map(|error| error.clone().in_file(path).to_string());
                self.effects.extend(lines.map(Effect::PrintError));
                kind = MessageKind::BadLines;
            }
            self.messages.show(kind, notice.to_string(), self.now + LONG);
        }
    }

    /// A short confirmation.
    pub(super) fn show_status(&mut self, text: String) {
        self.messages.show(MessageKind::Status, text, self.now + SHORT);
    }
}
