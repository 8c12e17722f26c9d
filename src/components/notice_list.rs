use leptos::prelude::*;

use super::ui::{ToolButton, icon};
use crate::notice::Notice;
use crate::reactive::{context, derive, each};
use crate::store::Store;
use crate::text::{language, tr};

#[component]
pub fn NoticeList() -> impl IntoView {
    let (notices, language) = (context::<&Store>().notices, language());
    let line = move |notice: Notice| view! { <p>{notice.message(language.get().text())}</p> };
    view! {
        <div class="notices" hidden=derive(move || notices.showing.read().is_empty())>
            <div role="alert">{each(move || notices.showing.get().into_iter().map(line))}</div>
            <ToolButton
                label=tr(|t| t.dismiss)
                icon=icon::CLOSE
                on_press=move || notices.dismiss()
            />
        </div>
    }
}
