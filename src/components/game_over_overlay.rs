use leptos::prelude::*;
use snake_session::kind::Mode;
use snake_session::{Intent, Summary};

use super::difficulty_select::DifficultySelect;
use super::friends::Standings;
use super::overlay::Overlay;
use super::results::{Share, use_verdict};
use super::ui::{Button, icon};
use crate::state::Play;
use crate::text::{clock_time, tr};

/// How the game ended, and the ways on from there.
#[component]
pub fn GameOverOverlay(summary: Summary) -> impl IntoView {
    let play = expect_context::<Play>();
    let (headline, cause) = use_verdict();
    let Summary {
        entry,
        is_won,
        is_new_best,
        ..
    } = summary;
    let mode = play.mode.get_untracked();
    let again = match mode {
        Mode::Party(_) if is_won => tr(|t| t.rematch),
        Mode::Party(_) => tr(|t| t.next_round),
        _ => tr(|t| t.restart),
    };
    let invites_race = mode.is_replay() && !play.scene.rules.read_untracked().is_party();
    let code = StoredValue::new(entry.replay);
    let to_beat = mode.race().map(|race| race.score_to_beat());

    view! {
        <Overlay title=headline look="result">
            <Show
                when=move || !play.scene.rules.read().is_party()
                fallback=move || view! { <Standings is_final=is_won /> }
            >
                <p>
                    {cause} " " <b class="badge" hidden=!is_new_best>
                        {tr(|t| t.new_best)}
                    </b>
                </p>
                <dl class="figures">
                    <Figure label=tr(|t| t.score)>{entry.score}</Figure>
                    {to_beat.map(|score| view! { <Figure label=tr(|t| t.ghost)>{score}</Figure> })}
                    <Figure label=tr(|t| t.level)>{entry.level}</Figure>
                    <Figure label=tr(|t| t.time)>{clock_time(entry.duration_ms)}</Figure>
                </dl>
            </Show>
            {mode.follows_menu().then(|| view! { <DifficultySelect /> })}
            {invites_race
                .then(|| {
                    view! {
                        <Button
                            label=tr(|t| t.race)
                            icon=icon::FLAG
                            look="primary"
                            on_press=move || play.send(Intent::Race(code.get_value()))
                        />
                    }
                })}
            <div class="actions">
                <Button
                    label=again
                    icon=icon::RESTART
                    look=if invites_race { "wide" } else { "primary" }
                    on_press=move || play.send(Intent::Restart)
                />
                <Button label=tr(|t| t.exit) on_press=move || play.send(Intent::Exit) />
            </div>
            <Share code=code.get_value() score=entry.score />
        </Overlay>
    }
}

#[component]
fn Figure(label: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd>{children()}</dd>
        </div>
    }
}
