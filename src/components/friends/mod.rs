//! Playing together: the lobby, the phones, and who is ahead.

mod absentees;
mod code_form;
mod invitation;
mod lobby;
mod members;
mod phones;
mod qr_code;
mod seat;
mod standings;

pub use absentees::Absentees;
pub use code_form::{PadCodeForm, RoomCodeForm};
pub use invitation::Invitation;
pub use lobby::Lobby;
pub use members::{Members, Removal};
pub use phones::Phones;
pub use qr_code::QrCode;
pub use seat::Seat;
pub use standings::{Pips, Standings, Swatch};
