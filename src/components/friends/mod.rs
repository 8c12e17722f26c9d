//! Playing together: the lobby, the phones, and who is ahead.

mod code_form;
mod invitation;
mod lobby;
mod phones;
mod qr_code;
mod standings;

pub use code_form::CodeForm;
pub use lobby::Lobby;
pub use phones::Phones;
pub use standings::{Standings, Swatch};
