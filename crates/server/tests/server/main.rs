//! Runs the real `snake-server` on free loopback ports and uses it as its clients do.

#![cfg(unix)]
#![allow(
    clippy::expect_used,
    clippy::panic,
    clippy::unwrap_used,
    reason = "a test fails by panicking"
)]

mod access;
mod command;
mod expiry;
mod limits;
mod nginx;
mod online;
mod play;
mod returning;
mod simple_clients;
mod site;
mod support;
