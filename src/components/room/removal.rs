//! Removing somebody from a room: the question before, and the way to undo it.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use snake_online::ToServer;
use snake_session::intent::{Intent, RoomIntent};
use snake_session::screens::{RemovedMember, RoomView};
use snake_session::settings::PlayerName;

use super::ordering;
use crate::components::ui::{Button, LiveText};
use crate::state::sending;
use crate::text::{tr, tr_with};

/// A footer that shows its children, or in their place the question whether to remove a member.
#[component]
pub fn RemovalQuestion(room: Memo<RoomView>, children: ChildrenFn) -> impl IntoView {
    let name = Memo::new(move |_| room.read().name_to_remove.clone());
    view! {
        <div on:click:capture=ignore_second_click>
            {move || match name.get() {
                Some(name) => view! { <Question name /> }.into_any(),
                None => children(),
            }}
        </div>
    }
}

/// Swallows the second half of a double click, which would press the Start or Exit that answering
/// uncovers.
fn ignore_second_click(event: MouseEvent) {
    if event.detail() > 1 {
        event.stop_propagation();
    }
}

#[component]
fn Question(name: PlayerName) -> impl IntoView {
    let question = tr_with(move |t| t.format("room-ask-to-remove", &[("name", &t.name(&name))]));
    let answer = |is_yes| sending(Intent::Room(RoomIntent::ConfirmRemoval(is_yes)));
    let cancel = NodeRef::new();
    cancel.on_load(|button: web_sys::HtmlButtonElement| _ = button.focus());

    view! {
        <div class="question" role="alertdialog" aria-label=question>
            <p>
                <b><LiveText text=question /></b>
                <span class="hint">{tr("room-removal-note")}</span>
            </p>
            <div class="actions">
                <Button label=tr("room-remove") look="wide danger" on_press=answer(true) />
                <Button
                    label=tr("button-cancel")
                    look="wide"
                    on_press=answer(false)
                    node_ref=cancel
                />
            </div>
        </div>
    }
}

/// Those whom this player has removed, each with a button that lets them back in.
#[component]
pub fn RemovedMembers(room: Memo<RoomView>) -> impl IntoView {
    let row = |member| view! { <RemovedRow member /> };
    let rows = move || room.get().removed.into_iter().map(row).collect_view();
    view! {
        <ul class="removed-members">
            {rows}
        </ul>
    }
}

#[component]
fn RemovedRow(member: RemovedMember) -> impl IntoView {
    let name = tr_with(move |t| t.name(&member.name));
    view! {
        <li>
            <b><LiveText text=name /></b>
            <small>{tr("room-is-removed")}</small>
            <Button
                label=tr("room-readmit")
                on_press=ordering(ToServer::Readmit(member.id))
                attr:aria-label=tr_with(move |t| t.format("room-readmit-named", &[("name", &name.get())]))
            />
        </li>
    }
}
