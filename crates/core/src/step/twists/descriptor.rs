//! What a twist is made of.

use crate::aim::Aim;
use crate::step::movement::Move;
use crate::{Cell, Direction, Food, Game, Rules, Twist};

/// A twist's facts, and its hooks in the order in which a game calls them.
pub(crate) struct Descriptor {
    pub twist: Twist,
    pub id: &'static str,
    pub is_solo: bool,
    /// It is enough for one of a pair to name the other.
    pub excludes: &'static [Twist],
    /// Food keeps off this many outer cells while an inner cell is free.
    pub food_margin: u8,
    /// On top of the number that the player chose.
    pub extra_foods: u8,

    /// Furnishes a new board, before the first food.
    pub set_up: fn(&mut Game),
    /// Where a head comes back in after leaving the board from a cell.
    pub past_edge: fn(&Rules, Cell, Direction) -> Option<Cell>,
    /// Where a head that enters a cell ends up.
    pub exit: fn(&Game, Cell) -> Cell,
    /// Whether a player's head may enter a cell although a wall or a body is there.
    pub admits: fn(&Game, usize, Cell) -> bool,
    /// Answers whether it has stopped the step before anything moved.
    pub holds_back: fn(&mut Game, &[Move]) -> bool,
    /// A player has earned points with a food. Answers how many of them score now.
    pub on_meal: fn(&mut Game, usize, u32) -> u32,
    /// A head has survived its move, and stands on this cell.
    pub on_arrival: fn(&mut Game, &Move, Cell),
    /// Once a step, after every arrival.
    pub on_step: fn(&mut Game, &[Move]),
    /// A food is about to be placed.
    pub before_food: fn(&mut Game),
    /// Adds to a food that has just been placed.
    pub on_food: fn(&mut Game, &mut Food),
    /// The n-th food of the game was eaten in this step, and the board has been restocked.
    pub after_nth_food: fn(&mut Game, u32),
    /// The game has just ended.
    pub on_end: fn(&mut Game),
    /// How many cells round its head a player sees, if not the whole board.
    pub sight: fn(&Game, usize) -> Option<u8>,
    /// Changes the list of where a player should go next, which begins as the loose food.
    /// Only the bot asks, so it has no effect on a game.
    pub aims: fn(&Game, usize, &mut Vec<Aim>),
}

impl Descriptor {
    /// A twist that changes nothing yet.
    pub const fn new(twist: Twist, id: &'static str) -> Self {
        Self {
            twist,
            id,
            is_solo: false,
            excludes: &[],
            food_margin: 0,
            extra_foods: 0,
            set_up: |_| {},
            past_edge: |_, _, _| None,
            exit: |_, cell| cell,
            admits: |_, _, _| false,
            holds_back: |_, _| false,
            on_meal: |_, _, points| points,
            on_arrival: |_, _, _| {},
            on_step: |_, _| {},
            before_food: |_| {},
            on_food: |_, _| {},
            after_nth_food: |_, _| {},
            on_end: |_| {},
            sight: |_, _| None,
            aims: |_, _, _| {},
        }
    }
}
