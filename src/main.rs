//! Snake in the browser. `docs/architecture.md` is the map.
//!
//! Data goes one way: device → intent → `snake_session` → signals → components.

mod address_bar;
mod app;
mod app_signal;
mod components;
mod cues;
mod daily_puzzles;
mod data_safety;
mod input;
mod platform;
mod sound_guide;
mod state;
mod text;

fn main() {
    platform::boot::show_panics();
    leptos::mount::mount_to_body(app::App);
    platform::boot::hide_loading();
}
