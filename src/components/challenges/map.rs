use leptos::prelude::*;
use snake_core::Twist;
use snake_session::intent::Navigation;
use snake_session::modes::QuickStart;
use snake_session::progress::{Campaign, Price, Stage};
use snake_session::route::Dialog;

use super::thumbnail::Thumbnail;
use crate::components::board::TwistLook;
use crate::components::medals::StarRow;
use crate::components::ui::{Button, LiveText, icon};
use crate::state::{RecordsContext, sending, use_records, use_send};
use crate::text::{Named, tr, tr_with};

#[component]
pub fn CampaignMap(campaign: Campaign) -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let standing = tr_with(move |t| {
        let (stars, most) = (
            records.get().progress().total_in(campaign),
            3 * campaign.stages().len(),
        );
        let next = records
            .read()
            .locked()
            .into_iter()
            .find_map(|(reward, price)| match price {
                Price::Stars(stars) => Some(t.format(
                    "map-unlocks-at",
                    &[("name", &t.reward(reward)), ("stars", &stars)],
                )),
                Price::Days(_) => None,
            });
        format!(
            "★ {stars} / {most} · {}",
            next.unwrap_or_else(|| t.get("map-all-unlocked"))
        )
    });
    let world = |(index, stages): (usize, &'static [Stage])| {
        view! {
            <section class="world" class:of-puzzles=campaign == Campaign::Puzzles data-world=index>
                <h3>{tr_with(move |t| t.world(campaign, index))}</h3>
                <ol>{stages.iter().map(|stage| view! { <MapStage stage /> }).collect_view()}</ol>
            </section>
        }
    };
    let note = match campaign {
        Campaign::Challenges => tr("map-challenges-note"),
        Campaign::Puzzles => tr("map-puzzles-note"),
    };

    view! {
        <p class="hint"><LiveText text=standing /></p>
        <p class="hint">{note}</p>
        {campaign.stages().chunks(campaign.per_world()).enumerate().map(world).collect_view()}
        <div class="actions">
            <Button
                label=tr("map-make-your-own")
                icon=icon::PENCIL
                look="wide"
                on_press=sending(Navigation::Open(Dialog::Editor))
            />
        </div>
    }
}

#[component]
fn MapStage(stage: &'static Stage) -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let send = use_send();
    let start = QuickStart::Stage(stage.campaign, stage.number);
    let stars = Signal::derive(move || records.get().progress().stars(stage));
    let fewest_steps = move || records.get().progress().fewest_steps(stage);
    let is_open = move || records.get().progress().is_open(stage);
    let is_next = move || is_open() && stars.get().count() == 0;
    let label = tr_with(move |t| {
        let standing = match is_open() {
            true => t.format("map-stars", &[("stars", &stars.get().count())]),
            false => t.get("map-locked"),
        };
        t.remark(&t.stage_name(stage), &standing)
    });
    let twist = |twist: Twist| {
        let name = tr_with(move |t| twist.name(t));
        view! { <span class="twist-picture" title=name inner_html=TwistLook::of(twist).picture /> }
    };
    let step_count = tr_with(move |t| {
        fewest_steps()
            .map(|steps| t.format("share-steps", &[("steps", &steps)]))
            .unwrap_or_default()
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
                on:click=move |_| send(Navigation::Play(start).into())
            >
                <Thumbnail challenge=&stage.challenge />
                <b>{stage.number}</b>
                <span class="its-twists" aria-hidden="true">
                    {stage.challenge.rules().twists().iter().map(twist).collect_view()}
                </span>
                <span>{tr_with(move |t| t.stage_title(stage))}</span>
                <StarRow stars />
                <small><LiveText text=step_count /></small>
            </button>
        </li>
    }
}
