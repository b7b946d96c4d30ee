//! Tables as CSV, and charts as SVG or PNG.

use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use gloo::utils::{body, document, window};
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_lab::Rows;
use wasm_bindgen::JsCast;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer,
};
use yew::prelude::*;

use crate::keep::files::{download, download_from, download_table};

/// What the stylesheet gives a chart, and a file must carry itself.
const STYLES: [&str; 8] = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "opacity",
    "font-size",
    "font-family",
    "font-weight",
];
const PNG_DENSITY: f64 = 2.0;

pub fn table_button(name: &'static str, rows: impl Fn() -> Rows + 'static) -> Html {
    let save = move |_| download_table(name, &rows());
    html!(<button class="link" onclick={save}>{"CSV"}</button>)
}

/// They save the first chart in the section that they stand in.
pub fn chart_buttons(name: &'static str) -> Html {
    let save = |as_png: bool| {
        move |event: MouseEvent| match standalone_chart(&event.target_unchecked_into()) {
            Some(svg) if as_png => save_png(name, svg),
            Some(svg) => download(&format!("{name}.svg"), svg),
            None => {}
        }
    };
    html! {
        <>
            <button class="link" onclick={save(false)}>{"SVG"}</button>
            <button class="link" onclick={save(true)}>{"PNG"}</button>
        </>
    }
}

fn standalone_chart(button: &Element) -> Option<Blob> {
    let chart = button.closest("section").ok()??.query_selector(".chart svg").ok()??;
    let copy: Element = chart.clone_node_with_deep(true).ok()?.unchecked_into();
    let originals = chart.query_selector_all("*").ok()?;
    let copies = copy.query_selector_all("*").ok()?;
    let style_of = |element: &Element, name| {
        window().get_computed_style(element).ok()??.get_property_value(name).ok()
    };
    for index in 0..originals.length() {
        let [original, copy] = [&originals, &copies]
            .map(|list| list.get(index).map(JsCast::unchecked_into::<Element>));
        let (original, copy) = original.zip(copy)?;
        let declarations = STYLES
            .iter()
            .filter_map(|name| Some(format!("{name}:{};", style_of(&original, name)?)));
        copy.set_attribute("style", &declarations.collect::<String>()).ok()?;
    }
    copy.set_attribute("style", &format!("background:{}", style_of(&body(), "background-color")?))
        .ok()?;
    let text = XmlSerializer::new().ok()?.serialize_to_string(&copy).ok()?;
    // A page may hold characters that XML may not, and the serialiser lets them through.
    Some(Blob::new_with_options(&*without_controls(&text), Some("image/svg+xml")))
}

fn save_png(name: &'static str, svg: Blob) {
    let image = HtmlImageElement::new().expect("an image");
    let address = ObjectUrl::from(svg);
    image.set_src(&address);
    let loaded = image.clone();
    let paint = move |_: &Event| {
        drop(address);
        png_of(&loaded).inspect(|png| download_from(&format!("{name}.png"), png));
    };
    EventListener::once(&image, "load", paint).forget();
}

/// As a data address.
fn png_of(image: &HtmlImageElement) -> Option<String> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let [width, height] =
        [image.width(), image.height()].map(|pixels| f64::from(pixels) * PNG_DENSITY);
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)
        .ok()?;
    canvas.to_data_url().ok()
}
