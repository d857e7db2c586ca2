//! What `coil check` tells a level's author.

use tr::tr;

use crate::game::LevelReport;

/// A sentence for each way in which the level does not play as it looks.
pub fn level_notes(report: &LevelReport) -> Vec<String> {
    let &LevelReport { unfit_cells, survivable, warp_only_cells, .. } = report;
    let mut notes = Vec::new();
    if let (false, Some(goal), Some(most)) = (report.goal_reachable, report.goal, report.max_foods)
    {
        notes.push(tr!(
            "the goal of {goal} cannot be reached: the board is full by food number {most}",
            goal,
            most
        ));
    }
    if !survivable {
        notes.push(tr!("the snake has no loop to live on, so food may fall where it is fatal"));
    }
    if unfit_cells > 0 {
        notes.push(tr!("no food falls on {n} cell, where the snake could not eat and go on"
            | "no food falls on {n} cells, where the snake could not eat and go on" % unfit_cells));
    }
    if warp_only_cells > 0 {
        notes.push(tr!(
            "{n} cell is out of play: a random warp leads only to floor that a door or a portal also leads to"
                | "{n} cells are out of play: a random warp leads only to floor that a door or a portal also leads to"
                    % warp_only_cells
        ));
    }
    notes
}
