use super::*;
use crate::game::picture::game;
use crate::game::{Seed, Stream};

#[test]
fn every_strength_turns_away_from_a_wall() {
    let game = game(">>▶# .... .... *.◀<");
    for strength in Strength::ALL {
        let mut rival = Rival::new(strength, 0, Chance::new(Seed(1), Stream::Bot, 0));
        assert_eq!(rival.steer(game.position()), Direction::Down);
    }
}
