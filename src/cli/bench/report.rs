//! The totals that `coil bench` prints, as text or as JSON.

use std::time::Duration;

use serde::Serialize;
use tr::tr;

use super::autopilot::GameResult;
use super::duel::RoundResult;
use crate::game::StarLimits;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct AutopilotReport {
    pub games: usize,
    pub wins: usize,
    pub mean_moves: f64,
    /// Of the mean. It is undefined for one game.
    pub standard_error: Option<f64>,
    pub us_per_move: f64,
    pub slowest_decision_us: f64,
    /// On a level with a goal, if any game was won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<StarLimits>,
}

impl AutopilotReport {
    /// There must be at least one result.
    pub fn of(results: &[GameResult]) -> Self {
        let games = results.len() as f64;
        let moves = || results.iter().map(|result| f64::from(result.moves));
        let mean_moves = moves().sum::<f64>() / games;
        let squares: f64 = moves().map(|moves| (moves - mean_moves).powi(2)).sum();
        let slowest = results.iter().map(|result| result.slowest_decision).max();
        Self {
            games: results.len(),
            wins: results.iter().filter(|result| result.won).count(),
            mean_moves,
            standard_error: (games > 1.0).then(|| (squares / (games - 1.0) / games).sqrt()),
            us_per_move: micros(results.iter().map(|result| result.time).sum())
                / moves().sum::<f64>(),
            stars: None,
            slowest_decision_us: micros(slowest.unwrap_or_default()),
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![
            games_won(self.wins, self.games),
            mean_moves(self.mean_moves, self.standard_error),
            tr!("Processor time per move: {time} µs", time = format!("{:.1}", self.us_per_move)),
            slowest_decision(self.slowest_decision_us),
        ];
        // Not translated, as they are pasted into the level's file.
        if let Some(StarLimits { two, three }) = self.stars {
            lines.extend([format!("two-stars: {two}"), format!("three-stars: {three}")]);
        }
        lines
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct DuelReport {
    games: usize,
    wins: usize,
    losses: usize,
    draws: usize,
    mean_moves: f64,
    slowest_decision_us: f64,
}

impl DuelReport {
    /// There must be at least one result.
    pub fn of(results: &[RoundResult]) -> Self {
        let count = |won| results.iter().filter(|result| result.won == won).count();
        let steps: f64 = results.iter().map(|result| f64::from(result.steps)).sum();
        let slowest = results.iter().map(|result| result.slowest_decision).max();
        Self {
            games: results.len(),
            wins: count(Some(true)),
            losses: count(Some(false)),
            draws: count(None),
            mean_moves: steps / results.len() as f64,
            slowest_decision_us: micros(slowest.unwrap_or_default()),
        }
    }

    pub fn lines(&self) -> [String; 4] {
        [
            games_won(self.wins, self.games),
            // Translators: numbers of games.
            tr!("Lost: {losses}, drawn: {draws}", losses = self.losses, draws = self.draws),
            mean_moves(self.mean_moves, None),
            slowest_decision(self.slowest_decision_us),
        ]
    }
}

fn games_won(wins: usize, games: usize) -> String {
    tr!("Games won: {wins} of {games}", wins, games)
}

fn mean_moves(mean: f64, standard_error: Option<f64>) -> String {
    let error = standard_error.map(|error| format!(" ± {error:.1}")).unwrap_or_default();
    // Translators: a mean with its standard error, as in "840.2 ± 3.5".
    tr!("Mean moves: {moves}", moves = format!("{mean:.1}{error}"))
}

fn slowest_decision(micros: f64) -> String {
    tr!("Slowest decision: {time} µs", time = micros.round())
}

fn micros(time: Duration) -> f64 {
    time.as_secs_f64() * 1e6
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(won: bool, moves: u32, millis: u64) -> GameResult {
        let time = Duration::from_millis(millis);
        GameResult { won, moves, time, slowest_decision: time / 2 }
    }

    #[test]
    fn sums_up_games() {
        let totals = AutopilotReport::of(&[result(true, 100, 1), result(false, 300, 3)]);
        assert_eq!(
            totals.lines(),
            [
                "Games won: 1 of 2",
                "Mean moves: 200.0 ± 100.0",
                "Processor time per move: 10.0 µs",
                "Slowest decision: 1500 µs",
            ]
        );
    }

    #[test]
    fn one_game_has_no_standard_error() {
        assert_eq!(AutopilotReport::of(&[result(true, 100, 1)]).standard_error, None);
    }
}
