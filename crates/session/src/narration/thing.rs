//! What lies on a cell, and what a cell is called.

use snake_core::{Cell, Game, Lock, Occupant, Tile};

/// Something on the board. Things that belong together name each other's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Head,
    Body,
    Tail,
    Wall,
    /// Food, with its number if it comes in an order.
    Food(Option<u8>),
    /// Food that is not out yet.
    FoodToCome(Option<u8>),
    Exit {
        is_open: bool,
    },
    Portal {
        to: Cell,
    },
    Key {
        to_box: Cell,
    },
    Box,
    Crate {
        to_mark: Cell,
    },
    Mark,
    GoldenApple,
    Nest,
}

impl Thing {
    /// Everything on the board but the snake and the walls.
    pub(super) fn all_in(game: &Game) -> Vec<(Cell, Self)> {
        let drawing = game.challenge().map(|challenge| challenge.drawing());
        let mut things = Vec::new();
        for food in game.foods() {
            let cell = food.cell();
            let number = match drawing.map(|drawing| drawing.tile(cell)) {
                Some(Tile::Ordered(number)) => Some(number),
                _ => None,
            };
            match food.lock() {
                None => things.push((cell, Self::Food(number))),
                Some(Lock::Key(key)) => {
                    things.extend([(key, Self::Key { to_box: cell }), (cell, Self::Box)])
                }
                Some(Lock::Crate(home)) => {
                    things.extend([(home, Self::Crate { to_mark: cell }), (cell, Self::Mark)])
                }
            }
        }
        let mut to_come = Vec::from_iter(game.food_to_come());
        to_come.sort_by_cached_key(|&(_, number)| number.map_or(-1, i64::from));
        things.extend(
            to_come
                .into_iter()
                .map(|(cell, number)| (cell, Self::FoodToCome(number))),
        );
        things.extend(game.golden_apple().map(|cell| (cell, Self::GoldenApple)));
        things.extend(game.nest().map(|cell| (cell, Self::Nest)));
        for (cell, tile) in drawing.iter().flat_map(|drawing| drawing.things()) {
            let partner = drawing.and_then(|drawing| drawing.partner_of(cell));
            match (tile, partner) {
                (Tile::Exit, _) => things.push((
                    cell,
                    Self::Exit {
                        is_open: game.food_left() == 0,
                    },
                )),
                (Tile::Portal(_), Some(to)) => things.push((cell, Self::Portal { to })),
                _ => {}
            }
        }
        things
    }

    /// Everything on `cell`, the topmost first.
    pub(super) fn on(cell: Cell, game: &Game) -> Vec<Self> {
        let snake = &game.snakes()[0];
        let topmost = match game.occupant(cell) {
            Occupant::Wall => Some(Self::Wall),
            Occupant::Snake(_) if cell == snake.head() => Some(Self::Head),
            Occupant::Snake(_) if cell == snake.tail() => Some(Self::Tail),
            Occupant::Snake(_) => Some(Self::Body),
            _ => None,
        };
        let here = Self::all_in(game).into_iter().filter(|&(at, _)| at == cell);
        topmost
            .into_iter()
            .chain(here.map(|(_, thing)| thing))
            .collect()
    }

    /// Whether going there gets the player on.
    pub(super) fn is_goal(self) -> bool {
        matches!(
            self,
            Self::Food(_) | Self::Key { .. } | Self::Crate { .. } | Self::Exit { is_open: true }
        )
    }
}

/// A cell as a spreadsheet names it: "C4" is the third column and the fourth row.
pub fn cell_name(cell: Cell) -> String {
    let letter = |index: u8| char::from(b'A' + index);
    let first = (cell.x() / 26).checked_sub(1).map(letter);
    format!(
        "{}{}{}",
        String::from_iter(first),
        letter(cell.x() % 26),
        u16::from(cell.y()) + 1
    )
}
