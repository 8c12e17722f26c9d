//! Thin wrappers over browser APIs. Nothing here knows the rules of the game.

pub mod address;
pub mod audio;
pub mod boot;
pub mod connection;
pub mod device;
pub mod focus;
pub mod history;
pub mod hosting;
pub mod languages;
pub mod locale;
pub mod motion;
pub mod site;
pub mod socket;
pub mod storage;
pub mod time;
pub mod typing;
pub mod wake_lock;
