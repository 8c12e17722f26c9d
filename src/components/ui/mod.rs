//! Small native controls that the other components are built from. They know nothing of the game.
//!
//! May use: no other folder.

mod button;
mod clipboard;
mod device_hint;
mod direction_pad;
mod each;
pub mod icon;
mod label_field;
mod live_text;
mod picture_choice;
mod reload_button;
mod scrolled_into_view;
mod select;
mod selected_text;
mod toggle;

pub use button::{Button, Card, ToolButton};
pub use clipboard::Clipboard;
pub use device_hint::DeviceHint;
pub use direction_pad::DirectionPad;
pub use each::Each;
pub use icon::Icon;
pub use label_field::LabelField;
pub use live_text::LiveText;
pub use picture_choice::PictureChoice;
pub use reload_button::ReloadButton;
pub use scrolled_into_view::ScrolledIntoView;
pub use select::{ChoiceSelect, Select, SelectOption};
pub use selected_text::SelectedText;
pub use toggle::Toggle;
