//! From launching to quitting with pads alone.

use crate::harness::{CROWDED, Coil, Desktop, Gamepad, Node, eventually};

/// Presses a direction until the focus is on a widget with this name.
#[track_caller]
fn move_to(coil: &Coil, pad: &mut Gamepad, direction: &str, name: &str) {
    coil.expect(name);
    eventually(|| {
        let focus = || coil.nodes().into_iter().rfind(Node::is_focused);
        let before = focus();
        if before.iter().flat_map(Node::tree).any(|node| node.name() == name) {
            return Ok(());
        }
        pad.press(direction);
        let has_moved = || (focus() != before).then_some(());
        eventually(|| {
            has_moved()
                .ok_or(format!("{direction} is stuck at {:?}", before.as_ref().map(Node::name)))
        });
        Err(format!("{direction} never reaches {name:?}"))
    });
}

#[track_caller]
fn pick(coil: &Coil, pad: &mut Gamepad, direction: &str, name: &str) {
    move_to(coil, pad, direction, name);
    pad.press("a");
}

#[test]
fn a_pad_sets_up_a_game_plays_it_and_quits() {
    let mut desktop = Desktop::new();
    let [mut pad] = desktop.plug_in_gamepads();
    let coil = desktop.launch("");
    pad.press("start");
    pick(&coil, &mut pad, "dpdown", "New Game");
    coil.expect_window("Choose a Game");
    pick(&coil, &mut pad, "dpright", "Rush");
    pick(&coil, &mut pad, "dpup", "Bonus");
    pick(&coil, &mut pad, "dpup", "Gentle play");
    move_to(&coil, &mut pad, "dpup", "Board size");
    pad.press("dpleft dpleft");
    move_to(&coil, &mut pad, "dpdown", "Width");
    pad.press("dpleft");
    move_to(&coil, &mut pad, "dpup", "Speed");
    pad.press("dpright start");
    coil.expect_window("Coil");
    coil.expect("9×9  ·  Step by step  ·  Bonus  ·  Gentle play");
    pad.press("dpdown");
    coil.expect_board("column 6, row 7");
    pad.press("start");
    pick(&coil, &mut pad, "dpdown", "Quit");
    coil.expect_exit();
}

#[test]
fn a_pad_goes_from_the_result_to_the_scores_a_replay_and_a_race() {
    let mut desktop = Desktop::new();
    let [mut pad] = desktop.plug_in_gamepads();
    let coil = desktop.launch(CROWDED);
    pad.press("dpright dpright dpright dpright");
    pick(&coil, &mut pad, "dpdown", "High Scores");
    coil.expect_window("High Scores");
    pick(&coil, &mut pad, "dpdown", "3 points");
    coil.expect_window("Coil");
    coil.expect("Race This Run");
    pad.press("a");
    pick(&coil, &mut pad, "dpdown", "Race This Run");
    coil.expect("Tied with the ghost");
}

#[test]
fn a_pad_reaches_a_level_a_past_day_and_another_player() {
    let mut desktop = Desktop::new();
    let [mut pad] = desktop.plug_in_gamepads();
    let coil = desktop.launch("");
    let open = |pad: &mut Gamepad, item, title| {
        coil.expect_window("Coil");
        pad.press("start");
        pick(&coil, pad, "dpdown", item);
        coil.expect_window(title);
    };
    open(&mut pad, "New Game", "Choose a Game");
    move_to(&coil, &mut pad, "dpright", "Meadow");
    pick(&coil, &mut pad, "dpup", "Levels");
    pick(&coil, &mut pad, "dpdown", "Pillars");
    coil.expect("Twists");
    pad.press("b");
    coil.expect_gone("Twists");
    pick(&coil, &mut pad, "dpleft", "Garden Pond");
    pad.press("a");
    coil.expect("Food 0 of");

    open(&mut pad, "High Scores", "High Scores");
    coil.expect("No Scores Yet");
    pick(&coil, &mut pad, "dpright", "Daily");
    move_to(&coil, &mut pad, "dpdown", "Next Month");
    pick(&coil, &mut pad, "dpleft", "Previous Month");
    pad.press("dpdown a");
    coil.expect("does not mend a streak");
    pad.press("start");
    coil.expect("Game of");

    open(&mut pad, "Players and Snakes", "Players and Snakes");
    pick(&coil, &mut pad, "dpup", "Add Player");
    pad.press("b");
    coil.expect("  ·  Player 2");
}

#[test]
fn two_pads_and_the_arrows_join_a_match_which_asks_before_it_restarts() {
    let mut desktop = Desktop::new();
    let [mut first, mut second] = desktop.plug_in_gamepads();
    let coil = desktop.launch("--name Ada --players 3 --speed step");
    second.press("a");
    coil.expect("Pad 1");
    first.press("dpup");
    coil.expect("Pad 2");
    coil.keys("Up");
    coil.expect_gone("to join");
    coil.find(crate::harness::Role::Other, "Ada: 0 rounds");
    second.press("dpdown");
    first.press("dpup");
    coil.keys("Right");
    coil.expect_board("heading down");
    // A turn that was on its way does not pick an answer.
    coil.keys("r Down");
    std::thread::sleep(std::time::Duration::from_secs(1));
    move_to(&coil, &mut first, "dpdown", "Keep Playing");
    pick(&coil, &mut first, "dpdown", "Restart");
    coil.expect("to join");
}
