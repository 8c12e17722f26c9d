use leptos::prelude::*;

use crate::state::{AssistContext, use_assist};
use crate::text::{tr, tr_with};

/// What the one switch can do now, with the option that a press would take highlighted.
#[component]
pub fn SwitchBar() -> impl IntoView {
    let AssistContext { switch_scan, .. } = use_assist();
    let options = move || {
        let scan = switch_scan.get();
        let item = |&option| {
            let current = (scan.highlighted() == Some(option)).then_some("true");
            view! { <li aria-current=current>{tr_with(move |t| t.switch_option(option))}</li> }
        };
        scan.options.iter().map(item).collect_view()
    };
    view! {
        <section aria-label=tr("play-switch-options")>
            <ul class="switch-bar" data-switch="">{options}</ul>
        </section>
    }
}
