//! The player's choices of how a board is drawn.

use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use snake_session::setup::{Skin, Snack};

use crate::state::{Play, Scene};

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub skin: Skin,
    pub snack: Snack,
    pub is_blocky: bool,
}

pub fn use_look(scene: Scene) -> Memo<Look> {
    let play = expect_context::<Play>();
    Memo::new(move |_| {
        let settings = play.settings.read();
        let theme = settings.theme.or_look_of(play.scene.rules.read().classic());
        Look {
            // In a party, a skin could be taken for another player's.
            skin: if scene.rules.read().is_party() {
                Skin::default()
            } else {
                settings.skin
            },
            snack: settings.snack,
            is_blocky: theme.is_blocky(),
        }
    })
}

/// Whether snakes glide from cell to cell.
pub fn use_glides() -> Signal<bool> {
    let Play { settings, .. } = expect_context();
    let wants_calm = use_media_query("(prefers-reduced-motion: reduce)");
    Memo::new(move |_| settings.read().smooth && !wants_calm.get()).into()
}
