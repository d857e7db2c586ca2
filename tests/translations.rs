//! The template is current, and every catalog is whole and fits it.

#![allow(clippy::unwrap_used, reason = "a test may panic")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use polib::catalog::Catalog;
use polib::message::MessageView;
use polib::po_file;

const TEMPLATE: &str = "po/coil.pot";
/// Has msgfmt check that `{n}` is left out only of a form that stands for a few numbers.
const FORMAT_FLAG: &str = "python-brace-format";

#[test]
fn the_template_is_current() {
    let fresh = tempfile::NamedTempFile::new().unwrap();
    let status = Command::new("build-aux/extract-messages").arg(fresh.path()).status().unwrap();
    assert!(status.success());
    let diff = Command::new("diff").arg("-u").arg(TEMPLATE).arg(fresh.path()).output().unwrap();
    let changes = String::from_utf8_lossy(&diff.stdout);
    assert!(diff.status.success(), "{changes}\n{TEMPLATE} is stale: run `make update-po`");
}

/// xtr keeps only the comment that stands right above the last use of a message.
#[test]
fn every_comment_for_translators_reaches_them() {
    let template = fs::read_to_string(TEMPLATE).unwrap();
    let found = Command::new("grep").args(["-rno", "// Translators:.*", "src"]).output().unwrap();
    assert!(found.status.success());
    let lost: Vec<_> = (str::from_utf8(&found.stdout).unwrap().lines())
        .filter(|line| !template.contains(line.split_once("// ").unwrap().1))
        .collect();
    assert!(lost.is_empty(), "put these right above their message's last use: {lost:#?}");
}

#[test]
fn linguas_lists_exactly_the_catalogs() {
    let files: BTreeSet<_> = (fs::read_dir("po").unwrap())
        .filter_map(|file| Some(file.unwrap().file_name().to_str()?.strip_suffix(".po")?.into()))
        .collect();
    assert_eq!(languages(), files, "po/LINGUAS, and the .po files");
}

#[test]
fn every_catalog_is_whole_and_fits_the_template() {
    let template = po_file::parse(TEMPLATE.as_ref()).unwrap();
    let faults: Vec<_> = (languages().iter())
        .map(|language| format!("po/{language}.po"))
        .flat_map(|file| {
            faults(&template, file.as_ref()).into_iter().map(move |it| format!("{file}: {it}"))
        })
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    const SOUND: &str = r#"
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"

#, python-brace-format
msgid "Level {name}"
msgstr "Stufe {name}"

#, python-brace-format
msgid "{n} step in {mode}"
msgid_plural "{n} steps in {mode}"
msgstr[0] "Ein Schritt in {mode}"
msgstr[1] "{n} Schritte in {mode}"
"#;
    let template = po_file::parse_from_reader(SOUND.as_bytes()).unwrap();
    let faults_of = |text: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        faults(&template, file.path()).join("\n")
    };
    assert_eq!(faults_of(SOUND), "");
    for (sound, spoilt, fault) in [
        ("Level {name}", "Stage {name}", "is missing"),
        ("Stufe {name}", "", "is not translated"),
        ("Ein Schritt in {mode}", "", "is not translated"),
        ("#, python", "#, fuzzy, python", "is fuzzy"),
        ("#, python-brace-format\n", "", "lacks its flag"),
        ("Stufe {name}", "Stufe {Name}", "has other placeholders"),
        ("Stufe {name}", "Stufe {n} {name}", "has other placeholders"),
        ("Ein Schritt in {mode}", "Ein Schritt", "has other placeholders"),
        ("{n} Schritte", "Schritte", "argument 'n'"),
        ("nplurals=2; plural=n != 1", "nplurals=1; plural=0", "nplurals"),
        ("msgstr[1] \"{n} Schritte in {mode}\"", "", "nplurals"),
    ] {
        let faults = faults_of(&SOUND.replace(sound, spoilt));
        assert!(faults.contains(fault), "{spoilt:?} for {sound:?} gave {faults:?}");
    }
}

fn languages() -> BTreeSet<String> {
    let linguas = fs::read_to_string("po/LINGUAS").unwrap();
    let lines = linguas.lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).map(String::from).collect()
}

fn faults(template: &Catalog, path: &Path) -> Vec<String> {
    let mut faults = Vec::new();
    // This checks the syntax, the header and the number of plural forms.
    let msgfmt = (Command::new("msgfmt").args(["--check", "--output-file=-"]).arg(path))
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    if !msgfmt.status.success() {
        faults.push(String::from_utf8_lossy(&msgfmt.stderr).into_owned());
    }
    match po_file::parse(path) {
        Ok(catalog) => faults.extend(template.messages().filter_map(|original| {
            Some(format!("{:?} {}", original.msgid(), fault(original, &catalog)?))
        })),
        Err(error) => faults.push(error.to_string()),
    }
    faults
}

fn fault(original: &dyn MessageView, catalog: &Catalog) -> Option<&'static str> {
    let plural = original.msgid_plural().ok();
    let Some(message) = catalog.find_message(original.msgctxt(), original.msgid(), plural) else {
        return Some("is missing: run `make update-po`");
    };
    let forms: Vec<_> = match message.msgstr_plural() {
        Ok(forms) => forms.iter().map(String::as_str).collect(),
        Err(_) => message.msgstr().into_iter().collect(),
    };
    let needed = |text| &placeholders(text) - &plural.map(|_| "n").into_iter().collect();
    let wanted = needed(plural.unwrap_or(original.msgid()));
    if forms.contains(&"") {
        Some("is not translated")
    } else if message.is_fuzzy() {
        Some("is fuzzy")
    } else if forms.iter().any(|form| needed(form) != wanted) {
        Some("has other placeholders than the original")
    } else if original.flags().contains(FORMAT_FLAG) && !message.flags().contains(FORMAT_FLAG) {
        Some("lacks its flag: run `make update-po`")
    } else {
        None
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    let name = |rest| str::split_once(rest, '}').map_or(rest, |(name, _)| name);
    text.split('{').skip(1).map(name).collect()
}
