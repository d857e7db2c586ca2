//! Every move of a head on a board. A snake cannot reverse, so a state is a cell and a heading.

use itertools::Itertools;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, EdgeFiltered, EdgeRef, IntoNeighbors, Reversed};

use crate::game::engine::{ROOM_AHEAD, has_room_ahead};
use crate::game::{Board, Cell, CellSet, Destination, Direction, Start};

/// A random warp counts as a way into a room if one landing in this many is there.
const MAX_WARP_ODDS: usize = 10;

/// A cell and a heading, or being inside a random warp with a heading.
pub type State = NodeIndex;

/// Whether each state is in the set, by its index.
pub struct StateSet(Vec<bool>);

impl StateSet {
    pub fn contains(&self, state: State) -> bool {
        self.0[state.index()]
    }
}

pub struct MoveGraph<'a> {
    pub board: &'a Board,
    /// A node holds its cell, unless it is a warp, and an edge holds the way that the head goes.
    graph: DiGraph<Option<Cell>, Direction>,
    /// The strongly connected components in which a head can keep moving.
    loops: Vec<Vec<State>>,
}

impl<'a> MoveGraph<'a> {
    /// The moves that stay on `cells`.
    pub fn new(board: &'a Board, cells: &CellSet) -> Self {
        let mut moves = Self { board, graph: DiGraph::new(), loops: Vec::new() };
        for cell in board.size().cells().map(Some).chain([None]) {
            Direction::ALL.iter().for_each(|_| _ = moves.graph.add_node(cell));
        }
        let mut has_warp = false;
        for (cell, way) in cells.iter().cartesian_product(Direction::ALL) {
            let next = match board.step(cell, way) {
                // A portal back to the same cell leads into the snake's neck.
                Destination::Cell(next) if cells.contains(next) && next != cell => Some(next),
                Destination::RandomWarp => None,
                Destination::Cell(_) | Destination::Blocked => continue,
            };
            has_warp |= next.is_none();
            for heading in way.choices() {
                moves.graph.add_edge(moves.state(Some(cell), heading), moves.state(next, way), way);
            }
        }
        moves.loops = loops(kosaraju_scc(&moves.graph));
        if has_warp {
            Direction::ALL.into_iter().for_each(|heading| moves.add_landings(cells, heading));
            moves.loops = loops(kosaraju_scc(&moves.graph));
        }
        moves
    }

    /// A player cannot aim a warp, so it leads only to the loops in which it often comes out.
    fn add_landings(&mut self, cells: &CellSet, heading: Direction) {
        let with_room = |room| {
            let has_room = |&cell: &Cell| has_room_ahead(self.board, cells, cell, heading, room);
            cells.iter().filter(has_room).map(|cell| self.state(Some(cell), heading)).collect_vec()
        };
        let Some(landings) = (0..=ROOM_AHEAD).rev().map(with_room).find(|it| !it.is_empty()) else {
            return;
        };
        let mut first_of_loop = vec![None; self.graph.node_count()];
        for states in &self.loops {
            states.iter().for_each(|state| first_of_loop[state.index()] = Some(states[0]));
        }
        let joined = |&landing: &State| {
            self.graph.neighbors(landing).find_map(|next| first_of_loop[next.index()])
        };
        for (hits, state) in landings.iter().filter_map(joined).sorted().dedup_with_count() {
            if hits * MAX_WARP_ODDS >= landings.len() {
                self.graph.add_edge(self.state(None, heading), state, heading);
            }
        }
    }

    pub fn reachable_from(&self, Start { head, heading }: Start) -> StateSet {
        self.flood(&self.graph, [self.state(Some(head), heading)])
    }

    /// Of the loops among `reachable`, the one with the most floor for food. Of equals it is the
    /// last on the snake's way, which it cannot leave for another by mistake.
    pub fn largest_loop(&self, reachable: &StateSet) -> Option<&[State]> {
        let loops = self.loops.iter().rev().filter(|states| reachable.contains(states[0]));
        let fertile = |states| self.cells(states).intersection(self.board.fertile()).len();
        loops.map(Vec::as_slice).max_by_key(|&states| fertile(states))
    }

    /// The cells where a snake that lives in `home` can eat, when eating sends it back the way that
    /// its tail came. So a dead end is fit, and a corridor between one-way portals is not.
    pub fn fit_with_flip(&self, home: &[State]) -> CellSet {
        let home_cells = self.cells(home);
        let is_home = |&state: &State| self.cell(state).is_some_and(|it| home_cells.contains(it));
        let home_loops = self.loops.iter().filter(|states| states.iter().all(is_home));
        let leads_home =
            self.flood(Reversed(&self.graph), home_loops.flatten().chain(home).copied());
        // The tail may be at any move on the way to the food.
        let safe = EdgeFiltered::from_fn(&self.graph, |edge| {
            let tail = self.cell(edge.source());
            tail.is_some() && leads_home.contains(self.state(tail, edge.weight().opposite()))
        });
        let waiting = loops(kosaraju_scc(&safe)).into_iter().flatten().filter(is_home);
        let fit = self.flood(&safe, waiting);
        self.cells(&self.graph.node_indices().filter(|&state| fit.contains(state)).collect_vec())
    }

    /// The moves between `states`, each from a cell to a cell or else into a warp.
    pub fn moves_within(&self, states: &[State]) -> impl Iterator<Item = (Cell, Option<Cell>)> {
        let set = self.set(states.iter().copied());
        let edges = self.graph.raw_edges().iter().map(|edge| (edge.source(), edge.target()));
        edges
            .filter(move |&(from, to)| set.contains(from) && set.contains(to))
            .filter_map(|(from, to)| Some((self.cell(from)?, self.cell(to))))
    }

    pub fn cells(&self, states: &[State]) -> CellSet {
        let cells = states.iter().filter_map(|&state| self.cell(state));
        CellSet::from_cells(self.board.size(), cells)
    }

    fn cell(&self, state: State) -> Option<Cell> {
        self.graph[state]
    }

    fn state(&self, cell: Option<Cell>, heading: Direction) -> State {
        let size = self.board.size();
        let offset = cell.map_or(size.area(), |Cell { x, y }| {
            usize::from(y) * usize::from(size.width()) + usize::from(x)
        });
        State::new(offset * Direction::ALL.len() + heading as usize)
    }

    fn set(&self, states: impl IntoIterator<Item = State>) -> StateSet {
        let mut members = vec![false; self.graph.node_count()];
        states.into_iter().for_each(|state| members[state.index()] = true);
        StateSet(members)
    }

    /// `sources`, and all that they lead to in a view of the graph.
    fn flood<G>(&self, view: G, sources: impl IntoIterator<Item = State>) -> StateSet
    where
        G: IntoNeighbors<NodeId = State>,
    {
        let mut search = Dfs::empty(&self.graph);
        search.stack.extend(sources);
        self.set(std::iter::from_fn(|| search.next(view)))
    }
}

fn loops(mut components: Vec<Vec<State>>) -> Vec<Vec<State>> {
    components.retain(|states| states.len() > 1);
    components
}
