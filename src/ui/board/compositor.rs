//! A canvas on screen, as a render node for each tile.

use std::collections::BTreeSet;

use gtk::prelude::*;
use gtk::{cairo, gsk};
use itertools::Itertools;

use super::damage;
use crate::paint::{Canvas, Scene, Tile, VisualEffects};
use crate::ui::pixel_grid::PixelGrid;

#[derive(Debug)]
pub struct Compositor {
    canvas: Canvas,
    /// The tiles that have changed since `nodes` were made.
    damaged: BTreeSet<usize>,
    nodes: Option<Nodes>,
}

#[derive(Debug)]
struct Nodes {
    pixels: PixelGrid,
    tiles: Vec<gsk::RenderNode>,
    rows: Vec<gsk::ClipNode>,
}

impl Compositor {
    pub fn new(canvas: Canvas) -> Self {
        Self { canvas, damaged: BTreeSet::new(), nodes: None }
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Updates to another moment of the same run, and tells whether there is anything new to draw.
    pub fn show(&mut self, scene: &Scene, effects: &VisualEffects) -> Result<bool, cairo::Error> {
        self.damaged.extend(self.canvas.show(scene, effects)?);
        Ok(!self.damaged.is_empty())
    }

    /// Appends the canvas, with its corner at the origin of `pixels`.
    pub fn snapshot(
        &mut self,
        snapshot: &gtk::Snapshot,
        pixels: PixelGrid,
    ) -> Result<(), cairo::Error> {
        let (tiles, columns) = (self.canvas.tiles(), self.canvas.layout().tile_columns());
        let node = |tile: &Tile| pixels.tile_node(tile);
        let mut damaged = std::mem::take(&mut self.damaged);
        let nodes = match self.nodes.take().filter(|nodes| nodes.pixels == pixels) {
            Some(mut nodes) => {
                damage::simplify(&mut damaged, columns, |it| pixels.covering(tiles[it].bounds));
                for &index in &damaged {
                    nodes.tiles[index] = node(&tiles[index])?;
                }
                for index in damaged.iter().map(|tile| tile / columns).dedup() {
                    nodes.rows[index] = row(&nodes.tiles[index * columns..][..columns]);
                }
                nodes
            }
            None => {
                let tiles: Vec<_> = tiles.iter().map(node).try_collect()?;
                Nodes { pixels, rows: tiles.chunks(columns).map(row).collect(), tiles }
            }
        };
        self.nodes.insert(nodes).rows.iter().for_each(|row| snapshot.append_node(row));
        Ok(())
    }
}

/// GTK 4.8 visits every node in each frame. The clip makes that quick where nothing has changed.
fn row(tiles: &[gsk::RenderNode]) -> gsk::ClipNode {
    let container = gsk::ContainerNode::new(tiles);
    gsk::ClipNode::new(&container, &container.bounds())
}
