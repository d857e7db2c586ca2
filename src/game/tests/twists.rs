use super::*;

fn twisted(twist: Twist, picture: &str) -> Game {
    game_with(picture, |rules| rules.twists = [twist].into_iter().collect())
}

#[test]
fn poison_shortens_and_kills_at_length_one() {
    let mut game = game(">▶!! .... .... *...");
    game.step();
    assert_shows(&game, "..▶! .... .... *...");
    game.step();
    assert_eq!((crashes(&game), game.position().score()), (vec![Some(Crash::Poison)], 0));
}

#[test]
fn poison_gives_up_the_last_cell_to_food() {
    let mut game = twisted(Twist::Poison, "v<<< >>>v v<<< >▶*!");
    play(&mut game, &[Right, Right]);
    assert_eq!(game.position().outcome(), Some(Outcome::Won));
}

#[test]
fn eating_flips_the_snake_away_from_its_new_neck() {
    let mut game = twisted(
        Twist::Flip,
        "....
         v...
         >▶*.
         ....",
    );
    game.step();
    let snake = game.position().snake(0);
    assert_eq!(
        (snake.head(), snake.heading(), snake.tail()),
        (Cell::new(0, 1), Up, Cell::new(2, 2))
    );
    assert!(game.position().just_flipped(0));
    game.step();
    assert_eq!(game.position().snake(0).head(), Cell::new(0, 0));
}

#[test]
fn a_bonus_is_worth_more_the_sooner_it_is_eaten_and_then_goes() {
    let score = |gap: usize| {
        let blank = ".".repeat(12);
        let row = format!("▶{}${}", &blank[..gap], &blank[..10 - gap]);
        let mut game = twisted(Twist::Bonus, &format!("{row} {blank} {blank} *{}", &blank[1..]));
        play(&mut game, &vec![Right; gap + 1]);
        game.position().score()
    };
    assert_eq!([0, 4, 9, 10].map(score), [5, 3, 1, 0]);
}

#[test]
fn a_bonus_comes_now_and_then() {
    let rules = Rules { twists: "bonus".parse().unwrap(), ..Rules::of(Mode::Endless) };
    let mut game = Game::new(rules, Seed(5));
    let fresh = |_: &u32| {
        game.step();
        game.position().bonus().is_some_and(|bonus| bonus.steps_left == bonus.lifetime)
    };
    assert!((6..=25).contains(&(0..1000).filter(fresh).count()));
}

#[test]
fn every_second_food_leaves_rubble() {
    let rules = Rules { twists: "rubble".parse().unwrap(), ..Rules::of(Mode::Classic) };
    let (_, game) = record_greedily(rules, 2, 400);
    assert!(game.position().eaten() > 10);
    assert_eq!(game.position().rubble().len() as u32, game.position().eaten() / 2);
}
