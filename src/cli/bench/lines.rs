//! The lines that both kinds of report have.

use tr::tr;

pub fn games_won(wins: usize, games: usize) -> String {
    tr!("Games won: {wins} of {games}", wins, games)
}

pub fn mean_moves(mean: f64, standard_error: Option<f64>) -> String {
    let error = standard_error.map(|error| format!(" ± {error:.1}")).unwrap_or_default();
    // Translators: a mean with its standard error, as in "840.2 ± 3.5".
    tr!("Mean moves: {moves}", moves = format!("{mean:.1}{error}"))
}

pub fn slowest_decision(micros: f64) -> String {
    tr!("Slowest decision: {time} µs", time = micros.round())
}
