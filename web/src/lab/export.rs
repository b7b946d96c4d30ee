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
const MARGIN: f64 = 12.0;
const TITLE_HEIGHT: f64 = 34.0;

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
    let section = button.closest("section").ok()??;
    let chart = section.query_selector(".chart svg").ok()??;
    let copy: Element = chart.clone_node_with_deep(true).ok()?.unchecked_into();
    let originals = chart.query_selector_all("*").ok()?;
    let copies = copy.query_selector_all("*").ok()?;
    for index in 0..originals.length() {
        let [original, copy] = [&originals, &copies]
            .map(|list| list.get(index).map(JsCast::unchecked_into::<Element>));
        let (original, copy) = original.zip(copy)?;
        let declarations = STYLES
            .iter()
            .filter_map(|name| Some(format!("{name}:{};", style_of(&original, name)?)));
        copy.set_attribute("style", &declarations.collect::<String>()).ok()?;
    }
    let picture = with_title_and_key(&copy, &section)?;
    let text = XmlSerializer::new().ok()?.serialize_to_string(&picture).ok()?;
    // A page may hold characters that XML may not, and the serialiser lets them through.
    Some(Blob::new_with_options(&*without_controls(&text), Some("image/svg+xml")))
}

fn style_of(element: &Element, name: &str) -> Option<String> {
    window().get_computed_style(element).ok()??.get_property_value(name).ok()
}

/// A picture of the chart under its section's title, and over its key as the page has laid that out.
fn with_title_and_key(chart: &Element, section: &Element) -> Option<Element> {
    let frame = section.query_selector(".chart svg").ok()??.get_bounding_client_rect();
    let picture = svg_element("svg", &[])?;
    let add = |element: Element| picture.append_child(&element).ok();
    let write = |x, y, words: Option<String>| {
        let text = svg_element("text", &[("x", x), ("y", y)])?;
        text.set_text_content(words.as_deref());
        add(text)
    };
    write(0.0, -10.0, section.query_selector("h2").ok()??.text_content())?;
    add(chart.clone())?;
    let mut height = frame.height();
    let swatches = section.query_selector_all(".legend i").ok()?;
    for swatch in (0..swatches.length()).filter_map(|index| swatches.get(index)) {
        let swatch: Element = swatch.unchecked_into();
        let place = swatch.get_bounding_client_rect();
        let (x, y, side) = (place.left() - frame.left(), place.top() - frame.top(), place.height());
        let square = svg_element("rect", &[("x", x), ("y", y), ("width", side), ("height", side)])?;
        square.set_attribute("fill", &style_of(&swatch, "background-color")?).ok()?;
        add(square)?;
        write(x + side + 5.0, y + side - 1.0, swatch.parent_element()?.text_content())?;
        height = y + side;
    }
    let width = frame.width() + 2.0 * MARGIN;
    let height = height + TITLE_HEIGHT + MARGIN;
    let [ground, ink, font] =
        ["background-color", "color", "font-family"].map(|it| style_of(&body(), it));
    for (name, value) in [
        ("width", width.to_string()),
        ("height", height.to_string()),
        ("viewBox", format!("-{MARGIN} -{TITLE_HEIGHT} {width} {height}")),
        ("style", format!("background:{};fill:{};font:12px {}", ground?, ink?, font?)),
    ] {
        picture.set_attribute(name, &value).ok()?;
    }
    Some(picture)
}

fn svg_element(tag: &str, lengths: &[(&str, f64)]) -> Option<Element> {
    let element = document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).ok()?;
    lengths.iter().try_for_each(|(name, it)| element.set_attribute(name, &it.to_string())).ok()?;
    Some(element)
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
