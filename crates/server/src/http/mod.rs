//! Takes a TCP connection as far as a file or a WebSocket.

mod listener;
mod origin;
pub mod routes;
mod site;

pub use listener::Listener;
pub use site::Site;
