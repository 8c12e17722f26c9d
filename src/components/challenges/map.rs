use leptos::prelude::*;
use snake_core::Twist;
use snake_session::campaign::{Book, Stop};
use snake_session::{Dialog, Intent, Reward, Way};

use super::stars::StarRow;
use super::thumbnail::Thumbnail;
use crate::components::board::Look;
use crate::components::ui::{Button, icon};
use crate::state::{Library, sending, use_send};
use crate::text::{Named, tr, tr_with};

#[component]
pub fn Map(book: Book) -> impl IntoView {
    let Library { records, .. } = expect_context();
    let standing = tr_with(move |t| {
        let (stars, most) = (
            records.get().progress().total_in(book),
            3 * book.stops().len(),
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
            <section class="world" class:of-puzzles=book == Book::Puzzles data-world=index>
                <h3>{tr_with(move |t| t.world(book, index))}</h3>
                <ol>{stops.iter().map(|stop| view! { <MapStop stop /> }).collect_view()}</ol>
            </section>
        }
    };
    let note = match book {
        Book::Challenges => tr(|t| t.challenges.how_to_open),
        Book::Puzzles => tr(|t| t.puzzles.note),
    };

    view! {
        <p class="hint" prop:textContent=standing />
        <p class="hint">{note}</p>
        {book.stops().chunks(book.per_world()).enumerate().map(world).collect_view()}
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
    let stars = Signal::derive(move || records.get().progress().stars(stop));
    let fewest_steps = move || records.get().progress().fewest_steps(stop);
    let is_open = move || records.get().progress().is_open(stop);
    let is_next = move || is_open() && stars.get().count() == 0;
    let label = tr_with(move |t| match is_open() {
        true => format!(
            "{}, {}",
            t.stop_name(stop),
            (t.challenges.stars_of_three)(stars.get().count())
        ),
        false => format!("{}, {}", t.stop_name(stop), t.challenges.locked),
    });
    let twist = |twist: Twist| {
        let name = tr_with(move |t| twist.name(t));
        view! { <span class="scenelet" title=name inner_html=Look::of(twist).picture /> }
    };

    view! {
        <li>
            <button
                type="button"
                class:next=is_next
                aria-label=label
                disabled=move || !is_open()
                // The dialog opens on the first of these.
                autofocus=is_next
                on:click=move |_| send(Intent::Play(Way::Stop(stop.book, stop.number)))
            >
                <Thumbnail drawing=&stop.sheet.drawing />
                <b>{stop.number}</b>
                <span class="its-twists" aria-hidden="true">
                    {stop.challenge.rules().twists().iter().map(twist).collect_view()}
                </span>
                <span>{tr_with(move |t| (t.challenges.title_of)(&stop.sheet))}</span>
                <StarRow stars />
                <small prop:textContent=tr_with(move |t| {
                    fewest_steps().map(t.challenges.step_count).unwrap_or_default()
                }) />
            </button>
        </li>
    }
}
