//! Serves the Snake page and relays between screens and phones.
//!
//! `http` takes a connection as far as a file or a WebSocket; `relay` takes the WebSocket from
//! there. The messages are those of [`snake_protocol`].

#![warn(missing_docs)]

mod addresses;
mod http;
mod options;
mod quota;
mod relay;
mod server;

pub use options::Options;
pub use server::Server;
