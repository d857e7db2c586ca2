use super::*;

#[test]
fn the_last_free_cell_gets_the_food_and_eating_it_wins() {
    let mut game = game(
        "v<<<
         >>>v
         v<<<
         >▶*.",
    );
    game.step();
    assert_eq!(game.position().foods(), [Cell::new(3, 3)]);
    assert_eq!(game.position().outcome(), None);
    game.step();
    assert_eq!(game.position().outcome(), Some(Outcome::Won));
}

#[test]
fn with_no_free_cell_there_are_fewer_foods() {
    let mut game = game(
        ">>>v
         v<<<
         >>▶*
         ****",
    );
    game.step();
    assert_eq!((game.position().foods().len(), game.position().status()), (4, Status::Playing));
}

#[test]
fn food_is_uniform_on_the_free_floor_and_never_under_the_new_head() {
    const SEEDS: u64 = 6000;
    let before = game(
        ">>>v
         v<<<
         >▶*.
         #...",
    );
    let mut counts = std::collections::BTreeMap::<Cell, u64>::new();
    for seed in 0..SEEDS {
        let mut game = Game::from_position(before.position().clone(), Seed(seed));
        game.step();
        *counts.entry(game.position().foods()[0]).or_default() += 1;
    }
    let free = [(3, 2), (1, 3), (2, 3), (3, 3)].map(|(x, y)| Cell::new(x, y));
    assert!(counts.keys().eq(&free));
    // Four standard deviations.
    assert!(counts.values().all(|count| count.abs_diff(SEEDS / 4) < 135), "{counts:?}");
}

#[test]
fn sealed_cells_are_not_floor() {
    let game = game(
        "▶.#.
         ..##
         .*A#
         ###A",
    );
    assert_eq!(game.position().board().floor().len(), 6);
    assert_eq!(game.position().content(Cell::new(3, 0)), Content::NotFloor);
}

#[test]
fn nothing_falls_on_barren_floor() {
    let mut rules = picture::rules("▶...,,,, ....,,,, ....,,,, ....,,,, ....,,,, ....,,,,");
    rules.twists = "bonus,rubble,poison".parse().unwrap();
    let mut fallen = [0; 4];
    for seed in 0..30 {
        let (record, _) = record_greedily(rules.clone(), seed, 300);
        let check = |game: &Game| {
            let it = game.position();
            let bonus = Vec::from_iter(it.bonus().map(|bonus| bonus.cell));
            for (kind, cells) in [it.foods(), it.poisons(), it.rubble(), &bonus].iter().enumerate()
            {
                assert!(cells.iter().all(|cell| cell.x < 4));
                fallen[kind] += cells.len();
            }
        };
        record.replay_with(check).unwrap();
    }
    assert!(!fallen.contains(&0));
}

#[test]
fn a_board_is_full_once_no_food_can_fall() {
    let mut game = game(">>>v v<<< >▶*. ,,,,");
    play(&mut game, &[Right]);
    assert_eq!(game.position().foods(), [Cell::new(3, 2)]);
    play(&mut game, &[Right]);
    assert!(game.position().is_full() && game.position().outcome() == Some(Outcome::Won));
}

#[test]
fn a_level_is_won_at_its_goal() {
    let mut game = game_with("▶*** .... .... ....", |rules| {
        let draft =
            LevelDraft { goal: 2.try_into().ok(), ..LevelDraft::clone(rules.level().unwrap()) };
        rules.arena = Arena::Level(Level::new(draft).unwrap().into());
    });
    game.step();
    assert_eq!(game.position().outcome(), None);
    game.step();
    assert_eq!(game.position().outcome(), Some(Outcome::Won));
}
