//! `make install` and `make uninstall`, and what they put in place.

#![allow(clippy::unwrap_used, reason = "a test may panic")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use coil::game::{Mode, Record, Rules, Seed};
use coil::store::replay;
use coil::{APP_ID, cli};
use tempfile::TempDir;

/// An installation of the binary under test, in a folder of its own.
struct Installed {
    home: TempDir,
    variables: Vec<String>,
    root: PathBuf,
}

impl Installed {
    /// `~` stands for the folder. `root` is where the files are expected within it.
    fn with(variables: &[&str], root: &str) -> Self {
        let home = TempDir::new().unwrap();
        let variables = variables.iter().map(ToString::to_string).collect();
        let installed = Self { root: home.path().join(root), home, variables };
        installed.make("install");
        installed
    }

    fn for_user() -> Self {
        Self::with(&["PREFIX=~/.local"], ".local")
    }

    fn make(&self, target: &str) -> String {
        let stage = TempDir::new().unwrap();
        run(self
            .command("make")
            .args([target, "CARGO=false", concat!("BINARY=", env!("CARGO_BIN_EXE_coil"))])
            .arg(format!("STAGE={}", stage.path().display()))
            .args(&self.variables))
    }

    /// A command that knows of no other installation.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", env!("PATH")).env("LC_ALL", "C.UTF-8");
        command.env("HOME", self.home.path()).env("XDG_DATA_DIRS", self.root.join("share"));
        command
    }

    fn desktop_entry(&self) -> PathBuf {
        self.root.join(format!("share/applications/{APP_ID}.desktop"))
    }

    fn metainfo(&self) -> PathBuf {
        self.root.join(format!("share/metainfo/{APP_ID}.metainfo.xml"))
    }

    fn files(&self) -> String {
        run(Command::new("find").arg(self.home.path()).args(["-type", "f", "-printf", "%P\n"]))
    }

    /// The program and arguments of the desktop entry, as a desktop reads them.
    fn command_line(&self) -> Vec<std::ffi::OsString> {
        let entry = glib::KeyFile::new();
        entry.load_from_file(self.desktop_entry(), glib::KeyFileFlags::NONE).unwrap();
        glib::shell_parse_argv(entry.string("Desktop Entry", "Exec").unwrap()).unwrap()
    }
}

/// What a command prints. It must succeed.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?} failed:\n{printed}");
    printed
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

/// A folder of these shell scripts, and a `PATH` that has it first.
fn stand_ins(scripts: &[(&str, &str)]) -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    for (name, script) in scripts {
        // A child writes it: a file that this process had open could be busy when it is run.
        let write = r#"printf '#!/bin/sh\nPATH=${PATH#*:}\n%s\n' "$1" >"$0" && chmod +x "$0""#;
        run(Command::new("sh").args(["-c", write]).arg(folder.path().join(name)).arg(script));
    }
    let path = format!("{}:{}", folder.path().display(), env!("PATH"));
    (folder, path)
}

#[test]
fn an_upgrade_works_where_install_cannot_read_a_pipe_as_with_uutils() {
    let script = r#"for it; do [ ! -p "$it" ] || exit 1; done; exec install "$@""#;
    let (_folder, path) = stand_ins(&[("install", script)]);
    let mut installed = Installed::for_user();
    let entry = read(installed.desktop_entry());
    fs::write(installed.desktop_entry(), "older").unwrap();
    installed.variables.push(format!("PATH={path}"));
    installed.make("install");
    assert_eq!(read(installed.desktop_entry()), entry);
}

#[test]
fn only_missing_packages_are_asked_for_even_where_sort_and_comm_disagree_as_with_uutils() {
    let ask = |statuses: &str| {
        let (_folder, path) = stand_ins(&[
            ("sort", r#"exec sort --reverse "$@""#),
            ("dpkg-query", &format!("printf '{statuses}'")),
            ("apt-get", "true"),
            ("sudo", "true"),
        ]);
        run(Command::new("build-aux/need-packages").args(["deb", "lintian"]).env("PATH", path))
    };
    assert_eq!(ask("installed dpkg-dev\ninstalled lintian\ninstalled zip\n"), "");
    assert_eq!(
        ask("installed dpkg-dev\nconfig-files lintian\ninstalled lintian-brush\n"),
        "Installing the missing packages: lintian\n"
    );
}

#[test]
fn uninstalling_leaves_no_file_behind() {
    let installed = Installed::for_user();
    let version = run(Command::new(installed.root.join("bin/coil")).arg("--version"));
    assert!(version.contains(env!("CARGO_PKG_VERSION")));
    assert!(installed.make("uninstall").contains("Coil is removed"));
    assert_eq!(installed.files(), "");
    assert!(installed.make("uninstall").contains("Coil is not installed"));
}

#[test]
fn uninstalling_spares_other_programs() {
    let installed = Installed::for_user();
    let (share, mime) = (installed.root.join("share"), format!("mime/packages/{APP_ID}.xml"));
    let other_types = read(share.join(mime)).replace("coil", "other");
    fs::write(share.join("mime/packages/other.xml"), other_types).unwrap();
    let other_entry = read(installed.desktop_entry()).replace("coil", "other");
    fs::write(share.join("applications/other.desktop"), other_entry).unwrap();
    installed.make("uninstall");
    for cache in ["mime/globs2", "applications/mimeinfo.cache"] {
        let cache = read(share.join(cache));
        assert!(cache.contains("x-other-level") && !cache.contains("x-coil"), "{cache}");
    }
}

#[test]
fn a_staged_tree_is_whole_and_holds_no_trace_of_where_it_was_staged() {
    let installed = Installed::with(&["DESTDIR=~/tree", "PREFIX=/opt/coil"], "tree/opt/coil");
    assert_eq!(installed.command_line(), ["/opt/coil/bin/coil", "%f"]);
    let files = installed.files();
    for file in files.lines() {
        let mode = fs::metadata(installed.home.path().join(file)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, if file.ends_with("bin/coil") { 0o755 } else { 0o644 }, "{file}");
        assert!(file.starts_with("tree/opt/coil/") && !file.ends_with(".cache"), "{file}");
    }
    let linguas = read("po/LINGUAS");
    let catalogs = (linguas.lines().filter(|line| !line.is_empty() && !line.starts_with('#')))
        .map(|language| format!("share/locale/{language}/LC_MESSAGES/coil.mo"));
    let icons = ["scalable/apps/{}.svg", "symbolic/apps/{}-symbolic.svg"]
        .map(|icon| format!("share/icons/hicolor/{}", icon.replace("{}", APP_ID)));
    for file in catalogs.chain(icons) {
        assert!(installed.root.join(&file).is_file(), "{file} is not among\n{files}");
    }
    installed.make("uninstall");
    assert_eq!(installed.files(), "");
}

#[test]
fn the_desktop_entry_is_valid_and_finds_the_program_under_any_prefix() {
    for folder in ["plain", "my \"odd\" games & more"] {
        let installed = Installed::with(&[&format!("PREFIX=~/{folder}")], folder);
        assert_eq!(run(Command::new("desktop-file-validate").arg(installed.desktop_entry())), "");
        assert_eq!(installed.command_line()[0], installed.root.join("bin/coil"));
    }
}

#[test]
fn the_metainfo_is_valid_with_and_without_an_address_for_screenshots() {
    const ADDRESS: &str = "https://example.org/coil";
    let bare = Installed::for_user();
    let full =
        Installed::with(&["PREFIX=~/.local", &format!("SCREENSHOTS_URL={ADDRESS}")], ".local");
    for installed in [&bare, &full] {
        let mut validate = installed.command("appstreamcli");
        let output = validate.args(["validate", "--no-net"]).arg(installed.metainfo()).output();
        let output = output.unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        let faults: Vec<_> = report.lines().filter(|it| it.starts_with(['E', 'W'])).collect();
        // Coil has no home page, which newer versions hold against it.
        let only_home_page = matches!(faults[..], [it] if it.ends_with("url-homepage-missing"));
        assert!(output.status.success() || only_home_page, "{report}");
        let release = format!("<release version=\"{}\"", env!("CARGO_PKG_VERSION"));
        assert!(read(installed.metainfo()).contains(&release));
    }
    let metainfo = read(full.metainfo());
    let pictures: Vec<_> = metainfo.split(ADDRESS).skip(1).collect();
    assert_eq!(pictures.len(), fs::read_dir("data/screenshots").unwrap().count());
    for rest in pictures {
        let name = rest.split('<').next().unwrap();
        assert!(full.root.join(format!("share/doc/coil/screenshots{name}")).is_file(), "{name}");
    }
}

#[test]
fn replays_and_levels_are_known_by_name_or_content_and_open_in_coil() {
    let installed = Installed::for_user();
    let replay = replay::to_text(&Record::new(Rules::of(Mode::Rush), Seed(7)));
    let level = "coil-level 1\nmap:\n....\n.>..\n....\n....\n";
    for (name, text, kind) in [
        ("run.coil", "damaged", "application/x-coil-replay"),
        ("download", &replay, "application/x-coil-replay"),
        ("maze.coil-level", "damaged", "application/x-coil-level"),
        ("download", level, "application/x-coil-level"),
        ("download", &format!("\u{feff}; My maze\r\n{level}"), "application/x-coil-level"),
        ("download", &format!("A level begins with\n{level}"), "text/plain"),
    ] {
        let file = installed.home.path().join(name);
        fs::write(&file, text).unwrap();
        let info = run(installed.command("gio").arg("info").arg(&file));
        assert!(info.contains(&format!("standard::content-type: {kind}\n")), "{text:?}: {info}");
        let programs = run(installed.command("gio").args(["mime", kind]));
        assert_eq!(programs.contains(APP_ID), kind != "text/plain", "{programs}");
    }
}

#[test]
fn the_man_page_and_the_completions_have_every_command_and_option() {
    let installed = Installed::for_user();
    let share = installed.root.join("share");
    let page = run(installed.command("man").env("MANPATH", share.join("man")).args([
        "--warnings",
        "--no-hyphenation",
        "coil",
    ]));
    assert!(page.starts_with("COIL(6)") && !page.contains("warning"), "{page}");
    let bash = share.join("bash-completion/completions/coil");
    let others = ["zsh/site-functions/_coil", "fish/vendor_completions.d/coil.fish"];
    let texts = [page, read(&bash)].into_iter().chain(others.map(|file| read(share.join(file))));

    let coil = cli::command();
    for text in texts {
        for command in coil.get_subcommands().chain([&coil]) {
            let options = command.get_arguments().filter_map(|argument| argument.get_long());
            for word in options.chain([command.get_name()]) {
                assert!(text.contains(word), "{word} is not in\n{text}");
            }
        }
    }

    let complete = r#". "$0"; COMP_WORDS=(coil --mode ru) COMP_CWORD=2
        _coil coil ru --mode 2>/dev/null; echo "${COMPREPLY[@]}""#;
    assert_eq!(run(installed.command("bash").args(["-c", complete]).arg(bash)), "rush\n");
}
