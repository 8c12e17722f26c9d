//! Where the board's floor lies on the screen. The style sheet decides it, by the view and the
//! shape of the screen.

use leptos::prelude::{document, window};
use snake_core::Size;
use web_sys::{DomMatrix, Element};

pub struct Floor {
    element: Element,
    transform: DomMatrix,
}

impl Floor {
    pub fn find() -> Option<Self> {
        let element = document().query_selector("[data-board] .floor").ok()??;
        let style = window().get_computed_style(&element).ok()??;
        let transform = style.get_property_value("transform").ok()?;
        let transform = DomMatrix::new_with_transform_list(&transform).ok()?;
        Some(Self { element, transform })
    }

    /// The way that the board's rows run on the screen.
    pub fn slant(&self) -> (f64, f64) {
        (self.transform.a(), self.transform.b())
    }

    /// The column and the row under a point of the screen. They may lie off the board.
    pub fn cell_at(&self, x: f64, y: f64, size: Size) -> (i16, i16) {
        let area = self.element.get_bounding_client_rect();
        let (x, y) = (
            x - area.x() - area.width() / 2.0,
            y - area.y() - area.height() / 2.0,
        );
        let back = self.transform.inverse();
        let cell_px = f64::from(self.element.client_width()) / f64::from(size.cols());
        let index = |px: f64, side: u8| (px / cell_px + f64::from(side) / 2.0).floor() as i16;
        (
            index(back.a() * x + back.c() * y, size.cols()),
            index(back.b() * x + back.d() * y, size.rows()),
        )
    }
}
