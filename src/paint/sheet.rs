//! The marks of every cell, and which cells change from one scene to the next.
//!
//! Most marks last a whole step. They lie in a grid that is rebuilt and compared
//! once a step. The few that move are in a list that is rebuilt for each frame.

use super::face::Face;
use super::mark::{Fine, Link, Mark, Piece, Skin};
use super::point::ease;
use super::trail::Trail;
use super::{Effects, Scene, terrain};
use crate::game::{Cell, Direction, Grid, Item, Position};

/// Two for the head, two for its face, three for the tail, and room to spare.
const MOVING_MARKS_A_SNAKE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Thing {
    Rubble,
    Item(Item),
    Snake(Link),
}

/// What stays in a cell for a whole step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Resting {
    route: Option<(Direction, Option<Direction>)>,
    ghost: Option<Link>,
    thing: Option<Thing>,
}

#[derive(Debug)]
pub struct Sheet {
    scene: Scene,
    resting: Grid<Resting>,
    /// Sorted by cell.
    moving: Vec<(Cell, Mark)>,
}

impl Sheet {
    pub fn new(scene: Scene, effects: &Effects) -> Self {
        Self { resting: resting(&scene), moving: moving(&scene, effects), scene }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Goes on to another scene of the same run, and returns the cells that it changes.
    pub fn update(&mut self, scene: Scene, effects: &Effects) -> Vec<Cell> {
        let moving = moving(&scene, effects);
        let mut changed: Vec<_> =
            self.moving.iter().chain(&moving).map(|&(cell, _)| cell).collect();
        changed.retain(|&cell| marks_in(&self.moving, cell) != marks_in(&moving, cell));
        if !scene.is_same_step(&self.scene) {
            let resting = resting(&scene);
            changed.extend(resting.differences(&self.resting));
            self.resting = resting;
        }
        changed.sort_unstable();
        changed.dedup();
        (self.scene, self.moving) = (scene, moving);
        changed
    }

    /// Replaces `marks` with those of a cell, lowest first.
    pub fn read(&self, cell: Cell, marks: &mut Vec<Mark>) {
        let Resting { route, ghost, thing } = self.resting[cell];
        marks.clear();
        terrain::add_marks(self.scene.position.board(), cell, marks);
        marks.extend(route.map(|(from, to)| Mark::Route { from, to }));
        marks.extend(ghost.map(|link| Mark::Snake(Piece::resting(link))));
        marks.extend(thing.map(|thing| match thing {
            Thing::Rubble => Mark::Rubble,
            Thing::Item(item) => Mark::Item { item, scale: Fine::ONE },
            Thing::Snake(link) => Mark::Snake(Piece::resting(link)),
        }));
        marks.extend(marks_in(&self.moving, cell).iter().map(|&(_, mark)| mark));
        let hoops: Vec<_> = marks.iter().filter_map(Mark::hoop).collect();
        marks.extend(hoops);
        marks.sort_by_key(Mark::layer);
    }
}

fn marks_in(marks: &[(Cell, Mark)], cell: Cell) -> &[(Cell, Mark)] {
    let from = &marks[marks.partition_point(|&(other, _)| other < cell)..];
    &from[..from.iter().take_while(|&&(other, _)| other == cell).count()]
}

fn trails(scene: &Scene) -> impl Iterator<Item = Trail<'_>> {
    (0..scene.position.snakes().len())
        .map(|index| Trail::new(&scene.position, index, Skin::Snake(index as u8), scene.progress))
}

fn ghost_trail(scene: &Scene) -> Option<Trail<'_>> {
    scene.ghost().map(|(ghost, progress)| Trail::new(ghost, 0, Skin::Ghost, progress))
}

/// The foods that were there before this step, and those that it brought.
fn old_and_new_foods(position: &Position) -> (&[Cell], &[Cell]) {
    let eaten = (0..position.snakes().len())
        .filter(|&snake| position.meal(snake) == Some(Item::Food))
        .count();
    let kept = position.rules().foods.get().saturating_sub(eaten);
    position.foods().split_at(kept.min(position.foods().len()))
}

fn resting(scene: &Scene) -> Grid<Resting> {
    let position = &*scene.position;
    let mut grid = Grid::filled(position.board().size(), Resting::default());
    for (cells, thing) in [
        (position.rubble(), Thing::Rubble),
        (old_and_new_foods(position).0, Thing::Item(Item::Food)),
        (position.poisons(), Thing::Item(Item::Poison)),
    ] {
        for &cell in cells {
            grid[cell].thing = Some(thing);
        }
    }
    for trail in trails(scene) {
        trail.resting().for_each(|(cell, link)| grid[cell].thing = Some(Thing::Snake(link)));
    }
    if let Some(trail) = ghost_trail(scene) {
        trail.resting().for_each(|(cell, link)| grid[cell].ghost = Some(link));
    }
    lay_route(scene, &mut grid);
    grid
}

/// Follows the route for as long as it is one that a snake could take, and does not cross itself.
fn lay_route(scene: &Scene, grid: &mut Grid<Resting>) {
    let board = scene.position.board();
    let mut last = scene.position.snake(0).head();
    for &cell in scene.route.strip_prefix(&[last]).unwrap_or(&scene.route) {
        let leads_there = |&way: &Direction| board.step(last, way).cell() == Some(cell);
        let Some(way) = Direction::ALL.into_iter().find(leads_there) else { break };
        if grid[cell].route.is_some() {
            break;
        }
        if let Some((_, to)) = &mut grid[last].route {
            *to = Some(way);
        }
        grid[cell].route = Some((way.opposite(), None));
        last = cell;
    }
}

fn moving(scene: &Scene, effects: &Effects) -> Vec<(Cell, Mark)> {
    let position = &*scene.position;
    let item = |item, scale: f64| Mark::Item { item, scale: scale.into() };
    let mut marks = Vec::with_capacity(MOVING_MARKS_A_SNAKE * position.snakes().len());
    for &cell in old_and_new_foods(position).1 {
        marks.push((cell, item(Item::Food, ease(scene.progress, 0.3, 1.0))));
    }
    if let Some(bonus) = position.bonus() {
        let left = f64::from(bonus.steps_left) / f64::from(bonus.lifetime);
        marks.push((bonus.cell, Mark::Countdown(left.into())));
        marks.push((bonus.cell, item(Item::Bonus, 1.0)));
    }
    if let Some(trail) = ghost_trail(scene) {
        trail.add_moving(Face::of(&trail, None), &mut marks);
    }
    for (index, trail) in trails(scene).enumerate() {
        // What it eats shrinks into its mouth.
        if let Some(meal) = position.meal(index).filter(|_| trail.progress < 1.0) {
            marks.push((trail.segment(0).cell, item(meal, ease(trail.progress, 0.9, 0.1))));
        }
        let face = Face { bump: effects.bump(index), ..Face::of(&trail, scene.gaze[index]) };
        trail.add_moving(face, &mut marks);
    }
    effects.add_sparks(position.board().size(), &mut marks);
    marks.sort_by_key(|&(cell, _)| cell);
    marks
}
