//! The core and the app, as wasm inside a browser.
#![cfg(target_family = "wasm")]

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document};
use hitsplat_tests::cases::Tally;
use hitsplat_tests::fingerprints::fingerprint;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn recorded_battles_replay() {
    let mut tally = Tally::default();
    tally.run("taurion", "named", include_str!("../cases/taurion/cases/named.jsonl"));
    tally.run("taurion", "battles", include_str!("../cases/taurion/cases/battles.jsonl"));
    tally.run("darker", "flight", include_str!("../cases/darker/cases/flight.jsonl"));
    assert_eq!(tally.failures, [""; 0]);
    assert!(tally.passed > 150);
}

#[wasm_bindgen_test]
fn every_preset_plays_as_it_does_natively() {
    let recorded = include_str!("../fixtures/fingerprints.txt");
    // An army would take minutes in this unoptimised build.
    for preset in hitsplat_core::all_presets().iter().filter(|it| it.to_text().len() < 10_000) {
        assert!(recorded.contains(&fingerprint(preset)), "{}", preset.name);
    }
}

async fn click(app: &Element, selector: &str, text: &str) {
    let all = app.query_selector_all(selector).unwrap();
    let mut each =
        (0..all.length()).map(|index| all.get(index).unwrap().unchecked_into::<HtmlElement>());
    each.find(|element| element.inner_text().contains(text)).expect(text).click();
    TimeoutFuture::new(50).await;
}

fn text(app: &Element, selector: &str) -> String {
    app.query_selector(selector).unwrap().expect(selector).text_content().unwrap()
}

#[wasm_bindgen_test]
async fn the_app_steps_a_fight_and_explains_a_hit() {
    let app = document().create_element("div").unwrap();
    app.set_inner_html("<style>svg, canvas { width: 20px; height: 20px }</style>");
    body().append_child(&app).unwrap();
    let root = app.append_child(&document().create_element("div").unwrap()).unwrap();
    let handle = yew::Renderer::<hitsplat_web::App>::with_root(root.unchecked_into()).render();
    TimeoutFuture::new(50).await;

    click(&app, "button", "Raid on a turret").await;
    click(&app, ".menu-list button", "Beam against gun").await;
    assert!(text(&app, ".plans").starts_with("Fires at Barracuda next block"));
    for _ in 0..3 {
        click(&app, "button", "Step").await;
    }
    click(&app, "button", "Back").await;
    assert_eq!(text(&app, ".now"), "Block 2 0:10");

    click(&app, ".log button", "shield").await;
    let damage = text(&app, ".log [aria-current] b");
    assert_eq!(text(&app, ".why h2"), format!("Why {damage}?"));
    assert_eq!(text(&app, ".why .total dd"), damage);
    handle.destroy();
}
