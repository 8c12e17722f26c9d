//! Small native controls that the other components are built from.

mod button;
mod direction_pad;
pub mod icon;
mod overlay;
mod select;
mod text_field;
mod toggle;

pub use button::{Button, ToolButton};
pub use direction_pad::DirectionPad;
pub use icon::Icon;
pub use overlay::Overlay;
pub use select::{ChoiceSelect, Select, options, options_of};
pub use text_field::TextField;
pub use toggle::Toggle;
