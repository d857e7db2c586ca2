//! A display, a bus and a home folder, all of one test's own.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use coil::store::Store;
use tempfile::TempDir;

use super::accessibility::Bus;
use super::eventually;

const NOBODY: u32 = 65534;
const WAYLAND_DISPLAY: &str = "WAYLAND_DISPLAY";
const REGISTRY: &str = "/usr/libexec/at-spi2-registryd";
/// With no service folders, nothing of the real desktop can be started through it.
const BUS_CONFIG: &str = r#"<busconfig><type>session</type><listen>unix:dir=/tmp</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"#;
/// No menus and no keys of its own.
const OPENBOX_CONFIG: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><theme><animateIconify>no</animateIconify></theme>
<mouse><context name="Client"><mousebind button="Left" action="Press"><action name="Focus"/></mousebind></context></mouse></openbox_config>"#;

pub struct Desktop {
    pub(super) bus: Bus,
    services: Services,
}

struct Services {
    home: TempDir,
    environment: Vec<(&'static str, String)>,
    processes: Vec<Child>,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("1366x768")
    }

    pub fn with_screen(size: &str) -> Self {
        let mut services = Services::new();
        services.write(".config/openbox/rc.xml", OPENBOX_CONFIG);
        let display = services.announce(
            "Xvfb",
            &format!("-displayfd 1 -noreset -nolisten tcp -fbdir . -screen 0 {size}x24"),
        );
        services.environment.push(("DISPLAY", format!(":{display}")));
        services.start("openbox", "");
        let desktop = Self::with_bus(services);
        eventually(|| desktop.try_run("xdotool", ["get_num_desktops"]));
        desktop
    }

    /// A headless sway. Keys work there, but not the methods for the pointer and for windows.
    pub fn on_wayland() -> Self {
        let mut services = Services::new();
        services.write("sway/config", "xwayland disable\noutput * scale 2 mode 2560x1600\n");
        let folder = services.home.path().join("sway");
        let mut sway = services.command("sway");
        sway.args(["--config", "config"]).current_dir(&folder).env("XDG_RUNTIME_DIR", &folder);
        sway.env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman");
        // Sway refuses to run as root.
        if fs::metadata(&folder).unwrap().uid() == 0 {
            fs::set_permissions(services.home.path(), Permissions::from_mode(0o711)).unwrap();
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        services.spawn(&mut sway);
        let socket = folder.join("wayland-1");
        services.environment.push((WAYLAND_DISPLAY, socket.display().to_string()));
        let mut desktop = Self::with_bus(services);
        eventually(|| desktop.try_run("wtype", ["-s", "1"]));
        // A window has the focus only while there is a keyboard.
        desktop.services.start("wtype", "-s 1000000");
        desktop
    }

    fn with_bus(mut services: Services) -> Self {
        services.write("bus.conf", BUS_CONFIG);
        let address = services.announce("dbus-daemon", "--config-file=bus.conf --print-address");
        services.environment.push(("DBUS_SESSION_BUS_ADDRESS", address.clone()));
        services.environment.push(("AT_SPI_BUS_ADDRESS", address.clone()));
        services.start(REGISTRY, "");
        let desktop = Self { bus: Bus::connect(&address), services };
        eventually(|| desktop.bus.applications().ok_or("no accessibility registry".into()));
        desktop
    }

    pub(super) fn is_wayland(&self) -> bool {
        self.services.environment.iter().any(|&(name, _)| name == WAYLAND_DISPLAY)
    }

    /// For every program started from now on.
    pub fn set_env(&mut self, name: &'static str, value: &str) {
        self.services.environment.push((name, value.into()));
    }

    /// Has every program that is started from now on load a C file of the tests.
    pub fn preload(&mut self, source: &str) {
        let source = format!("{}/tests/{source}", env!("CARGO_MANIFEST_DIR"));
        self.run("cc", ["-shared", "-fPIC", "-U_FORTIFY_SOURCE", &source, "-o", "preloaded.so"]);
        self.set_env("LD_PRELOAD", &self.path("preloaded.so").display().to_string());
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.services.home.path().join(relative)
    }

    pub fn write(&self, relative: &str, text: &str) {
        self.services.write(relative, text);
    }

    /// The scores, the history and the replays; not the settings.
    pub fn store(&self) -> Store {
        Store::at(self.path(".local/share/coil"))
    }

    /// Every score that has been entered, table by table.
    pub fn scores(&self) -> Vec<u32> {
        let scores = self.store().inspect_scores().value;
        scores.tables().iter().flat_map(|table| &table.entries).map(|entry| entry.score).collect()
    }

    #[track_caller]
    pub fn expect_scores(&self, expected: &[u32]) {
        eventually(|| {
            if self.scores() == expected { Ok(()) } else { Err(format!("{:?}", self.scores())) }
        });
    }

    /// The test's own connection to the session bus.
    pub fn connection(&self) -> &gtk::gio::DBusConnection {
        &self.bus.0
    }

    /// Waits for the program's main loop to answer, and tells whether there is one.
    pub fn ping(&self) -> bool {
        self.bus.ping()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        self.services.command(program)
    }

    #[track_caller]
    pub fn run<'a>(&self, program: &str, arguments: impl IntoIterator<Item = &'a str>) -> String {
        self.try_run(program, arguments).unwrap()
    }

    pub fn try_run<'a>(
        &self,
        program: &str,
        arguments: impl IntoIterator<Item = &'a str>,
    ) -> Result<String, String> {
        let output = self
            .command(program)
            .args(arguments)
            .output()
            .unwrap_or_else(|error| panic!("{program}: {error}"));
        let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }

    #[track_caller]
    pub fn xdotool(&self, words: &str) -> String {
        self.run("xdotool", words.split_whitespace())
    }

    /// Presses keys one after another, by name or by hardware code.
    #[track_caller]
    pub fn keys(&self, keys: &str) {
        if self.is_wayland() {
            self.run("wtype", keys.split_whitespace().flat_map(|key| ["-k", key]));
        } else {
            self.xdotool(&format!("key --delay 10 {keys}"));
        }
    }

    /// The focused window's title, and its width and height.
    pub fn focused_window(&self) -> Result<(String, (u32, u32)), String> {
        let answer =
            self.try_run("xdotool", ["getactivewindow", "getwindowname", "getwindowgeometry"])?;
        let (width, height) = answer.rsplit(' ').next().unwrap().split_once('x').unwrap();
        Ok((
            answer.lines().next().unwrap().into(),
            (width.parse().unwrap(), height.parse().unwrap()),
        ))
    }

    #[track_caller]
    pub fn expect_window(&self, title: &str) {
        eventually(|| {
            self.focused_window()
                .and_then(|(found, _)| if found == title { Ok(()) } else { Err(found) })
        });
    }

    /// Every pixel on the screen, once nothing moves.
    pub fn still_screen(&self) -> Vec<u8> {
        let screen = || fs::read(self.path("Xvfb_screen0")).unwrap();
        eventually(|| {
            let before = screen();
            sleep(Duration::from_millis(500));
            self.ping();
            (screen() == before).then_some(before).ok_or("it still moves".into())
        })
    }

    /// Whether a window has one of these titles, even if it is not on the screen yet.
    pub fn has_window(&self, titles: &[&str]) -> bool {
        let pattern = format!("^({})$", titles.join("|"));
        self.try_run("xdotool", ["search", "--maxdepth", "2", "--name", &pattern]).is_ok()
    }

    /// Brings back the main window, if there is one.
    pub fn unminimise(&self) {
        self.try_run("xdotool", ["search", "--name", "^Coil$", "windowactivate", "%@"]).ok();
    }

    pub fn window_size(&self) -> (u32, u32) {
        eventually(|| self.focused_window()).1
    }

    #[track_caller]
    pub fn expect_window_size(&self, size: (u32, u32)) {
        eventually(|| {
            if self.window_size() == size {
                Ok(())
            } else {
                Err(format!("{:?}", self.window_size()))
            }
        });
    }

    pub fn resize(&self, size: (u32, u32)) {
        self.xdotool(&format!("getactivewindow windowmove 0 0 windowsize {} {}", size.0, size.1));
        self.expect_window_size(size);
    }
}

impl Services {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        let folder = home.path().display().to_string();
        let environment = vec![
            ("HOME", folder.clone()),
            ("XDG_RUNTIME_DIR", folder),
            ("LANG", "C.UTF-8".into()),
            ("GSETTINGS_BACKEND", "memory".into()),
        ];
        Self { home, environment, processes: Vec::new() }
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .envs(self.environment.iter().cloned());
        command.current_dir(self.home.path()).stdin(Stdio::null());
        command
    }

    fn write(&self, relative: &str, text: &str) {
        let path = self.home.path().join(relative);
        fs::create_dir_all(path.parent().unwrap_or(Path::new("."))).unwrap();
        fs::write(path, text).unwrap();
    }

    fn start(&mut self, program: &str, arguments: &str) -> &mut Child {
        self.spawn(self.command(program).args(arguments.split_whitespace()))
    }

    fn spawn(&mut self, command: &mut Command) -> &mut Child {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let program = command.get_program().display();
        self.processes.push(
            child.unwrap_or_else(|error| panic!("{program}: {error}; `make test` installs it")),
        );
        self.processes.last_mut().unwrap()
    }

    /// Starts a server, and returns the address that it prints once it is ready.
    fn announce(&mut self, program: &str, arguments: &str) -> String {
        let output = self.start(program, arguments).stdout.as_mut().unwrap();
        BufReader::new(output).lines().next().unwrap().unwrap()
    }
}

impl Drop for Services {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            // Asked to end, the servers remove their sockets.
            super::coil::signal(process, "TERM");
            process.wait().unwrap();
        }
    }
}
