//! What the page shows. Components read signals and send intents; they hold no rule of the game.

mod announcer;
mod board;
mod dialogs;
mod difficulty_select;
mod game_over_overlay;
mod game_page;
mod notice_list;
mod pad;
mod party_standings;
mod pause_overlay;
mod prompts;
mod score_panel;
mod share;
mod start_menu;
mod toolbar;
mod ui;
mod watch_bar;

pub use game_page::GamePage;
pub use pad::PadPage;
