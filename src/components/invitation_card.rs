use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use snake_core::Playback;
use snake_session::Intent;

use super::ui::{Button, icon};
use crate::platform::focus;
use crate::state::Play;
use crate::text::tr;

/// A friend's result, to beat or to watch.
#[component]
pub fn InvitationCard(run: Arc<Playback>) -> impl IntoView {
    let play = expect_context::<Play>();
    let (code, is_party) = (run.replay().encode(), run.replay().rules().is_party());
    let run = StoredValue::new(run);
    let first = NodeRef::<html::Button>::new();
    first.on_load(|button| focus::adopt(&button));

    view! {
        <div class="overlay dimmed">
            <div class="card">
                <h2 prop:textContent=tr(move |t| t.dare(&run.read_value())) />
                <p
                    class="hint"
                    prop:textContent=tr(move |t| t.game_name(run.read_value().replay()))
                />
                <div class="actions">
                    <Button
                        label=tr(move |t| if is_party { t.watch } else { t.play_match })
                        icon=icon::PLAY
                        look="primary"
                        node_ref=first
                        on_press=move || play.send(Intent::Start)
                    />
                    <Button
                        label=tr(|t| t.watch)
                        icon=icon::EYE
                        on_press=move || play.send(Intent::Replay(code.clone()))
                        attr:hidden=is_party
                    />
                </div>
                <div class="tabs">
                    <Button
                        label=tr(|t| t.challenges.to_menu)
                        look="tab"
                        on_press=move || play.send(Intent::DeclineInvitation)
                    />
                </div>
            </div>
        </div>
    }
}
