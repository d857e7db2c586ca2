//! Under a Wayland compositor, with no X server.

use crate::harness::{CROWDED, Desktop};

#[test]
fn it_starts_a_key_steers_and_a_second_launch_reaches_the_open_window() {
    let desktop = Desktop::on_wayland();
    let coil = desktop.launch(CROWDED);
    coil.expect_board("column 5, row 5");
    coil.keys("Up Up Left");
    coil.expect_board("column 4, row 3");
    coil.expect_counters(3, 3);
    assert!(desktop.coil("--mode feast").status().unwrap().success());
    coil.expect("Feast");
    assert_eq!(coil.applications().len(), 1);
}
