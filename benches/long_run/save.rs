//! Leaves a saved run with a snake of 5,000 in the given folder, for `window.py` to continue.

#[path = "mod.rs"]
mod long_run;

use coil::game::Run;
use coil::store::Store;

fn main() {
    let folder = std::env::args_os().nth(1).expect("the folder is the one argument");
    let (record, game) = long_run::grown(100, 5000);
    assert!(game.position().outcome().is_none(), "the snake crashed as it grew");
    let notices = Store::at(folder).save_run(&Run::new(record)).notices;
    assert!(notices.is_empty(), "{notices:?}");
}
