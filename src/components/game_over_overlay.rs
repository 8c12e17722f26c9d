use leptos::prelude::*;
use snake_session::kind::Mode;
use snake_session::{Intent, Summary};

use super::difficulty_select::DifficultySelect;
use super::friends::{Absentees, Standings};
use super::overlay::Overlay;
use super::results::{Figures, Medals, Share, use_verdict};
use super::ui::{Button, icon};
use crate::state::Play;
use crate::text::tr;

/// How the game ended, and the ways on from there.
#[component]
pub fn GameOverOverlay(summary: Summary) -> impl IntoView {
    let play = expect_context::<Play>();
    let (headline, cause) = use_verdict();
    // The card lasts no longer than its result, so these cannot change under it.
    let mode = play.mode.get_untracked();
    let is_party = play.scene.rules.read_untracked().is_party();

    let result = if is_party {
        view! {
            <Standings is_final=summary.is_won />
            <Absentees />
        }
        .into_any()
    } else {
        view! {
            <p>
                {cause} " " <b class="badge" hidden=!summary.is_new_best>
                    {tr(|t| t.new_best)}
                </b>
            </p>
            <Figures
                score=summary.entry.score
                level=summary.entry.level
                duration_ms=summary.entry.duration_ms
                ghosts_score=mode.race().map(|race| race.score_to_beat())
            />
            {mode.daily().map(|daily| view! { <Medals day=daily.day score=summary.entry.score /> })}
        }
        .into_any()
    };
    let again = match mode {
        Mode::Party(_) if summary.is_won => tr(|t| t.rematch),
        Mode::Party(_) => tr(|t| t.next_round),
        _ => tr(|t| t.restart),
    };
    let invites_race = mode.is_replay() && !is_party;
    let race = invites_race.then(|| {
        let code = summary.entry.replay.clone();
        let race = move || play.send(Intent::Race(code.clone()));
        view! { <Button label=tr(|t| t.race) icon=icon::FLAG look="primary" on_press=race /> }
    });

    view! {
        <Overlay title=headline look="result">
            {result}
            {mode.follows_menu().then(|| view! { <DifficultySelect /> })}
            {race}
            <div class="actions">
                <Button
                    label=again
                    icon=icon::RESTART
                    look=if invites_race { "wide" } else { "primary" }
                    on_press=move || play.send(Intent::Restart)
                />
                <Button label=tr(|t| t.exit) on_press=move || play.send(Intent::Exit) />
            </div>
            <Share code=summary.entry.replay score=summary.entry.score />
        </Overlay>
    }
}
