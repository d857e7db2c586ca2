//! The marks of every cell, and which cells change from one scene to the next.
//!
//! Static marks last a whole step. They are in a grid that is rebuilt and compared
//! once per step. The few dynamic marks are in a list that is rebuilt for each frame.

use super::geometry::{Point, ease_out};
use super::mark::{BodyMark, BodyShape, JoinedSides, Mark, Pose, SnakeId, TUNNEL_FOOD_SCALE};
use super::snake::AnimatedSnake;
use super::{Scene, VisualEffects};
use crate::game::{
    Board, Cell, Content, Direction, Edges, Grid, Item, Letter, Light, Position, Segment,
    StepEvent, Tile, Twist,
};

/// Two for the head, two for its face, three for the tail, and room to spare.
const DYNAMIC_MARKS_PER_SNAKE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occupant {
    Rubble,
    Skin(JoinedSides),
    Item(Item),
    Snake(BodyShape),
}

/// What stays in a cell for a whole step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct StaticCell {
    route: Option<(Direction, Option<Direction>)>,
    ghost: Option<BodyShape>,
    occupant: Option<Occupant>,
    /// The snake here is about to shed this part.
    loose: Option<JoinedSides>,
    tunnel: Option<u8>,
    /// Only at night.
    light: Option<Light>,
}

#[derive(Debug)]
pub struct DisplayList {
    scene: Scene,
    static_cells: Grid<StaticCell>,
    /// Sorted by cell.
    dynamic_marks: Vec<(Cell, Mark)>,
}

impl DisplayList {
    pub fn new(scene: Scene, effects: &VisualEffects) -> Self {
        Self {
            static_cells: static_cells(&scene),
            dynamic_marks: dynamic_marks(&scene, effects),
            scene,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Updates to another scene of the same run, and returns the cells that it changes.
    pub fn update(&mut self, scene: Scene, effects: &VisualEffects) -> Vec<Cell> {
        let dynamic_marks = dynamic_marks(&scene, effects);
        let (old, new) = (&self.dynamic_marks, &dynamic_marks);
        let mut changed: Vec<_> = old.iter().chain(new).map(|&(cell, _)| cell).collect();
        changed.retain(|&cell| marks_in(old, cell) != marks_in(new, cell));
        if !scene.is_same_step(&self.scene) {
            let static_cells = static_cells(&scene);
            changed.extend(static_cells.differences(&self.static_cells));
            self.static_cells = static_cells;
        }
        changed.sort_unstable();
        changed.dedup();
        (self.scene, self.dynamic_marks) = (scene, dynamic_marks);
        changed
    }

    /// Replaces `marks` with those of a cell, lowest first.
    pub fn read(&self, cell: Cell, marks: &mut Vec<Mark>) {
        let StaticCell { route, ghost, occupant, loose, tunnel, light } = self.static_cells[cell];
        marks.clear();
        marks.extend(light.and_then(Mark::darkness));
        if light == Some(Light::Dark) {
            return;
        }
        add_terrain(self.scene.position.board(), cell, marks);
        marks.extend(route.map(|(from, to)| Mark::Route { from, to }));
        marks.extend(tunnel.map(Mark::Tunnel));
        marks.extend(ghost.map(|shape| Mark::Body(BodyMark::middle(shape))));
        marks.extend(occupant.map(|occupant| match occupant {
            Occupant::Rubble => Mark::Rubble,
            Occupant::Skin(joins) => Mark::Skin { joins, loose: false },
            Occupant::Item(item) => item_mark(&self.scene.position, item, Point::ZERO, 1.0),
            Occupant::Snake(shape) => Mark::Body(BodyMark::middle(shape)),
        }));
        marks.extend(loose.map(|joins| Mark::Skin { joins, loose: true }));
        marks.extend(marks_in(&self.dynamic_marks, cell).iter().map(|&(_, mark)| mark));
        let rings: Vec<_> = marks.iter().flat_map(Mark::exit_rings).flatten().collect();
        marks.extend(rings);
        marks.sort_by_key(Mark::layer);
    }
}

fn marks_in(marks: &[(Cell, Mark)], cell: Cell) -> &[(Cell, Mark)] {
    let from = &marks[marks.partition_point(|&(other, _)| other < cell)..];
    &from[..from.iter().take_while(|&&(other, _)| other == cell).count()]
}

fn animated_snake(scene: &Scene, index: usize) -> AnimatedSnake<'_> {
    AnimatedSnake::new(&scene.position, index, SnakeId::Playing(index as u8), scene.progress)
}

/// The ghost, if it fits this board.
fn ghost_snake(scene: &Scene) -> Option<AnimatedSnake<'_>> {
    let size = scene.position.board().size();
    let ghost = scene.ghost.as_deref().filter(|ghost| ghost.board().size() == size)?;
    let progress = if ghost.steps() == scene.position.steps() { scene.progress } else { 1.0 };
    Some(AnimatedSnake::new(ghost, 0, SnakeId::Ghost, progress))
}

/// The foods that the last step placed, which grow in while it is shown.
fn new_foods(position: &Position) -> impl Iterator<Item = Cell> {
    position.events().iter().filter_map(|event| match *event {
        StepEvent::ItemPlaced { item: Item::Food, cell } => Some(cell),
        _ => None,
    })
}

/// Each mouse that has just run, from a cell to its neighbour.
fn running_mice(position: &Position) -> impl Iterator<Item = (Cell, Cell)> {
    position.events().iter().filter_map(|event| match *event {
        StepEvent::ItemMoved { item: Item::Food, from, to } => Some((from, to)),
        _ => None,
    })
}

/// Only a mouse is ever away from the centre of its cell.
fn item_mark(position: &Position, item: Item, at: Point, scale: f64) -> Mark {
    let is_in_ring = item == Item::Food && position.rules().twists.contains(Twist::Tunnels);
    let scale = if is_in_ring { scale * TUNNEL_FOOD_SCALE } else { scale };
    if item == Item::Food && position.rules().twists.contains(Twist::Mice) {
        Mark::Mouse(Pose::new(at, 0.0, scale))
    } else {
        Mark::Item { item, scale: scale.into() }
    }
}

fn static_cells(scene: &Scene) -> Grid<StaticCell> {
    let position = &*scene.position;
    let mut grid = Grid::filled(position.board().size(), StaticCell::default());
    for (cells, occupant) in [
        (position.rubble(), Occupant::Rubble),
        (position.foods(), Occupant::Item(Item::Food)),
        (position.poisons(), Occupant::Item(Item::Poison)),
    ] {
        for &cell in cells {
            grid[cell].occupant = Some(occupant);
        }
    }
    for shed in position.shed_skin() {
        let Segment { cell, to_head, to_tail, .. } = shed.segment;
        let beside = |side| position.board().neighbour(cell, side).map(|it| position.content(it));
        let goes_on =
            |side| [to_head, to_tail].contains(&side) && beside(side) == Some(Content::ShedSkin);
        grid[cell].occupant = Some(Occupant::Skin(JoinedSides::new(goes_on)));
    }
    for tunnel in position.tunnels() {
        tunnel.ends.iter().for_each(|&end| grid[end].tunnel = Some(tunnel.number));
    }
    let moving = new_foods(position).chain(running_mice(position).map(|(_, to)| to));
    moving.for_each(|cell| grid[cell].occupant = None);
    for index in 0..position.snakes().len() {
        for (cell, shape) in animated_snake(scene, index).static_cells() {
            grid[cell].occupant = Some(Occupant::Snake(shape));
        }
        add_loose_skin(position, index, &mut grid);
    }
    if let Some(snake) = ghost_snake(scene) {
        snake.static_cells().for_each(|(cell, shape)| grid[cell].ghost = Some(shape));
    }
    add_route(scene, &mut grid);
    if let Some(light) = position.light() {
        light.iter().for_each(|(cell, &light)| grid[cell].light = Some(light));
    }
    grid
}

/// It is shown where the body stands still, and at least where the snake will part.
fn add_loose_skin(position: &Position, snake: usize, grid: &mut Grid<StaticCell>) {
    let loose = position.loose_segments(snake);
    let parting = if loose.start == 0 { loose.end.saturating_sub(1) } else { loose.start };
    for index in loose {
        let Segment { cell, to_head, to_tail, .. } = position.snake(snake).segment(index);
        if index == parting || grid[cell].occupant.is_some() {
            grid[cell].loose = Some(JoinedSides::new(|side| side == to_head || side == to_tail));
        }
    }
}

/// Adds the route, up to the first cell that is not one step away or is visited twice.
fn add_route(scene: &Scene, grid: &mut Grid<StaticCell>) {
    let board = scene.position.board();
    let mut last = scene.position.snake(0).head();
    for &cell in scene.route.strip_prefix(&[last]).unwrap_or(&scene.route) {
        let leads_there = |&direction: &Direction| board.step(last, direction).cell() == Some(cell);
        let Some(direction) = Direction::ALL.into_iter().find(leads_there) else { break };
        if grid[cell].route.is_some() {
            break;
        }
        if let Some((_, to)) = &mut grid[last].route {
            *to = Some(direction);
        }
        grid[cell].route = Some((direction.opposite(), None));
        last = cell;
    }
}

fn dynamic_marks(scene: &Scene, effects: &VisualEffects) -> Vec<(Cell, Mark)> {
    let position = &*scene.position;
    let item = |item, scale: f64| item_mark(position, item, Point::ZERO, scale);
    let mut marks = Vec::with_capacity(DYNAMIC_MARKS_PER_SNAKE * position.snakes().len());
    for cell in new_foods(position) {
        marks.push((cell, item(Item::Food, ease_out(scene.progress, 0.3, 1.0))));
    }
    for (from, to) in running_mice(position) {
        let leads_there = |&way: &Direction| position.board().neighbour(from, way) == Some(to);
        let way = Direction::ALL.into_iter().find(leads_there).map_or(Point::ZERO, Point::from);
        let gone = ease_out(scene.progress, 0.0, 1.0);
        let mouse = |offset: f64| item_mark(position, Item::Food, way * offset, 1.0);
        marks.extend([(from, mouse(gone)), (to, mouse(gone - 1.0))]);
    }
    if let Some(bonus) = position.bonus() {
        let left = f64::from(bonus.steps_left) / f64::from(bonus.lifetime);
        marks.push((bonus.cell, Mark::Countdown(left.into())));
        marks.push((bonus.cell, item(Item::Bonus, 1.0)));
    }
    if let Some(snake) = ghost_snake(scene) {
        snake.add_marks(None, 0.0, &mut marks);
    }
    for &event in position.events() {
        // An eaten item shrinks into the mouth.
        if let StepEvent::Ate { snake, item: meal, cell } = event
            && let progress @ ..1.0 = animated_snake(scene, snake).progress
        {
            marks.push((cell, item(meal, ease_out(progress, 0.9, 0.1))));
        }
    }
    for index in 0..position.snakes().len() {
        animated_snake(scene, index).add_marks(scene.gaze[index], effects.bump(index), &mut marks);
    }
    add_signs(scene, &mut marks);
    effects.add_particles(position.board().size(), &mut marks);
    marks.sort_by_key(|&(cell, _)| cell);
    marks
}

fn add_signs(scene: &Scene, marks: &mut Vec<(Cell, Mark)>) {
    let position = &*scene.position;
    let head = position.snake(0).head();
    // At a solid edge there is no cell beyond the head's.
    let beside = |direction| position.board().neighbour(head, direction).unwrap_or(head);
    marks.extend(position.crash_cells().map(|cell| (cell, Mark::Crash)));
    marks.extend(scene.mistake.map(|way| (beside(way), Mark::Mistake(way))));
    if scene.shows_free_directions {
        let ways = position.free_directions(0).filter(|&way| Some(way) != scene.mistake);
        marks.extend(ways.map(|way| (beside(way), Mark::FreeDirection(way))));
    }
}

/// Adds the marks that last for the whole run.
fn add_terrain(board: &Board, cell: Cell, marks: &mut Vec<Mark>) {
    marks.push(Mark::Floor { odd: cell.is_odd() });
    if board.floor().contains(cell) && !board.fertile().contains(cell) {
        marks.push(Mark::Barren);
    }
    if board.tile(cell) != Tile::Wall && is_wall_beside(board, cell, Direction::Up) {
        let above = board.size().neighbour(cell, Direction::Up, Edges::Solid);
        let continues = |side| above.is_none_or(|wall| is_wall_beside(board, wall, side));
        marks.push(Mark::Shadow(JoinedSides::new(|side| {
            side != Direction::Down && continues(side)
        })));
    }
    marks.push(match board.tile(cell) {
        Tile::Wall => Mark::Wall(JoinedSides::new(|side| is_wall_beside(board, cell, side))),
        Tile::Portal(letter) => portal(board, cell, Some(letter)),
        Tile::Warp => portal(board, cell, None),
        _ if !board.floor().contains(cell) => Mark::Unreachable,
        Tile::Exit(letter) => Mark::Exit(letter),
        Tile::Floor | Tile::Barren => return,
    });
}

/// A solid edge counts, so that walls join the border.
fn is_wall_beside(board: &Board, cell: Cell, side: Direction) -> bool {
    match board.size().neighbour(cell, side, Edges::Solid) {
        Some(next) => board.tile(next) == Tile::Wall,
        None => board.edges() == Edges::Solid,
    }
}

fn portal(board: &Board, cell: Cell, letter: Option<Letter>) -> Mark {
    let next = |from, side| {
        let next = board.size().neighbour(from, side, Edges::Solid);
        next.filter(|&next| board.tile(next) == board.tile(cell))
    };
    // In a block of 2×2, and in no other, every cell is a corner.
    let is_corner = |cell| {
        let is_joined = |side| next(cell, side).is_some();
        Direction::ALL.into_iter().all(|side| is_joined(side) != is_joined(side.opposite()))
    };
    let mut neighbours = Direction::ALL.into_iter().filter_map(|side| next(cell, side));
    let large = is_corner(cell) && neighbours.all(is_corner);
    Mark::Portal { letter, joins: JoinedSides::new(|side| next(cell, side).is_some()), large }
}
