//! The program under test.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::ops::Deref;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};
use std::{env, io};

use super::{Desktop, Node, Role, eventually};

const LOG: &str = "coil.log";
const ALARMING: [&str; 5] = ["WARNING", "CRITICAL", "ERROR", "Bail out", "panicked"];

/// A running window. Dropping it ends the program, and fails the test if that complained or crashed.
pub struct Coil<'a> {
    desktop: &'a Desktop,
    process: Child,
    logger: Option<JoinHandle<io::Result<u64>>>,
    was_killed: bool,
    board: OnceCell<Node>,
}

impl Desktop {
    pub fn coil(&self, arguments: &str) -> Command {
        self.coil_after(":", arguments)
    }

    fn coil_after(&self, shell_commands: &str, arguments: &str) -> Command {
        let mut command = self.command("sh");
        command
            .arg("-c")
            .arg(format!("{shell_commands}; exec \"$0\" \"$@\""))
            .arg(env!("CARGO_BIN_EXE_coil"));
        command.args(arguments.split_whitespace());
        if let Some(prefix) = env::var_os("COIL_TEST_TOOLKIT") {
            let prefix = Path::new(&prefix).canonicalize().unwrap();
            command.env("LD_LIBRARY_PATH", prefix.join("lib"));
            command.env("XDG_DATA_DIRS", format!("{}/share:/usr/share", prefix.display()));
        }
        command
    }

    /// Starts the program, and waits until its window has the keyboard.
    pub fn launch(&self, arguments: &str) -> Coil<'_> {
        self.launch_limited(":", arguments)
    }

    /// As [`Desktop::launch`], under limits that shell commands set.
    pub fn launch_limited(&self, limits: &str, arguments: &str) -> Coil<'_> {
        let mut process =
            self.coil_after(limits, arguments).stderr(Stdio::piped()).spawn().unwrap();
        let (mut errors, mut log) =
            (process.stderr.take().unwrap(), File::create(self.path(LOG)).unwrap());
        let logger = Some(thread::spawn(move || io::copy(&mut errors, &mut log)));
        let coil =
            Coil { desktop: self, process, logger, was_killed: false, board: OnceCell::new() };
        if !self.is_wayland() {
            self.expect_window("Coil");
        }
        eventually(|| {
            coil.nodes().iter().any(Node::is_focused).then_some(()).ok_or("no focus".into())
        });
        coil
    }
}

impl Coil<'_> {
    pub fn applications(&self) -> Vec<Node> {
        self.desktop.bus.applications().unwrap()
    }

    /// Everything in every window.
    pub fn nodes(&self) -> Vec<Node> {
        self.applications().iter().flat_map(Node::tree).collect()
    }

    pub fn texts(&self) -> Vec<String> {
        self.nodes().iter().map(Node::name).filter(|name| !name.is_empty()).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|name| name.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        eventually(|| {
            self.shows(text)
                .then_some(())
                .ok_or_else(|| format!("{text:?} is not in {:?}", self.texts()))
        });
    }

    #[track_caller]
    pub fn expect_gone(&self, text: &str) {
        eventually(|| {
            (!self.shows(text)).then_some(()).ok_or_else(|| format!("{text:?} is still there"))
        });
    }

    #[track_caller]
    pub fn find(&self, role: Role, name: &str) -> Node {
        let is_it = |node: &Node| node.name() == name && node.role() == role;
        eventually(|| {
            // A dialog comes after the main window.
            self.nodes()
                .into_iter()
                .rfind(is_it)
                .ok_or_else(|| format!("no {role:?} {name:?} in {:?}", self.texts()))
        })
    }

    #[track_caller]
    pub fn click(&self, button: &str) {
        self.find(Role::Button, button).activate();
    }

    /// Picks a game in the chooser, and plays it with the rules that it has.
    #[track_caller]
    pub fn play(&self, game: &str) {
        self.click(game);
        self.click("Play");
        self.expect_window("Coil");
    }

    /// Presses Tab until the focus is in a widget with this name.
    #[track_caller]
    pub fn tab_to(&self, name: &str) {
        self.expect(name);
        let named = self.nodes().into_iter().filter(|node| node.name() == name);
        let parts: Vec<_> = named.flat_map(|node| node.tree()).collect();
        eventually(|| {
            if parts.iter().any(Node::is_focused) {
                return Ok(());
            }
            self.keys("Tab");
            Err(format!("Tab never reaches {name:?}"))
        });
    }

    /// By role, because GTK 4.22 names a menu's items only through their relations.
    #[track_caller]
    pub fn expect_menu(&self, open: bool) {
        let is_open = || self.nodes().iter().any(|node| node.role() == Role::MenuItem);
        eventually(|| (is_open() == open).then_some(()).ok_or(format!("menu open: {}", !open)));
    }

    /// Opens a dialog by its accelerator.
    #[track_caller]
    pub fn open(&self, keys: &str, title: &str) {
        self.keys(keys);
        self.expect_window(title);
    }

    #[track_caller]
    pub fn close_dialog(&self) {
        self.open("Escape", "Coil");
    }

    /// Returns once the program has laid itself out in the smaller window.
    pub fn shrink_to(&self, size: (u32, u32)) {
        self.resize(size);
        eventually(|| {
            (self.board().bounds().2 <= size.0 as i32).then_some(()).ok_or("too wide".into())
        });
    }

    pub fn board(&self) -> &Node {
        self.board.get_or_init(|| self.find(Role::Other, "Board"))
    }

    #[track_caller]
    pub fn expect_board(&self, words: &str) {
        eventually(|| {
            let description = self.board().description();
            if description.contains(words) {
                Ok(())
            } else {
                Err(format!("{words:?} is not in {description:?}"))
            }
        });
    }

    /// The score and the best, as the header bar has them.
    #[track_caller]
    pub fn expect_counters(&self, score: u32, best: u32) {
        let expected = ["Score".to_owned(), score.to_string(), "Best".to_owned(), best.to_string()];
        eventually(|| {
            let texts = self.texts();
            texts
                .windows(4)
                .any(|four| four == expected)
                .then_some(())
                .ok_or_else(|| format!("{texts:?}"))
        });
    }

    /// One of the files that the kernel has about the process.
    pub fn process_file(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.process.id())).unwrap()
    }

    /// A field of the process's status, such as its memory in kilobytes.
    pub fn status(&self, field: &str) -> u64 {
        let status = self.process_file("status");
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    }

    /// Whether any of its threads is running, or waiting for a processor.
    pub fn is_busy(&self) -> bool {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap().flatten();
        let mut states = threads.flat_map(|it| fs::read_to_string(it.path().join("status")));
        states.any(|status| status.contains("State:\tR"))
    }

    pub fn has_exited(&mut self) -> bool {
        self.process.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn expect_exit(mut self) {
        eventually(|| self.has_exited().then_some(()).ok_or("still running".into()));
    }

    /// As a power cut would.
    pub fn kill(mut self) {
        self.was_killed = true;
        self.process.kill().unwrap();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path(LOG)).unwrap()
    }
}

impl Deref for Coil<'_> {
    type Target = Desktop;

    fn deref(&self) -> &Desktop {
        self.desktop
    }
}

impl Drop for Coil<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.process.kill().unwrap();
            self.process.wait().unwrap();
            return eprintln!("{}", self.log());
        }
        if !self.has_exited() {
            signal(&self.process, "TERM");
        }
        let status =
            eventually(|| self.process.try_wait().unwrap().ok_or("it ignores SIGTERM".into()));
        self.logger.take().unwrap().join().unwrap().unwrap();
        let log = self.log();
        assert!(status.success() || self.was_killed, "{status}\n{log}");
        assert!(!ALARMING.iter().any(|word| log.contains(word)), "{log}");
        eventually(|| {
            self.desktop.bus.applications().filter(Vec::is_empty).ok_or("still registered".into())
        });
    }
}

pub(super) fn signal(process: &Child, name: &str) {
    Command::new("sh").arg("-c").arg(format!("kill -{name} {}", process.id())).status().unwrap();
}
