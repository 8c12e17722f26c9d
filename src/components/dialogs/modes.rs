use leptos::prelude::*;
use snake_core::{Classic, Daily, Twist};

use super::pace_editor::PaceEditor;
use super::{Dialog, OpenDialog};
use crate::choice::Spelled;
use crate::components::ui::{
    Button, ChoiceSelect, Icon, Select, TextField, Toggle, icon, options, options_of,
};
use crate::platform::{focus, time};
use crate::play::{Mode, Play};
use crate::reactive::{When, context, derive};
use crate::setup::Board;
use crate::text::{Named, compose, tr};

/// Other kinds of game, and the rules of the next one.
#[component]
pub fn Modes() -> impl IntoView {
    let play = context::<&Play>();
    let dialog = context::<OpenDialog>();
    let &Play { setup, store, .. } = play;
    let today = time::today();
    let daily_note = compose(move |t| {
        let records = store.records.read();
        let standing = (t.daily_standing)(
            records.daily_best(today).map_or(0, |best| best.score),
            records.streak(today),
        );
        format!(
            "{}\n{standing}",
            t.features(&Daily::on(today).rules())[1..].join(" · ")
        )
    });

    let classics = options(|t| {
        [(String::new(), t.no_classic.into())]
            .into_iter()
            .chain(options_of::<Classic>(t))
            .collect()
    });
    let set_classic =
        Callback::new(move |id: String| store.change(&|it| it.setup.classic = Classic::read(&id)));
    let classic_note = compose(move |t| {
        setup
            .get()
            .classic
            .and_then(|it| it.entry(&t.classic_notes))
            .unwrap_or_default()
            .into()
    });

    // Closing at once would hide the complaint about what was just typed.
    let done = move || {
        if !focus::first_invalid_field() {
            dialog.close();
        }
    };

    view! {
        <div class="mode-cards">
            <ModeCard
                icon=icon::CALENDAR
                title=tr(|t| t.daily)
                note=daily_note
                on_press=move || play.start(Mode::Daily(time::today()))
            />
            <ModeCard
                icon=icon::PARTY
                title=tr(|t| t.party)
                note=tr(|t| t.party_note)
                on_press=move || dialog.show(Dialog::Lobby)
            />
            <ModeCard
                icon=icon::EYE
                title=tr(|t| t.watch)
                note=tr(|t| t.watch_note)
                on_press=move || play.start(Mode::Watch)
            />
        </div>
        <div class="columns">
            <Select
                label=tr(|t| t.classic)
                options=classics
                value=derive(move || setup.get().classic.spell())
                on_change=set_classic
            />
            <p class="hint beside">{classic_note}</p>
        </div>
        <When is=move || setup.get().classic.is_none()>
            <div class="columns three">
                <BoardSelect />
                <ChoiceSelect
                    label=tr(|t| t.food_count)
                    value=move || setup.get().food
                    on_change=move |food| store.change(&|it| it.setup.food = food)
                />
            </div>
            <h3>{tr(|t| t.twists_title)}</h3>
            <div class="columns">
                {Twist::ALL.iter().map(|&twist| view! { <TwistToggle twist /> }).collect_view()}
                <Toggle
                    label=tr(|t| t.strict_tail)
                    note=tr(|t| t.strict_tail_note)
                    icon=icon::RESTART
                    checked=derive(move || setup.get().strict_tail)
                    on_change=Callback::new(move |on| store.change(&|it| it.setup.strict_tail = on))
                /> <PaceEditor />
            </div>
        </When>
        <div class="actions">
            <Button label=tr(|t| t.done) look="primary" on_press=done />
        </div>
    }
}

#[component]
fn ModeCard(
    icon: &'static str,
    title: Signal<String>,
    note: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="mode-card" on:click=move |_| on_press.run(())>
            <Icon path=icon />
            <b>{title}</b>
            <small>{note}</small>
        </button>
    }
}

#[component]
fn BoardSelect() -> impl IntoView {
    let &Play { setup, store, .. } = context::<&Play>();
    let value = derive(move || setup.get().board.spell());
    let boards = options(move |t| {
        let presets = Board::PRESETS
            .iter()
            .zip(t.boards)
            .map(|(board, name)| (board.spell(), name.into()));
        presets
            .chain(
                (!Board::PRESETS.contains(&setup.get().board))
                    .then(|| (value.get(), t.custom.into())),
            )
            .collect()
    });
    let choose = move |text: String| {
        Board::read(&text)
            .inspect(|&board| store.change(&|it| it.setup.board = board))
            .is_some()
    };
    view! {
        <Select
            label=tr(|t| t.board)
            options=boards
            value
            on_change=Callback::new(move |text| _ = choose(text))
        />
        <TextField
            label=tr(|t| t.board_size)
            value
            on_change=Callback::new(choose)
            complaint=tr(|t| t.bad_board)
        />
    }
}

#[component]
fn TwistToggle(twist: Twist) -> impl IntoView {
    const ICONS: [&str; Twist::ALL.len()] = [
        icon::WRAP,
        icon::MAZE,
        icon::BRICKS,
        icon::PORTALS,
        icon::STAR,
        icon::LEAF,
    ];
    let &Play { setup, store, .. } = context::<&Play>();
    view! {
        <Toggle
            label=compose(move |t| twist.name(t).into())
            note=compose(move |t| twist.entry(&t.twist_notes).unwrap_or_default().into())
            icon=twist.entry(&ICONS).unwrap_or_default()
            checked=derive(move || setup.get().twists.has(twist))
            on_change=Callback::new(move |on| {
                store.change(&|it| it.setup.twists = it.setup.twists.with(twist, on))
            })
        />
    }
}
