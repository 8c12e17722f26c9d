use leptos::html;
use leptos::prelude::*;
use snake_session::intent::SessionIntent;
use snake_session::progress::DailyDate;

use crate::components::medals::MedalDisc;
use crate::components::results::ReplayButtons;
use crate::components::ui::{LiveText, ToolButton, icon};
use crate::state::{RecordsContext, SettingsContext, sending, use_records, use_settings};
use crate::text::{tr, tr_number, tr_with};

#[derive(Clone, PartialEq)]
struct TableRow {
    /// The friend's name. `None` in the player's own row.
    friend: Option<String>,
    score: u32,
    code: String,
}

/// The friends whose links to this day were opened, with the player among them.
#[component]
pub fn DayTable(day: DailyDate) -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let SettingsContext { settings, .. } = use_settings();
    let rows = Memo::new(move |_| {
        let records = records.get();
        let friends = records.friends(day).into_iter();
        let mut rows = Vec::from_iter(friends.map(|friend| TableRow {
            friend: Some(friend.name),
            score: friend.score,
            code: friend.code,
        }));
        if let Some(best) = records.standing(day).best {
            let rank = rows.partition_point(|row| row.score > best.score);
            rows.insert(
                rank,
                TableRow {
                    friend: None,
                    score: best.score,
                    code: best.replay,
                },
            );
        }
        rows
    });
    let row = move |TableRow {
                        friend,
                        score,
                        code,
                    }| {
        let is_own = friend.is_none();
        let name = Signal::derive(move || {
            friend
                .clone()
                .unwrap_or_else(|| settings.get().name.clone())
        });
        let shown = tr_with(move |t| t.row_name(&name.get(), is_own));
        let remove = sending(SessionIntent::RemoveFriend(code.clone()));
        let item = NodeRef::<html::Li>::new();
        item.on_load(move |item| {
            // The player's own row is the one that they look for.
            if let Some(list) = item.parent_element().filter(|_| is_own) {
                list.set_scroll_top(item.offset_top() - item.offset_height());
            }
        });
        view! {
            <li
                node_ref=item
                aria-current=is_own.then_some("true")
                data-friend=move || if name.get().is_empty() { shown.get() } else { name.get() }
                data-points=score
            >
                <bdi class="name"><LiveText text=shown /></bdi>
                <MedalDisc medal=day.targets().medal(score) />
                <b>{tr_number(score)}</b>
                <ReplayButtons code />
                <ToolButton
                    label=tr_with(move |t| t.format("button-remove-player", &[("name", &shown.get())]))
                    icon=icon::CLOSE
                    on_press=remove
                    class:absent=is_own
                />
            </li>
        }
    };

    view! {
        <Show when=move || rows.read().iter().any(|row| row.friend.is_some())>
            <ol class="day-table" aria-label=tr("daily-table")>
                {move || rows.get().into_iter().map(row).collect_view()}
            </ol>
        </Show>
    }
}
