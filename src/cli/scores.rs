//! `coil scores`: the top tens. It changes no file, not even a damaged one.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use serde::Serialize;
use tr::tr;

use super::{CommandResult, options, output};
use crate::game::{Mode, PlayerName, Size};
use crate::store::{Entry, MergedTable, Notice, PlayerId, Players, RuleValues, RulesKey, Store};
use crate::{labels, terminal};

pub fn command() -> Command {
    Command::new("scores").about(tr!("List the high scores")).arg(options::json())
}

pub fn run(arguments: &ArgMatches) -> CommandResult {
    let store = Store::for_user();
    let mut notices = Vec::new();
    let players = store.players().collect_into(&mut notices);
    let scores_of = |&id: &PlayerId| (id, store.of(id).inspect_scores().collect_into(&mut notices));
    let scores: Vec<_> = players.keys().map(scores_of).collect();
    let tables = MergedTable::all(scores.iter().map(|(player, scores)| (*player, scores)));
    for notice in &notices {
        match notice {
            Notice::NotRead(error) => terminal::print_error(error),
            _ => terminal::print_error(notice),
        }
    }
    if tables.is_empty() && matches!(notices[..], [Notice::NotRead(_), ..]) {
        return Ok(ExitCode::FAILURE);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.get_flag("json") {
        let rows: Vec<_> = tables.iter().flat_map(|table| rows(&store, &players, table)).collect();
        output::json(&mut out, &rows)?;
    } else {
        print(&mut out, &players, &tables)?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn print(out: &mut impl Write, players: &Players, tables: &[MergedTable]) -> io::Result<()> {
    if tables.is_empty() {
        return output::line(out, tr!("No scores yet"));
    }
    for (index, table) in tables.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        let heading = [vec![labels::table_title(table)], labels::table_details(table.key)].concat();
        output::line(out, heading.join(" · "))?;
        for (rank, &(player, Entry { score, date, .. })) in (1..).zip(&table.entries) {
            let date =
                format_date(glib::DateTime::from_unix_local, date, "%F %R").unwrap_or_default();
            let name =
                if players.len() > 1 { labels::player(players, player) } else { String::new() };
            output::line(out, format!("{rank:>4}. {score:>6}  {date}  {name}").trim_end())?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct Row<'a> {
    mode: Mode,
    width: Option<u8>,
    height: Option<u8>,
    score: u32,
    rank: usize,
    player: Option<PlayerName>,
    date: Option<String>,
    steps: Option<u32>,
    won: bool,
    #[serde(skip_serializing_if = "str::is_empty")]
    level: &'a str,
    /// Absent for the daily game, whose table holds many sets of rules.
    #[serde(flatten)]
    values: Option<RuleValues>,
    replay: Option<String>,
}

fn rows<'a>(
    store: &Store,
    players: &Players,
    table: &'a MergedTable,
) -> impl Iterator<Item = Row<'a>> {
    (1..).zip(&table.entries).map(|(rank, (player, entry))| Row {
        mode: table.key.mode(),
        width: entry.size.map(Size::width),
        height: entry.size.map(Size::height),
        score: entry.score,
        rank,
        player: players.profile(*player).name,
        date: format_date(glib::DateTime::from_unix_utc, entry.date, "%FT%TZ"),
        steps: entry.steps,
        won: entry.won,
        level: &table.level,
        values: match table.key {
            RulesKey::Chosen { values, .. } => Some(values),
            RulesKey::Daily => None,
        },
        replay: store.of(*player).replay_path(entry).map(|path| path.display().to_string()),
    })
}

fn format_date(
    in_zone: fn(i64) -> Result<glib::DateTime, glib::BoolError>,
    date: u64,
    format: &str,
) -> Option<String> {
    Some(in_zone(date.try_into().ok()?).ok()?.format(format).ok()?.into())
}
