//! What goes into the state machine, and what comes out.

use std::path::PathBuf;

use super::{Launch, RequestId};
use crate::control::Control;
use crate::game::{Day, Direction, Selection, Size};
use crate::play::{AutopilotSpeed, ReplaySpeed, Time};
use crate::store::{
    Entry, FileError, Job, Notice, PlayerId, Reply, RulesKey, SettingsChange, WindowState,
};
use crate::theme::{Fruit, Skin};

/// Something that has happened.
#[derive(Debug)]
pub enum Event {
    /// The program was started, for the first time or while its window is open.
    Launch(Launch),
    Control(Control),
    /// A control's key is being held down.
    ControlRepeated(Control),
    /// The key of [`Control::Rewind`] has been let go.
    RewindReleased,
    /// Enter: the result card's first button.
    Confirm,
    /// Escape.
    Back,
    /// A stroke across the board.
    Swipe(Direction),
    TouchScreenFound,
    /// These two are from the pad with this number.
    GamepadSteer(usize, Direction),
    GamepadActivate(usize),
    GamepadStart,
    /// The first button of a [`Menu`](super::Menu).
    Resume,
    /// Restart, with no question asked.
    RestartMatch,
    /// + or −: the replay or the autopilot goes so many notches faster.
    ShiftSpeed(i8),
    /// A game was picked in the chooser.
    Choose(Selection),
    PlayDay(Day),
    CopyResult,
    /// Who takes this seat of a match. With nobody, it is a guest.
    SeatPlayer(usize, Option<PlayerId>),
    AddPlayer,
    SwitchPlayer(PlayerId),
    /// These three are for the current player.
    Rename(String),
    SetSkin(Skin),
    SetFood(Fruit),
    RemovePlayer(PlayerId),
    ClearTable(RulesKey),
    /// Takes back the last of those two.
    Undo,
    /// That can no longer be undone, as its dialog has closed.
    CommitDeletion,
    OpenFile(PathBuf),
    ChangeSettings(SettingsChange),
    ShowScores,
    WatchAutopilot,
    SetAutopilotSpeed(AutopilotSpeed),
    WatchCurrentRun,
    /// Show Me: the way out of the last chance before the crash.
    ShowEscape,
    /// Try Again after that, and Play From Here in a replay.
    PlayFromHere,
    SetGentle(bool),
    /// Switches gentle play on, and restarts.
    PlayGently,
    WatchLastRun,
    WatchHighScore(PlayerId, Entry),
    /// To the position after so many steps, or to the end.
    SeekReplay(u32),
    /// So many steps forwards, or back.
    StepReplay(i32),
    SetReplaySpeed(ReplaySpeed),
    RaceReplay,
    /// Saving or exporting a replay has finished.
    FileSaved(Result<(), FileError>),
    /// `cells` is the size of a board that fills the window.
    Resized {
        cells: Size,
        is_narrow: bool,
    },
    /// Another window, a dialog or the menu has the keyboard.
    FocusLost,
    /// The program is about to end. It has the window's size, if the window is shown.
    SaveState(Option<WindowState>),
    /// The time of the last [`Effect::SetTimeout`] has come.
    Timeout,
    /// A job has found something wrong with the player's files.
    Notices(Vec<Notice>),
    /// A [`Job::Check`] has done this fraction of its work.
    Progress(RequestId, f64),
    /// The job of an [`Effect::RunJob`] has finished.
    Reply(RequestId, Reply),
}

/// Something for the caller to do.
#[derive(Debug)]
pub enum Effect {
    /// Run it on this player's store, off the main thread, and send [`Event::Notices`] and [`Event::Reply`].
    RunJob(RequestId, PlayerId, Job),
    /// Stop this job if it is a [`Job::Check`]. Any other must still run.
    CancelJob(RequestId),
    /// Send [`Event::Timeout`] at this time, or never. It replaces the timeout before.
    SetTimeout(Option<Time>),
    PlaySound(Sound),
    /// Whether sounds may follow soon, so that the device should stay open.
    KeepAudioOpen(bool),
    PrintError(String),
    Window(WindowEffect),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WindowEffect {
    Present,
    FocusBoard,
    LeaveFullscreen,
    ShowScores,
    /// To the clipboard.
    Copy(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// With the number of foods eaten so far.
    Eat(u32),
    Bonus,
    Poison,
    Moult,
    /// A mouse runs.
    Squeak,
    Tunnel,
    /// The first step of a night.
    Owl,
    Crash,
    NewBest,
    Win,
}
