use leptos::prelude::*;
use snake_session::campaign::{self, PER_WORLD, Stop};
use snake_session::{Dialog, Intent, Reward, Way};

use super::stars::StarRow;
use crate::components::ui::{Button, icon};
use crate::state::{Library, sending, use_send};
use crate::text::{tr, tr_with};

#[component]
pub fn ChallengeMap() -> impl IntoView {
    let Library { records, .. } = expect_context();
    let standing = tr_with(move |t| {
        let (stars, most) = (
            records.get().progress().total(),
            3 * campaign::stops().len(),
        );
        let next = Reward::beyond(records.get().honours()).next();
        let next = next.map(|it| (t.challenges.unlocks_at)(t.reward(it), it.price()));
        format!(
            "★ {stars} / {most} · {}",
            next.unwrap_or_else(|| t.challenges.all_unlocked.into())
        )
    });
    let world = |(index, stops): (usize, &'static [Stop])| {
        view! {
            <section class="world" data-world=index>
                <h3>{tr_with(move |t| (t.challenges.world)(index + 1))}</h3>
                <ol>{stops.iter().map(|stop| view! { <MapStop stop /> }).collect_view()}</ol>
            </section>
        }
    };

    view! {
        <p class="hint" prop:textContent=standing />
        <p class="hint">{tr(|t| t.challenges.how_to_open)}</p>
        {campaign::stops().chunks(PER_WORLD.into()).enumerate().map(world).collect_view()}
        <div class="actions">
            <Button
                label=tr(|t| t.challenges.make_your_own)
                icon=icon::PENCIL
                look="wide"
                on_press=sending(Intent::Open(Dialog::Editor))
            />
        </div>
    }
}

#[component]
fn MapStop(stop: &'static Stop) -> impl IntoView {
    let (Library { records, .. }, send) = (expect_context(), use_send());
    let stars = Signal::derive(move || records.get().progress().stars(stop.number));
    let is_open = move || records.get().progress().is_open(stop.number);
    let is_next = move || is_open() && stars.get().count() == 0;
    let label = tr_with(move |t| match is_open() {
        true => format!(
            "{}, {}",
            t.stop_name(stop),
            (t.challenges.stars_of_three)(stars.get().count())
        ),
        false => format!("{}, {}", t.stop_name(stop), t.challenges.locked),
    });

    view! {
        <li>
            <button
                type="button"
                class:next=is_next
                aria-label=label
                disabled=move || !is_open()
                // The dialog opens on the first of these.
                autofocus=is_next
                on:click=move |_| send(Intent::Play(Way::Challenge(stop.number)))
            >
                <b>{stop.number}</b>
                <span>{tr_with(move |t| (t.challenges.title_of)(&stop.sheet))}</span>
                <StarRow stars />
            </button>
        </li>
    }
}
