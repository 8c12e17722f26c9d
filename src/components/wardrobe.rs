use leptos::prelude::*;
use snake_session::choice::Choice;
use snake_session::setup::{Setting, Skin, Snack};
use snake_session::{Intent, Reward};

use super::board::{Preview, snack_art};
use super::ui::{Button, Pick};
use crate::state::{Choices, Library, sending, use_send};
use crate::text::{Named, tr, tr_with, use_text};

/// The snake's skin and its food.
#[component]
pub fn Wardrobe() -> impl IntoView {
    let (Choices { settings, .. }, Library { records, .. }) = (expect_context(), expect_context());
    let (text, send) = (use_text(), use_send());
    let lock = move |reward: Reward| {
        let is_locked = move || records.read().honours() < reward.price();
        Signal::derive(move || is_locked().then(|| (text.get().challenges.price)(reward.price())))
    };
    let skin = move |&skin: &Skin| {
        view! {
            <Pick
                group="skin"
                lock=lock(Reward::Skin(skin))
                label=tr_with(move |t| skin.name(t))
                checked=move || settings.read().skin == skin
                on_change=move |_| send(Intent::Set(Setting::Skin(skin)))
            >
                <span data-skin=skin.id()>
                    <i class="swatch p0" />
                </span>
            </Pick>
        }
    };
    let snack = move |&snack: &Snack| {
        view! {
            <Pick
                group="snack"
                lock=lock(Reward::Snack(snack))
                label=tr_with(move |t| snack.name(t))
                checked=move || settings.read().snack == snack
                on_change=move |_| send(Intent::Set(Setting::Snack(snack)))
            >
                <span class="snack" inner_html=snack_art(snack) />
            </Pick>
        }
    };

    view! {
        <div class="gallery">
            <div class="exhibit">
                <Preview />
            </div>
            <div class="shelves">
                <fieldset class="picks four">
                    <legend>{tr(|t| t.skin)}</legend>
                    {Skin::ALL.iter().map(skin).collect_view()}
                </fieldset>
                <fieldset class="picks">
                    <legend>{tr(|t| t.snack)}</legend>
                    {Snack::ALL.iter().map(snack).collect_view()}
                </fieldset>
            </div>
        </div>
        <div class="actions">
            <Button label=tr(|t| t.done) look="primary" on_press=sending(Intent::Close) />
        </div>
    }
}
