//! Snake in the browser. `docs/architecture.md` is the map.
//!
//! Data goes one way:
//! device → [`input::Intent`] → [`play::Play`] → `snake_core` → signals → components.

mod app;
mod choice;
mod components;
mod input;
mod notice;
mod phone;
mod platform;
mod play;
mod reactive;
mod setup;
mod sounds;
mod store;
mod text;

/// A smaller download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    platform::boot::show_panics();
    leptos::mount::mount_to_body(app::App);
    platform::boot::hide_loading();
}
