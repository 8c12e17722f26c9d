//! Small native controls that the other components are built from. They know nothing of the game.

mod button;
mod direction_pad;
pub mod icon;
mod label_field;
mod pick;
mod select;
mod toggle;

pub use button::{Button, Card, ToolButton};
pub use direction_pad::DirectionPad;
pub use icon::Icon;
pub use label_field::LabelField;
pub use pick::Pick;
pub use select::{ChoiceSelect, Item, Select};
pub use toggle::Toggle;
