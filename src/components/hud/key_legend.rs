use leptos::prelude::*;
use snake_core::Direction;
use snake_session::settings::KeyJob;

use crate::state::{SettingsContext, use_settings};
use crate::text::tr;

/// Which key leads along which slanted axis of the 3D view.
#[component]
pub fn KeyLegend() -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    let key = move |way| {
        let cap = move || settings.read().cap(KeyJob::Steer(0, way));
        view! { <kbd class="way">{cap}</kbd> }
    };
    view! {
        <div class="axes" role="img" translate="no" aria-label=tr("play-axes")>
            {Direction::ALL.map(key)}
        </div>
    }
}
