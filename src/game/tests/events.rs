use StepEvent::*;

use super::*;

fn events_of_step(mut game: Game) -> Vec<StepEvent> {
    game.step();
    game.position().events().to_vec()
}

#[test]
fn setup_and_plain_steps_have_no_events() {
    let mut game = game("....\n.▶*.\n....\n....");
    game.step();
    assert_eq!(events_of_step(game), []);
    assert_eq!(Game::new(Rules::of(Mode::Classic), Seed(1)).position().events(), []);
}

#[test]
fn a_meal_is_reported_where_it_was_eaten_even_after_a_flip() {
    let flip = |rules: &mut Rules| rules.twists = [Twist::Flip].into_iter().collect();
    let mut game = game_with("....\n>▶*.\n....\n....", flip);
    let mut simulated = game.position().clone();
    simulated.simulate_step();
    game.step();
    let ate = Ate { snake: 0, item: Item::Food, cell: Cell::new(2, 1) };
    let placed = ItemPlaced { item: Item::Food, cell: game.position().foods()[0] };
    let expected = [ate, Grew { snake: 0 }, Flipped { snake: 0 }, placed];
    assert_eq!(game.position().events(), expected);
    assert_eq!(simulated.events(), &expected[..3]);
}

#[test]
fn a_crash_names_its_cause_and_cell() {
    for (row, cause, x) in
        [(".▶#.", Crash::Wall, 2), ("...▶", Crash::Edge, 3), (".▶!.", Crash::Poison, 2)]
    {
        let events = events_of_step(game(&format!("*... {row} .... ....")));
        assert_eq!(events, [Crashed { snake: 0, cause, cell: Cell::new(x, 1) }]);
    }
}

#[test]
fn events_account_for_every_item_and_all_rubble() {
    let rules = Rules { twists: Twist::ALL.into_iter().collect(), ..Rules::of(Mode::Classic) };
    let objects = |position: &Position| -> Vec<_> {
        let cells = position.board().size().cells().map(|cell| (cell, position.content(cell)));
        cells.filter(|(_, content)| matches!(content, Content::Item(_) | Content::Rubble)).collect()
    };
    for seed in 0..10 {
        let mut game = Game::new(rules.clone(), Seed(seed));
        let mut rng = SeededRng::new(Seed(seed), Stream::Bot, 0);
        let mut expected = objects(game.position());
        while game.position().outcome().is_none() && game.position().steps() < 1000 {
            steer_greedily(&mut game, &mut rng);
            game.step();
            for &event in game.position().events() {
                let (gone, new) = match event {
                    Ate { cell, .. } | ItemRemoved { cell, .. } => (Some(cell), None),
                    ItemPlaced { item, cell } => (None, Some((cell, Content::Item(item)))),
                    ItemMoved { item, from, to } => (Some(from), Some((to, Content::Item(item)))),
                    RubbleFell { cell } => (None, Some((cell, Content::Rubble))),
                    _ => (None, None),
                };
                expected.retain(|&(cell, _)| Some(cell) != gone);
                expected.extend(new);
            }
            expected.sort_by_key(|&(cell, _)| cell);
            assert_eq!(objects(game.position()), expected);
        }
    }
}
