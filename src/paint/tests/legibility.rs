use std::collections::HashSet;

use super::*;
use crate::game::{Edges, Letter, Mode, Rules, Seed, Size, picture};
use crate::paint::mark::JoinedSides;
use crate::paint::{Layout, Sample, still};
use crate::theme::{Appearance, Fruit, Skin};

fn palettes() -> impl Iterator<Item = (Theme, &'static Palette)> {
    let styles = [(false, false), (true, false), (false, true), (true, true)];
    Theme::ALL
        .into_iter()
        .flat_map(move |theme| styles.map(|(dark, high)| (theme, theme.palette(dark, high))))
}

/// As WCAG 2 defines it, and likewise the contrast.
fn luminance(colour: Colour) -> f64 {
    let linear = |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    let [red, green, blue] = colour.channels().map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(a: Colour, b: Colour) -> f64 {
    let ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    ratio.max(1.0 / ratio)
}

/// Fails unless in any two pictures a twentieth of the pixels differ clearly in lightness.
#[track_caller]
fn assert_all_differ_in_grey(pictures: &[Vec<Colour>], theme: Theme) {
    for (first, a) in pictures.iter().enumerate() {
        for (second, b) in pictures[..first].iter().enumerate() {
            let differing = a.iter().zip(b).filter(|&(&a, &b)| contrast(a, b) > 1.5).count();
            assert!(differing * 20 > a.len(), "{theme}: {first} looks like {second}");
        }
    }
}

#[test]
fn everything_has_three_to_one_against_the_floor() {
    let mut weak = Vec::new();
    for (theme, palette) in palettes() {
        let solids = [palette.wall, palette.rubble, palette.food, palette.poison, palette.bonus];
        let fills = solids.into_iter().chain(palette.skins).map(|colours| colours.fill);
        let colours: Vec<_> = fills.chain(palette.portals).chain([palette.route]).collect();
        for floor in palette.floor {
            let ghost =
                floor.mix(palette.ghost.shade, (100.0 * crate::paint::mark::GHOST_OPACITY) as u32);
            let is_weak = |&colour: &Colour| contrast(colour, floor) < 3.0;
            let found = colours.iter().copied().chain([ghost]).filter(is_weak);
            weak.extend(
                found
                    .map(|colour| format!("{theme}: {colour:06x?} {:.2}", contrast(colour, floor))),
            );
        }
    }
    assert!(weak.is_empty(), "{weak:#?}");
}

#[test]
fn the_system_theme_follows_the_desktop() {
    let is_dark = |palette: &Palette| luminance(palette.floor[0]) < 0.1;
    for theme in Theme::ALL {
        assert_eq!(is_dark(theme.palette(false, false)), theme.is_always_dark());
    }
    for dark in [false, true] {
        assert_eq!(is_dark(Theme::System.palette(dark, false)), dark);
        assert_eq!(is_dark(Theme::System.palette(dark, true)), dark);
        assert_eq!(Theme::System.palette(dark, true), Theme::Contrast.palette(dark, false));
    }
}

#[test]
fn objects_and_snakes_differ_in_greyscale() {
    let game = picture::game(
        ">>>>▶.*.A
         >>>>▶.!..
         >>>>▶.$.a
         >>>>▶.%..
         >>>>▶.#.?
         >>>>▶....",
    );
    let snakes = (0..6).map(|y| Cell::new(2, y));
    let objects = (0..6).map(|y| Cell::new(6, y)).chain([0, 2, 4].map(|y| Cell::new(8, y)));
    let cells: Vec<_> = snakes.chain(objects).collect();
    for (theme, palette) in palettes() {
        let canvas = canvas(&scene(&game, 1.0), palette, 300);
        let pictures: Vec<_> = cells.iter().map(|&cell| cell_colours(&canvas, cell)).collect();
        assert_all_differ_in_grey(&pictures, theme);
    }
}

#[test]
fn every_skin_and_fruit_differs_in_greyscale_from_the_others_and_from_poison() {
    let game = picture::game(">>>>▶.*.! ......... ......... .........");
    for (theme, palette) in palettes() {
        let picture = |skin, fruit, x| {
            let palette = palette.with(Appearance::new(&[Some(skin)], fruit));
            cell_colours(&canvas(&scene(&game, 1.0), &palette, 300), Cell::new(x, 0))
        };
        let skins = Skin::ALL.map(|skin| picture(skin, Fruit::Apple, 2));
        let fruits = Fruit::ALL.map(|fruit| picture(Skin::Bands, fruit, 6));
        let poison = picture(Skin::Bands, Fruit::Apple, 8);
        assert_all_differ_in_grey(&[&skins[..], &fruits, &[poison]].concat(), theme);
    }
}

#[test]
fn every_portal_letter_has_its_own_glyph_without_colour() {
    let mut sprites = SpriteCache::new(24, Theme::Lcd.palette(false, false));
    let mut glyphs = HashSet::new();
    for letter in ('A'..='Z').map(Letter::new).chain([None]) {
        let portal = Mark::Portal { letter, joins: JoinedSides::new(|_| false), large: false };
        assert!(glyphs.insert(painted(&mut sprites, &[portal], 24)));
    }
}

#[test]
fn solid_and_wrapping_edges_look_different() {
    let border = |edges| {
        let game = Game::new(Rules { edges, ..Rules::of(Mode::Classic) }, Seed(1));
        let canvas = canvas(&scene(&game, 1.0), day(), 400);
        canvas_colours(&canvas)[..(canvas.bounds().width * canvas.layout().margin()) as usize]
            .to_vec()
    };
    assert_all_differ_in_grey(&[border(Edges::Solid), border(Edges::Wrap)], Theme::System);
}

#[test]
fn every_board_fits_a_small_window() {
    for (width, height) in [(4, 4), (128, 4), (4, 128), (128, 128), (92, 66)] {
        for (wide, high) in [(360, 550), (1366, 680), (3840, 2100)] {
            let rect = Layout::fit(Size::new(width, height).unwrap(), wide, high).bounds();
            assert!(rect.width <= wide && rect.height <= high);
            assert!(rect.width * 3 > wide * 2 || rect.height * 3 > high * 2);
        }
    }
}

#[test]
fn a_board_made_to_fill_a_window_has_cells_of_the_size_asked_for() {
    let size = Layout::cells_that_fit(1000, 750, 30);
    assert_eq!(size, Size::new(31, 23).unwrap());
    assert_eq!(Layout::fit(size, 1000, 750).cell, 30);
    assert_eq!(Layout::cells_that_fit(0, 0, 30), Size::new(4, 4).unwrap());
}

#[test]
fn previews_show_the_snake_at_any_size() {
    let game = picture::game(">>>>▶.. ..#.... ....*.. .......");
    let shows = |colour, width, height, draw: &dyn Fn(&cairo::Context)| {
        colours(&drawing(width, height, draw)).contains(&colour)
    };
    let [first, second, ..] = day().skins.map(|colours| colours.fill);
    for (width, height) in [(1, 1), (12, 12), (50, 40), (140, 110)] {
        let preview = |cr: &_| still(cr, game.position(), day(), width, height);
        assert_eq!(shows(first, width, height, &preview), width > 12);
    }
    assert!(shows(second, 64, 16, &|cr| Sample::Snake(1).draw(cr, day(), 64, 16)));
    assert!(!shows(second, 1, 1, &|cr| Sample::Snake(1).draw(cr, day(), 0, 0)));
}
