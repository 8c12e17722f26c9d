use fast_qr::{ECL, QRBuilder};
use leptos::prelude::*;

use crate::reactive::each;
use crate::text::tr;

/// The empty border, in modules, that the QR standard asks for.
const QUIET_ZONE: usize = 4;

#[component]
pub fn QrCode(link: Signal<String>) -> impl IntoView {
    each(move || {
        let code = QRBuilder::new(link.get()).ecl(ECL::M).build().ok()?;
        let dark = (0..code.size * code.size).filter(|&index| code.data[index].value());
        let square = |index| {
            format!(
                "M{} {}h1v1h-1z",
                index % code.size + QUIET_ZONE,
                index / code.size + QUIET_ZONE
            )
        };
        let squares: String = dark.map(square).collect();
        let side = code.size + 2 * QUIET_ZONE;
        Some(view! {
            <svg class="qr" role="img" aria-label=tr(|t| t.qr_label) viewBox=format!("0 0 {side} {side}")>
                <path d=squares />
            </svg>
        })
    })
}
