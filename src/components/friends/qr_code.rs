use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};
use leptos::prelude::*;

use crate::text::tr;

#[component]
pub fn QrCode(link: Signal<String>) -> impl IntoView {
    let picture = move || {
        let code = QRBuilder::new(link.get()).ecl(ECL::M).build().ok()?;
        Some(SvgBuilder::default().to_str(&code))
    };
    view! { <div class="qr" role="img" aria-label=tr(|t| t.qr_label) inner_html=picture /> }
}
