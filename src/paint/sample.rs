//! A few cells in a row that show one thing as it looks on the board.

use cairo::Context;

use super::geometry::{Point, point};
use super::mark::{
    BodyMark, BodyShape, Eyes, FaceMark, Fixed, Head, JoinedSides, Mark, Pose, SnakeId,
    TUNNEL_FOOD_SCALE,
};
use super::pen::Pen;
use super::{Layout, Palette, art};
use crate::game::Direction::{self, Left, Right};
use crate::game::{Cell, Edges, Item, Letter, Light, Size, Twist};

/// The border is as thick as on a board with this many cells a side.
const BOARD_SIDE: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    /// The snake with this index, on no floor.
    Snake(usize),
    /// Food on no floor.
    Fruit,
    Food,
    Wall,
    Edge(Edges),
    Portal,
    Warp,
    Barren,
    Ghost,
    Route,
    Mistake,
    FreeDirection,
    Twist(Twist),
}

/// The marks of each cell.
type Row = Vec<Vec<Mark>>;

impl Sample {
    /// How many cells wide it is.
    pub fn cells(self) -> i32 {
        self.row().len() as i32
    }

    /// Draws it as large as fits, in the middle of `width` × `height`.
    pub fn draw(self, cr: &Context, palette: &Palette, width: i32, height: i32) {
        let cell = (width / self.cells()).min(height);
        let (pen, side) = (Pen::new(cr, palette, cell.into()), f64::from(cell));
        let origin =
            point(((width - self.cells() * cell) / 2).into(), ((height - cell) / 2).into());
        for (marks, index) in self.row().iter().zip(0..) {
            let corner = origin + point(f64::from(index) * side, 0.0);
            let floor = Mark::Floor { odd: index % 2 == 1 };
            let has_floor = !matches!(self, Self::Snake(_) | Self::Fruit);
            let marks: Vec<_> = has_floor.then_some(floor).iter().chain(marks).copied().collect();
            pen.rectangle(corner, corner + point(side, side)).clipped(|| {
                pen.transformed(corner, 0.0, 1.0, || match self {
                    Self::Edge(edges) if index == self.cells() - 1 => edge(&pen, edges),
                    _ => art::cell(cr, palette, side, &marks),
                });
            });
        }
    }

    fn row(self) -> Row {
        let own = SnakeId::Playing(0);
        let before = |ahead: &[&[Mark]]| {
            let mut row = snake(own, 4 - ahead.len(), Right);
            row.extend(ahead.iter().map(|marks| marks.to_vec()));
            row
        };
        let item = |item| Mark::Item { item, scale: Fixed::ONE };
        let (alone, food) = (JoinedSides::new(|_| false), item(Item::Food));
        let portal = |letter| Mark::Portal { letter, joins: alone, large: false };
        match self {
            Self::Snake(index) => snake(SnakeId::Playing(index as u8), 4, Right),
            Self::Fruit => vec![vec![food]],
            Self::Food => before(&[&[food]]),
            Self::Wall => before(&[&[Mark::Wall(alone)]]),
            Self::Edge(_) => before(&[&[]]),
            Self::Portal => ['A', 'B', 'B', 'A'].map(|it| vec![portal(Letter::new(it))]).into(),
            Self::Warp => before(&[&[portal(None)]]),
            Self::Barren => vec![vec![food], vec![], vec![Mark::Barren], vec![Mark::Barren]],
            Self::Ghost => snake(SnakeId::Ghost, 4, Right),
            Self::Route => before(&[&[Mark::Route { from: Left, to: Some(Right) }], &[food]]),
            Self::Mistake => before(&[&[Mark::Wall(alone), Mark::Mistake(Right)]]),
            Self::FreeDirection => before(&[&[Mark::FreeDirection(Right)]]),
            Self::Twist(Twist::Bonus) => {
                before(&[&[item(Item::Bonus), Mark::Countdown(0.7.into())]])
            }
            Self::Twist(Twist::Rubble) => before(&[&[food], &[Mark::Rubble]]),
            Self::Twist(Twist::Poison) => before(&[&[food], &[item(Item::Poison)]]),
            Self::Twist(Twist::Moult) => {
                let end = |way| {
                    vec![Mark::Skin { joins: JoinedSides::new(|it| it == way), loose: false }]
                };
                [vec![end(Right), end(Left)], snake(own, 2, Right)].concat()
            }
            Self::Twist(Twist::Mice) => before(&[&[], &[Mark::Mouse(Pose::CENTRED)]]),
            Self::Twist(Twist::Tunnels) => {
                let food = Mark::Item { item: Item::Food, scale: TUNNEL_FOOD_SCALE.into() };
                before(&[&[Mark::Tunnel(0), food], &[Mark::Tunnel(0), food]])
            }
            Self::Twist(Twist::Night) => {
                let mut row = before(&[&[], &[]]);
                row[2].extend(Mark::darkness(Light::Faint));
                row[3].extend(Mark::darkness(Light::Dark));
                row
            }
            Self::Twist(Twist::Flip) => {
                [vec![vec![Mark::FreeDirection(Left)]], snake(own, 3, Left)].concat()
            }
        }
    }
}

/// A straight snake, from left to right.
fn snake(id: SnakeId, length: usize, to_head: Direction) -> Row {
    let shape = BodyShape {
        id,
        to_head,
        to_tail: to_head.opposite(),
        swallowed: false,
        emerges: false,
        dives: false,
    };
    let (zero, middle) = (Fixed::default(), BodyMark::middle(shape));
    let pose = Pose::new(Point::ZERO, Point::from(to_head).angle(), 1.0);
    let face =
        FaceMark { id, pose, eyes: Eyes::Looking(zero), mouth: zero, opacity: middle.opacity };
    let cell = |from_tail: usize| {
        let body = BodyMark { tip: (-0.3 - from_tail as f64).into(), ..middle };
        if from_tail + 1 < length {
            return vec![Mark::Body(body)];
        }
        let head = Some(Head { pose, tongue: zero });
        vec![Mark::Body(BodyMark { front: zero, head, ..body }), Mark::Face(face)]
    };
    let cells = (0..length).map(cell);
    if to_head == Right { cells.collect() } else { cells.rev().collect() }
}

/// What lies to the right of a board, for the height of one cell.
fn edge(pen: &Pen, edges: Edges) {
    let side = pen.unit_px as i32 * (i32::from(BOARD_SIDE) + 1) + 4;
    let layout = Layout::fit(Size::clamped(BOARD_SIDE.into(), BOARD_SIDE.into()), side, side);
    let last = layout.cell_bounds(Cell::new(BOARD_SIDE - 1, BOARD_SIDE / 2));
    let corner = point((last.x + last.width).into(), last.y.into());
    pen.transformed(-corner, 0.0, 1.0, || art::border(pen.cr, pen.palette, layout, edges));
}
