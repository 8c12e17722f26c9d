use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use snake_core::Playback;
use snake_session::intent::{MenuIntent, Navigation};
use snake_session::route::ReplayLink;

use crate::components::ui::{Button, LiveText, icon};
use crate::platform::focus;
use crate::state::sending;
use crate::text::{tr, tr_with};

/// A friend's result, to beat or to watch.
#[component]
pub fn SharedResultCard(run: Arc<Playback>) -> impl IntoView {
    let (replay, is_party) = (run.replay().clone(), run.replay().rules().is_party());
    let watch = sending(Navigation::Follow(ReplayLink::Replay(
        replay.encode().into(),
    )));
    let first = NodeRef::<html::Button>::new();
    first.on_load(|button| focus::adopt(&button));

    view! {
        <div class="overlay dimmed">
            <div class="card">
                <h2><LiveText text=tr_with(move |t| t.result_to_beat(&run)) /></h2>
                <p class="hint"><LiveText text=tr_with(move |t| t.game_name(&replay)) /></p>
                <div class="actions">
                    <Button
                        label=if is_party { tr("button-watch") } else { tr("button-play") }
                        icon=icon::PLAY
                        look="primary"
                        node_ref=first
                        on_press=sending(MenuIntent::Start)
                    />
                    <Button
                        label=tr("button-watch")
                        icon=icon::EYE
                        on_press=watch
                        attr:hidden=is_party
                    />
                </div>
                <div class="tabs">
                    <Button
                        label=tr("share-to-menu")
                        look="tab"
                        on_press=sending(Navigation::Back)
                    />
                </div>
            </div>
        </div>
    }
}
