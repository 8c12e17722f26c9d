//! The session, as signals. Components find them in a few small contexts, and change things only by
//! sending an intent.

mod contexts;
mod demo;
mod host;
mod mirror;
mod remote;
mod scene;
mod sender;

pub use contexts::{Choices, Company, Contest, Flow, Library, Viewing, provide_session};
pub use demo::use_demo;
pub use mirror::set_if_changed;
pub use remote::Gamepad;
pub use scene::Scene;
pub use sender::{Sender, sending, setting, use_send};
