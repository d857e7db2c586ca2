//! Help in the player's language, including the headings that clap would write in English.

use clap::builder::Styles;
use clap::{Arg, ArgAction, Command};
use tr::tr;

/// `command` and its subcommands, with translated headings, usage, `--help` and `--version`.
/// `invocation` is what is typed to reach `command`.
pub fn translate(mut command: Command, invocation: &str) -> Command {
    let flag = |name: &'static str, short| Arg::new(name).long(name).short(short);
    command = command.arg(flag("help", 'h').action(ArgAction::Help).help(tr!("Show this help")));
    if command.get_version().is_some() {
        command = command
            .arg(flag("version", 'V').action(ArgAction::Version).help(tr!("Show the version")));
    }
    let style = *Styles::default().get_usage();
    // Translators: the heading over the ways to call the program.
    let heading = tr!("Usage:");
    let usage = usage(&command, invocation);
    command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        // If an option is repeated the last wins, so that a shell alias can be overridden.
        .args_override_self(true)
        .help_template(format!(
            "{{about}}\n\n{style}{heading}{style:#}\n{{tab}}{{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .override_usage(usage)
        .subcommand_help_heading(tr!("Commands"))
        .mut_args(|argument| {
            let heading = if argument.is_positional() { tr!("Arguments") } else { tr!("Options") };
            // clap would label possible and default values in English, so the help texts list them.
            let has_value = argument.get_action().takes_values();
            argument
                .help_heading(heading)
                .hide_possible_values(has_value)
                .hide_default_value(has_value)
        })
        .mut_subcommands(|subcommand| {
            let invocation = format!("{invocation} {}", subcommand.get_name());
            translate(subcommand, &invocation)
        })
}

fn usage(command: &Command, invocation: &str) -> String {
    // Translators: stands for any options, in a line that shows how to call the program.
    let mut usage = format!("{invocation} [{}]", tr!("OPTIONS"));
    for argument in command.get_positionals() {
        let name = argument.get_value_names().and_then(<[_]>::first);
        let name = name.map_or(argument.get_id().as_str(), |name| name.as_str());
        let many = argument.get_num_args().is_some_and(|count| count.max_values() > 1);
        let more = if many { "…" } else { "" };
        let (open, close) = if argument.is_required_set() { ("", "") } else { ("[", "]") };
        usage += &format!(" {open}{name}{more}{close}");
    }
    if command.has_subcommands() {
        // Translators: stands for one of the commands, in a line that shows how to call the program.
        usage += &format!("\n  {invocation} {} …", tr!("COMMAND"));
    }
    usage
}
