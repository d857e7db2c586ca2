//! Options that more than one command takes, and helpers to declare others.
//!
//! Values are read by the game's own types, so a bad one gets the same message everywhere.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};
use tr::tr;

use crate::game::{Edges, FoodCount, Seed, Size, Twist, Twists, ValueError};

pub fn size() -> Arg {
    let (low, high) = Size::SIDES.into_inner();
    // Translators: stands for a width and a height, as in 20x16; keep the letter x.
    let name = tr!("WxH");
    let help = tr!("The board’s width and height, each from {low} to {high}", low, high);
    value::<Size>("size", &name, &[]).help(help)
}

pub fn edges() -> Arg {
    value::<Edges>("edges", &Edges::NAMES.join("|"), Edges::NAMES)
        .help(tr!("Whether the edges are walls, or lead to the opposite side"))
}

pub fn foods() -> Arg {
    let (low, high) = FoodCount::RANGE.into_inner();
    let help = tr!("Foods on the board at once, from {low} to {high}", low, high);
    value::<FoodCount>("foods", "N", &[]).help(help)
}

pub fn name_placeholder() -> String {
    // Translators: stands for a name, such as a mode's, in the command line's help.
    tr!("NAME")
}

pub fn twists() -> Arg {
    value::<Twists>("twists", &format!("{},…", name_placeholder()), Twist::NAMES)
        // Translators: "none" is typed as it is; do not translate it.
        .help(tr!("“none”, or any of these twists: {names}", names = Twist::NAMES.join(", ")))
}

pub fn seed() -> Arg {
    value::<Seed>("seed", "N", &[]).help(tr!("The number that decides where food appears"))
}

pub fn json() -> Arg {
    flag("json").help(tr!("Print JSON"))
}

/// The positional argument `file`.
pub fn file() -> Arg {
    Arg::new("file")
        // Translators: stands for a file's name, in the command line's help.
        .value_name(tr!("FILE"))
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
}

pub fn flag(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

/// `--name PLACEHOLDER`, with `names` as its shell completions.
pub fn value<T>(name: &'static str, placeholder: &str, names: &'static [&'static str]) -> Arg
where
    T: FromStr<Err = ValueError> + Clone + Send + Sync + 'static,
{
    with_value(name, placeholder).value_parser(WithCompletions { parser: T::from_str, names })
}

/// `--name N`, for a whole number within `range`.
pub fn number<T>(name: &'static str, range: RangeInclusive<T>) -> Arg
where
    T: FromStr + PartialOrd + Copy + Into<u64> + Send + Sync + 'static,
{
    with_value(name, "N").value_parser(move |text: &str| ValueError::number(text, range.clone()))
}

fn with_value(name: &'static str, placeholder: &str) -> Arg {
    // A negative number is a bad value, and not an unknown option.
    Arg::new(name)
        .long(name)
        .value_name(placeholder.to_owned())
        .allow_hyphen_values(true)
        .value_hint(ValueHint::Other)
}

/// A parser, with names for shell completion.
#[derive(Clone)]
struct WithCompletions<P> {
    parser: P,
    names: &'static [&'static str],
}

impl<P: TypedValueParser> TypedValueParser for WithCompletions<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.parser.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.names.is_empty()).then(|| Box::new(self.names.iter().map(PossibleValue::new)) as _)
    }
}
