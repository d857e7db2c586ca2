//! `coil generate`: the man page and the shell completions, made from the options.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command};
use clap_complete::Shell;
use clap_mangen::Man;
use tr::tr;

const KINDS: [&str; 4] = ["man", "bash", "zsh", "fish"];
/// The manual's section for games.
const SECTION: &str = "6";
/// The sections that cannot be generated from the options.
const APPENDIX: &str = include_str!("generate/appendix.roff");

pub fn command() -> Command {
    Command::new("generate")
        .about(tr!("Print the man page, or the completions for a shell"))
        .arg(Arg::new("kind").value_name(KINDS.join("|")).value_parser(KINDS).required(true))
}

pub fn run(arguments: &ArgMatches) -> super::CommandResult {
    let shell = arguments.get_one::<String>("kind").and_then(|kind| kind.parse::<Shell>().ok());
    // Buffered, because clap_complete panics when it cannot write.
    let mut text = Vec::new();
    match shell {
        Some(shell) => clap_complete::generate(shell, &mut super::command(), "coil", &mut text),
        None => man_page(&mut text)?,
    }
    io::stdout().write_all(&text)?;
    Ok(ExitCode::SUCCESS)
}

/// A single page. On its own, clap_mangen would refer to one for each subcommand.
fn man_page(out: &mut impl Write) -> io::Result<()> {
    let command = super::command();
    let page = Man::new(command.clone()).title("COIL").section(SECTION).date("\"\"");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        let (page, mut text) = (Man::new(subcommand.clone()), Vec::new());
        page.render_synopsis_section(&mut text)?;
        page.render_description_section(&mut text)?;
        page.render_options_section(&mut text)?;
        writeln!(out, ".SH COIL {}", subcommand.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    out.write_all(APPENDIX.as_bytes())
}
