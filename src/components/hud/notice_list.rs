use leptos::prelude::*;
use snake_session::feedback::Notice;
use snake_session::intent::SessionIntent;

use crate::components::settings::ExportButton;
use crate::components::ui::{LiveText, ReloadButton, ToolButton, icon};
use crate::state::{ScreenContext, sending, use_players, use_screen};
use crate::text::{tr, use_text};

#[component]
pub fn NoticeList() -> impl IntoView {
    let ScreenContext { notices, .. } = use_screen();
    let everyone = use_players();
    let text = use_text();
    let lines = move || {
        let name_of = |device| everyone.name_of(device);
        let notices = notices.get();
        let lines = notices
            .iter()
            .map(|notice| text.read().notice(notice, name_of));
        lines
            .map(|line| view! { <p><LiveText text=line /></p> })
            .collect_view()
    };

    view! {
        <div class="notices" hidden=move || notices.read().is_empty()>
            <div role="alert">{lines}</div>
            <Show when=move || notices.read().iter().any(Notice::wants_update)>
                <ReloadButton />
            </Show>
            <Show when=move || notices.read().contains(&Notice::DataAtRisk)>
                <ExportButton on_export=sending(SessionIntent::DismissNotices) />
            </Show>
            <ToolButton
                label=tr("button-dismiss")
                icon=icon::CLOSE
                on_press=sending(SessionIntent::DismissNotices)
            />
        </div>
    }
}
