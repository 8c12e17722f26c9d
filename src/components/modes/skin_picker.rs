use leptos::prelude::*;
use snake_session::intent::{Intent, Navigation};
use snake_session::progress::{Price, Unlockable};
use snake_session::settings::{Choice, FoodSkin, SettingChange, Skin};

use crate::components::board::{Preview, food_art};
use crate::components::ui::{Button, PictureChoice};
use crate::state::{RecordsContext, SettingsContext, sending, use_records, use_send, use_settings};
use crate::text::{Named, tr, tr_with, use_text};

/// The picker for the skins of the snake and of its food.
#[component]
pub fn SkinPicker() -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    let RecordsContext { records, .. } = use_records();
    let (text, send) = (use_text(), use_send());
    let lock = move |reward: Unlockable| {
        Signal::derive(move || {
            let (text, records) = (text.get(), records.get());
            Some(match records.lock_on(reward)? {
                Price::Stars(stars) => text.format("skins-price-in-stars", &[("stars", &stars)]),
                Price::Days(days) => text.format(
                    "skins-price-in-days",
                    &[("days", &days), ("played", &records.days_played())],
                ),
            })
        })
    };
    let skin = move |&skin: &Skin| {
        view! {
            <PictureChoice
                group="skin"
                lock=lock(Unlockable::Skin(skin))
                label=tr_with(move |t| skin.name(t))
                checked=move || settings.read().skin == skin
                on_change=move |_| send(Intent::Set(SettingChange::Skin(skin)))
            >
                <span data-skin=skin.id()>
                    <i class="swatch p0" />
                </span>
            </PictureChoice>
        }
    };
    let food_skin = move |&food_skin: &FoodSkin| {
        view! {
            <PictureChoice
                group="snack"
                lock=lock(Unlockable::Food(food_skin))
                label=tr_with(move |t| food_skin.name(t))
                checked=move || settings.read().food_skin == food_skin
                on_change=move |_| send(Intent::Set(SettingChange::Snack(food_skin)))
            >
                <span class="snack" inner_html=food_art(food_skin) />
            </PictureChoice>
        }
    };

    view! {
        <div class="gallery">
            <div class="preview-pane">
                <Preview />
            </div>
            <div class="shelves">
                <fieldset class="picks four">
                    <legend>{tr("skins-snake")}</legend>
                    {Skin::ALL.iter().map(skin).collect_view()}
                </fieldset>
                <fieldset class="picks">
                    <legend>{tr("skins-food")}</legend>
                    {FoodSkin::ALL.iter().map(food_skin).collect_view()}
                </fieldset>
            </div>
        </div>
        <div class="actions">
            <Button label=tr("button-done") look="primary" on_press=sending(Navigation::Back) />
        </div>
    }
}
