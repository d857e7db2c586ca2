//! Buttons with a picture of a game, to choose modes, levels and themes by.

use std::cell::LazyCell;
use std::ops::RangeInclusive;

use gtk::DirectionType::{Down, Left, Right, Up};
use gtk::accessible::Property;
use gtk::glib;
use gtk::prelude::*;

use super::lazy_grid::LazyGrid;
use crate::game::{Arena, Direction, Game, Position, Rules, Seed, Size};
use crate::paint::{self, Palette};
use crate::ui::widgets;

const PICTURE: (i32, i32) = (136, 104);
const CARDS_PER_ROW: RangeInclusive<usize> = 2..=12;
const CARD_SPACING: i32 = 4;
/// Cells any smaller would not read in a thumbnail.
const MAX_COLUMNS: usize = 15;
const MAX_STEPS: usize = 400;
/// Any seed would do; with this one, every picture has its snake and food in plain view.
const SEED: Seed = Seed(11);

/// Fills a button with a picture of a game by these rules, and a name. More can go in the box
/// that it returns. The position is computed only when the picture is first drawn.
pub fn set_content(button: &gtk::Button, rules: Rules, palette: Palette, name: &str) -> gtk::Box {
    let position = LazyCell::new(|| sample_position(rules));
    let picture = widgets::picture(PICTURE.0, PICTURE.1, move |cr, width, height| {
        paint::still(cr, &position, &palette, width, height);
    });
    // The picture grows with its card, in proportion.
    let frame = gtk::AspectFrame::builder()
        .child(&picture)
        .ratio(PICTURE.0 as f32 / PICTURE.1 as f32)
        .obey_child(false)
        .vexpand(true)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    picture.set_overflow(gtk::Overflow::Hidden);
    let column = gtk::Box::new(gtk::Orientation::Vertical, 3);
    column.append(&frame);
    column.append(&caption(name, "heading"));
    button.set_child(Some(&column));
    button.set_vexpand(false);
    button.add_css_class("flat");
    button.add_css_class("picture-card");
    button.update_property(&[Property::Label(name)]);
    column
}

/// Text that wraps to the width of the picture above it.
pub fn caption(text: &str, style: &str) -> gtk::Label {
    widgets::paragraph(text)
        .lines(3)
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .max_width_chars(1)
        .justify(gtk::Justification::Center)
        .css_classes([style])
        .build()
}

/// Cards in as many columns as fit. Tab and the arrow keys go from card to card.
pub fn grid(cards: impl IntoIterator<Item = impl IsA<gtk::Widget>>) -> gtk::FlowBox {
    let grid = gtk::FlowBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .homogeneous(true)
        .min_children_per_line(*CARDS_PER_ROW.start() as u32)
        .max_children_per_line(*CARDS_PER_ROW.end() as u32)
        .row_spacing(CARD_SPACING as u32)
        .column_spacing(CARD_SPACING as u32)
        .valign(gtk::Align::Start)
        .css_classes(["picture-grid"])
        .build();
    // Its own arrow keys go from cell to cell, and are lost when it is a card that has the focus.
    let arrows = gtk::ShortcutController::new();
    arrows.set_propagation_phase(gtk::PropagationPhase::Capture);
    for (key, direction) in [("Up", Up), ("Down", Down), ("Left", Left), ("Right", Right)] {
        let go = gtk::CallbackAction::new(move |grid, _| {
            grid.root().iter().for_each(|window| window.emit_move_focus(direction));
            glib::Propagation::Stop
        });
        arrows.add_shortcut(gtk::Shortcut::new(gtk::ShortcutTrigger::parse_string(key), Some(go)));
    }
    grid.add_controller(arrows);
    cards.into_iter().for_each(|card| add(&grid, &card));
    grid
}

/// As [`grid`], for any number of cards, each of which is built as it comes into view.
pub fn lazy_grid(count: usize, build: impl Fn(usize) -> Option<gtk::Button> + 'static) -> LazyGrid {
    LazyGrid::new(count, CARDS_PER_ROW, CARD_SPACING, build)
}

/// The card takes the focus itself, and not the cell that holds it.
pub fn add(grid: &gtk::FlowBox, card: &impl IsA<gtk::Widget>) {
    // In GTK 4.8, Up or Down in a flow box that has yet to lay out a card never returns.
    if grid.first_child().is_none() {
        grid.set_can_focus(false);
        grid.add_tick_callback(|grid, _| {
            grid.set_can_focus(grid.first_child().is_some_and(|cell| cell.width() > 0));
            (!grid.can_focus()).into()
        });
    }
    grid.append(&gtk::FlowBoxChild::builder().child(card).focusable(false).build());
}

/// A moment of a game by these rules, on a smaller board, once the snake has grown a little.
fn sample_position(mut rules: Rules) -> Position {
    if rules.level().is_some() {
        return Game::new(rules.for_new_game(), SEED).position().clone();
    }
    let columns = (usize::from(rules.size().width()) / 2).clamp(8, MAX_COLUMNS);
    rules.arena = Arena::Open(Size::clamped(columns, columns * 3 / 4));
    let mut game = Game::new(rules, SEED);
    let mut shown = game.position().clone();
    for _ in 0..MAX_STEPS {
        if shown.is_versus() || shown.snake(0).length() >= columns && shown.meal(0).is_none() {
            break;
        }
        game.steer(0, towards_food(&shown));
        game.step();
        if game.position().outcome().is_some() {
            break;
        }
        shown = game.position().clone();
    }
    shown
}

/// The real bots would take longer to think than the dialog may take to open.
fn towards_food(position: &Position) -> Direction {
    let (board, snake) = (position.board(), position.snake(0));
    let food = position.nearest_food(snake.head()).unwrap_or(snake.head());
    let cost = |&way: &Direction| {
        let distance = board.neighbour(snake.head(), way).map(|next| board.distance(next, food));
        (position.is_fatal(0, way), distance)
    };
    snake.heading().choices().into_iter().min_by_key(cost).unwrap_or(snake.heading())
}
