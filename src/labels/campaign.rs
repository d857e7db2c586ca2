//! The names of the campaign's levels, where the string extractor finds them.

use tr::tr;

/// The translation of a name that a file in `data/levels` gives.
pub fn name(english: &str) -> Option<String> {
    Some(match english {
        "Garden Pond" => tr!("level" => "Garden Pond"),
        "Pillars" => tr!("level" => "Pillars"),
        // Translators: a mirror.
        "Looking Glass" => tr!("level" => "Looking Glass"),
        "Crossroads" => tr!("level" => "Crossroads"),
        "Orchard" => tr!("level" => "Orchard"),
        // Translators: the toy windmill.
        "Pinwheel" => tr!("level" => "Pinwheel"),
        "Four Rooms" => tr!("level" => "Four Rooms"),
        "Hourglass" => tr!("level" => "Hourglass"),
        // Translators: poisonous mushrooms.
        "Toadstools" => tr!("level" => "Toadstools"),
        // Translators: a road of hairpin bends.
        "Switchback" => tr!("level" => "Switchback"),
        // Translators: the middle of a target.
        "Bullseye" => tr!("level" => "Bullseye"),
        // Translators: the command to face the other way.
        "About Turn" => tr!("level" => "About Turn"),
        "Islands" => tr!("level" => "Islands"),
        // Translators: a pit where stone is cut.
        "Quarry" => tr!("level" => "Quarry"),
        "Corkscrew" => tr!("level" => "Corkscrew"),
        // Translators: the animal with a spiral shell.
        "Nautilus" => tr!("level" => "Nautilus"),
        // Translators: tunnels through outer space.
        "Wormholes" => tr!("level" => "Wormholes"),
        "Brickwork" => tr!("level" => "Brickwork"),
        "Carousel" => tr!("level" => "Carousel"),
        "Citadel" => tr!("level" => "Citadel"),
        // Translators: a bridge that takes one road over another.
        "Flyover" => tr!("level" => "Flyover"),
        // Translators: a traffic jam in a grid of streets.
        "Gridlock" => tr!("level" => "Gridlock"),
        "Labyrinth" => tr!("level" => "Labyrinth"),
        // Translators: the snake that bites its own tail.
        "Ouroboros" => tr!("level" => "Ouroboros"),
        _ => return None,
    })
}

#[cfg(test)]
#[test]
fn every_level_has_its_own() {
    for level in crate::store::campaign::levels() {
        assert_eq!(name(&level.name).as_ref(), Some(&level.name));
    }
}
