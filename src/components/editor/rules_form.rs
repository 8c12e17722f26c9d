//! A draft's title, size, goal, pace and twists.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use snake_core::{Drawing, FoodCount, Goal, Pace, Sheet, Twist};
use snake_session::editor::EditorIntent;
use snake_session::settings::{AsText, BoardChoice, Choice};

use super::use_draft;
use crate::components::board::TwistLook;
use crate::components::modes::TextField;
use crate::components::ui::{LabelField, PictureChoice, Select, SelectOption, Toggle};
use crate::text::{Explained, Named, tr, tr_with, use_text};

const FIRST_TARGET: u16 = 10;

#[component]
pub fn RulesForm() -> impl IntoView {
    let draft = use_draft();
    let text = use_text();
    let sheet = draft.sheet;
    let is_puzzle = move || sheet.read().drawing.is_puzzle;
    let resize = move |typed: String| match BoardChoice::from_text(&typed) {
        Some(BoardChoice::Fixed(size)) => {
            draft.change(|sheet| sheet.drawing.resize(size));
            true
        }
        _ => false,
    };
    let dealt_foods = move || {
        let none = SelectOption::new("", text.read().get("editor-no-random-food"));
        [vec![none], SelectOption::all::<FoodCount>(&text.read())].concat()
    };
    let twist = move |&twist: &Twist| {
        view! {
            <PictureChoice
                label=tr_with(move |t| twist.name(t))
                checked=move || sheet.read().drawing.twists.has(twist)
                on_change=move |on| {
                    draft.change(|sheet| {
                        sheet.drawing.twists = sheet.drawing.twists.choosing(twist, on)
                    })
                }
                attr:title=tr_with(move |t| twist.note(t))
            >
                <span class="twist-picture" inner_html=TwistLook::of(twist).picture />
            </PictureChoice>
        }
    };

    view! {
        <LabelField
            label=tr("editor-board-title")
            value=move || sheet.read().title.clone()
            most_chars=Sheet::MAX_TITLE_CHARS
            on_input=move |title| draft.edit(EditorIntent::Retitle(title))
        />
        <Toggle
            label=tr("puzzle-title")
            note=tr("editor-puzzle-note")
            checked=is_puzzle
            on_change=move |on| draft.change(|sheet| sheet.drawing.is_puzzle = on)
        />
        <div class="pairs">
            <Show when=move || !is_puzzle()>
                <GoalFields />
            </Show>
            <TextField
                label=tr("modes-board-size")
                value=Memo::new(move |_| BoardChoice::Fixed(sheet.read().drawing.size()).to_text())
                on_change=resize
                complaint=tr("modes-bad-board")
            />
        </div>
        <details>
            <summary>{tr("editor-pace-and-twists")}</summary>
            <div class="pairs">
                <Show when=move || !is_puzzle()>
                    <Number
                        label=tr("editor-step-ms")
                        range=u64::from(*Pace::START_MS.start())..=u64::from(*Pace::START_MS.end())
                        get=|drawing| drawing.step_ms.into()
                        set=|drawing, ms| drawing.step_ms = ms as u16
                    />
                </Show>
                <Number
                    label=tr("editor-length")
                    range=1..=255
                    get=|drawing| drawing.length.into()
                    set=|drawing, length| drawing.length = length as u8
                />
                <Select
                    label=tr("editor-random-food")
                    items=dealt_foods
                    value=move || sheet.read().drawing.dealt.to_text()
                    on_change=move |id: String| {
                        draft.change(|sheet| sheet.drawing.dealt = FoodCount::from_id(&id))
                    }
                />
                <Number
                    label=tr("editor-seed")
                    range=0..=u64::MAX
                    get=|drawing| drawing.seed
                    set=|drawing, seed| drawing.seed = seed
                />
            </div>
            <fieldset class="picks">
                <legend>{tr("modes-twists")}</legend>
                {Twist::ALL.iter().map(twist).collect_view()}
            </fieldset>
        </details>
    }
}

#[component]
fn GoalFields() -> impl IntoView {
    let draft = use_draft();
    let text = use_text();
    let goal = move || draft.sheet.read().drawing.goal;
    let goals = move || {
        let counted = if target(goal()).is_some() {
            goal()
        } else {
            Goal::Score(FIRST_TARGET)
        };
        [Goal::All, counted, Goal::Exit]
    };
    let items = move || {
        let item = |(index, goal)| SelectOption::new(index, text.read().goal(goal));
        goals()
            .into_iter()
            .enumerate()
            .map(item)
            .collect::<Vec<_>>()
    };
    let choose = move |index: String| {
        let chosen = index
            .parse()
            .ok()
            .and_then(|index: usize| goals().get(index).copied());
        draft.change(|sheet| sheet.drawing.goal = chosen.unwrap_or(Goal::All));
    };
    view! {
        <Select
            label=tr("panel-goal")
            items
            value=move || {
                goals().iter().position(|&option| option == goal()).unwrap_or(0).to_string()
            }
            on_change=choose
        />
        <Show when=move || target(goal()).is_some()>
            <Number
                label=tr_with(move |t| {
                    if matches!(goal(), Goal::Foods(_)) { t.get("editor-foods") } else { t.get("panel-score") }
                })
                range=1..=u16::MAX.into()
                get=|drawing| target(drawing.goal).unwrap_or(FIRST_TARGET).into()
                set=retarget
            />
        </Show>
    }
}

const fn target(goal: Goal) -> Option<u16> {
    match goal {
        Goal::Score(target) | Goal::Foods(target) => Some(target),
        _ => None,
    }
}

fn retarget(drawing: &mut Drawing, to: u64) {
    if let Goal::Score(target) | Goal::Foods(target) = &mut drawing.goal {
        *target = to as u16;
    }
}

#[component]
fn Number(
    label: Signal<String>,
    range: RangeInclusive<u64>,
    get: fn(&Drawing) -> u64,
    set: fn(&mut Drawing, u64),
) -> impl IntoView {
    let draft = use_draft();
    let (least, most) = (*range.start(), *range.end());
    let submit = move |typed: String| {
        let number = typed.parse().ok().filter(|number| range.contains(number));
        number
            .map(|number| draft.change(|sheet| set(&mut sheet.drawing, number)))
            .is_some()
    };
    view! {
        <TextField
            label
            value=Memo::new(move |_| get(&draft.sheet.read().drawing).to_string())
            on_change=submit
            complaint=tr_with(move |t| t.whole_number_needed(least, most))
        />
    }
}
