//! Why others cannot join, and what whoever runs this copy can do about it.

use leptos::prelude::*;

use crate::platform::{address, hosting};
use crate::text::{Text, tr, tr_with};

const SETTING: &str = r#"<meta name="snake-server" content="https://…">"#;

/// How to let others in, for a page whose address works only on this machine.
pub fn loopback_advice(text: &Text) -> String {
    match hosting::lan_command() {
        Some(command) => text.format("host-restart-with", &[("command", &command)]),
        None => text.get("host-open-by-network"),
    }
}

/// Why the page has neither phones nor online rooms.
#[component]
pub fn NoServerAdvice() -> impl IntoView {
    let server = hosting::named_server();
    let in_checkout = hosting::lan_command().filter(|command| command.starts_with("scripts/"));
    let (step, command) = match (&server, in_checkout) {
        (Some(_), _) => (
            tr("host-allow-this-site"),
            format!("snake-server --allow-origin {}", address::origin()),
        ),
        (None, Some(command)) => (tr("host-run-in-checkout"), command),
        (None, None) => (tr("host-name-a-server"), SETTING.into()),
    };
    let reason = tr_with(move |t| match &server {
        Some(server) => t.format("host-server-is-silent", &[("server", &server)]),
        None => t.get("host-no-server-named"),
    });

    view! {
        <p class="hint">{reason}</p>
        <details>
            <summary>{tr("host-question")}</summary>
            <p>{step}</p>
            <code class="command" dir="ltr">{command}</code>
        </details>
    }
}
