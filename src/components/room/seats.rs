use leptos::prelude::*;
use snake_online::{MatchStage, ToServer};
use snake_session::screens::{RoomView, SeatHolder};
use snake_session::settings::Choice;

use super::ordering;
use crate::components::friends::{RemoveButton, Seat, WinDots};
use crate::components::results::SendButton;
use crate::components::ui::{Button, LiveText};
use crate::text::{tr, tr_with};

#[component]
pub fn Seats(room: Memo<RoomView>, link: Signal<String>) -> impl IntoView {
    let may_add_bot = move || room.read().is_owner && room.read().stage == MatchStage::Lobby;
    let empty = move |index| {
        view! {
            <Seat player=None>
                <SendButton label=tr("room-invite-one") text=link />
                <Show when=may_add_bot>
                    <Button
                        label=tr("room-add-bot")
                        on_press=ordering(ToServer::AddBot(index))
                    />
                </Show>
            </Seat>
        }
    };
    let seat = move |index: usize| {
        let holder = Memo::new(move |_| room.read().seats[index].clone());
        move || match holder.get() {
            Some(holder) => view! { <TakenSeat holder /> }.into_any(),
            None => empty(index).into_any(),
        }
    };

    view! { <ul class="seats">{(0..4).map(seat).collect_view()}</ul> }
}

#[component]
fn TakenSeat(holder: SeatHolder) -> impl IntoView {
    let SeatHolder {
        member,
        skin,
        is_ready,
        wins,
    } = holder;
    let (named, noted) = (member.clone(), member.clone());
    let (is_you, is_away) = (member.is_you, member.is_away);

    view! {
        <Seat
            player=Some(0)
            attr:data-skin=skin.id()
            attr:aria-current=is_you.then_some("true")
            attr:data-away=is_away.then_some("")
        >
            <b class="name"><LiveText text=tr_with(move |t| t.name(&named.name)) /></b>
            <small><LiveText text=tr_with(move |t| t.notes_on(&noted)) /></small>
            {is_ready.then(|| view! { <b class="badge">{tr("room-is-ready")}</b> })}
            {wins.map(|wins| view! { <WinDots wins /> })}
            <RemoveButton member />
        </Seat>
    }
}
