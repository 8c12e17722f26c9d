//! One of five wall layouts, scaled to the board.

use super::Descriptor;
use crate::dice::{Dice, Stream};
use crate::step::walls;
use crate::{Cell, Game, Twist};

/// Layouts are drawn on a board whose last row and column have this number.
const SCALE: u16 = 20;

/// A filled rectangle: left, top, right, bottom.
type Block = [u16; 4];

/// Each layout is its top-left quarter, which is mirrored into the other three.
const LAYOUTS: [&[Block]; 5] = [
    // Brackets
    &[[5, 5, 8, 5], [5, 5, 5, 8]],
    // Pillars
    &[[4, 5, 5, 6], [8, 5, 9, 6], [6, 1, 7, 2]],
    // Shelves
    &[[5, 4, 10, 4], [0, 7, 6, 7]],
    // Gates
    &[[6, 0, 6, 6], [9, 6, 10, 6]],
    // Courtyard
    &[[0, 0, 5, 0], [0, 0, 0, 5], [6, 6, 10, 6], [6, 6, 6, 8]],
];

const GATES: usize = 3;

pub(super) const TWIST: Descriptor = Descriptor {
    set_up: build,
    ..Descriptor::new(Twist::Maze, "maze")
};

/// On a narrow board, Gates closes into rooms with one door, which a long snake cannot leave.
pub(crate) fn suits_narrow_boards(seed: u64) -> bool {
    layout_of(seed) != GATES
}

fn layout_of(seed: u64) -> usize {
    Dice::new(seed, Stream::Maze, 0).below(LAYOUTS.len())
}

fn build(game: &mut Game) {
    let layout = LAYOUTS[layout_of(game.seed)];
    let (size, starts) = (game.rules.size, game.rules.starts());
    let (last_x, last_y) = (size.cols() - 1, size.rows() - 1);
    let scaled = |at: u16, last: u8| (at * u16::from(last) / SCALE) as u8;
    let is_wall = |cell: Cell| {
        let (x, y) = (
            cell.x().min(last_x - cell.x()),
            cell.y().min(last_y - cell.y()),
        );
        layout.iter().any(|&[left, top, right, bottom]| {
            (scaled(left, last_x)..=scaled(right, last_x)).contains(&x)
                && (scaled(top, last_y)..=scaled(bottom, last_y)).contains(&y)
        })
    };
    for cell in size.cells() {
        let is_in_a_lane = || starts.iter().any(|start| start.lane_holds(cell));
        if is_wall(cell) && !is_in_a_lane() && walls::may_block(game, cell) {
            walls::add(game, cell);
        }
    }
}
