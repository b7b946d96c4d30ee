//! The map: one canvas that shows any game's scene, and lets the user move about it and edit it.

mod camera;
mod frame;
pub mod glyphs;
mod layout;
mod names;
mod paint;
mod pen;
mod pointer;
mod room;
mod splats;
mod stage;
mod static_map;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::window;
use hitsplat_engine::grid::Point;
use hitsplat_engine::tools::Click;
use yew::prelude::*;

use crate::state::{use_live_state, use_store};
use crate::ui::hooks::{listen, use_size};
use pen::Pen;
use pointer::{PointerInput, ZOOM_STEP, pixel_of};
use stage::{SharedStage, Stage};
pub use static_map::StaticMap;

const KEYS: &str = "Map. Arrow keys move the cursor, Enter acts there, Shift and an arrow moves \
    the selected piece, plus and minus zoom.";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Takes the clicks that would otherwise select.
    pub on_click: Option<Callback<Click>>,
    /// Laid over the map.
    pub children: Html,
}

#[component]
pub fn Map(Props { on_click, children }: &Props) -> Html {
    let store = use_store();
    let node = use_node_ref();
    let stage = use_stage(&node);
    let input = use_mut_ref(|| PointerInput::new(store, stage.clone()));
    // A tool's own edit can render this again while a pointer’s event is still being handled.
    if let Ok(mut input) = input.try_borrow_mut() {
        input.on_click.clone_from(on_click);
    }
    let press_button = |change: fn(&mut Stage)| {
        let stage = stage.clone();
        move |_: MouseEvent| stage.change(change)
    };
    fn zoom(stage: &mut Stage, factor: f64) {
        stage.move_camera(|camera| camera.zoom(factor, camera.size * 0.5));
    }
    html! {
        <div class="map">
            {children.clone()}
            <canvas
                ref={node}
                class={classes!(on_click.as_ref().map(|_| "armed"))}
                role="application"
                aria-label={KEYS}
                tabindex="0"
                onpointerdown={with(&input, PointerInput::press)}
                onpointermove={with(&input, PointerInput::move_to)}
                onpointerup={with(&input, PointerInput::release)}
                onpointercancel={with(&input, PointerInput::release)}
                onpointerleave={with(&input, |input, _| input.set_cursor(None))}
                onfocus={with(&input, |input, _| input.focus())}
                onblur={with(&input, |input, _| input.set_cursor(None))}
                onkeydown={with(&input, PointerInput::key)}
            />
            <div class="zoom">
                <button aria-label="Zoom in" onclick={press_button(|it| zoom(it, ZOOM_STEP))}>
                    {"+"}
                </button>
                <button
                    aria-label="Zoom out"
                    onclick={press_button(|it| zoom(it, ZOOM_STEP.recip()))}
                >
                    {"−"}
                </button>
                <button
                    aria-label="Fit to view"
                    title="Fit to view"
                    onclick={press_button(Stage::fit_to_view)}
                >
                    <svg viewBox="0 0 12 12" aria-hidden="true">
                        <path d="M1 4V1h3M8 1h3v3M11 8v3H8M4 11H1V8" />
                    </svg>
                </button>
            </div>
        </div>
    }
}

fn with<E: 'static>(
    input: &Rc<RefCell<PointerInput>>,
    handle: fn(&mut PointerInput, &E),
) -> Callback<E> {
    let input = input.clone();
    Callback::from(move |event| {
        if let Ok(mut input) = input.try_borrow_mut() {
            handle(&mut input, &event);
        }
    })
}

/// A stage that follows its canvas's size and the theme.
#[hook]
fn use_canvas(node: &NodeRef) -> SharedStage {
    let stage = (*use_memo((), |()| SharedStage::default())).clone();
    let size = use_size(node);
    let for_pen = stage.clone();
    let for_size = stage.clone();
    use_effect_with(node.clone(), move |node| {
        for_pen.change(|stage| stage.pen = node.cast().map(Pen::new));
        let listener = follow_theme(for_pen);
        move || drop(listener)
    });
    use_effect_with(size, move |&(width, height)| {
        for_size.change(|stage| {
            stage.camera.size = Point::new(width, height);
            if stage.is_automatic {
                stage.reframe();
            }
        });
    });
    stage
}

/// A stage that also shows the fight, and zooms by the wheel.
#[hook]
fn use_stage(node: &NodeRef) -> SharedStage {
    let stage = use_canvas(node);
    let state = use_live_state();
    let workspace = &state.workspace;
    let document = state.workspace.document.id.clone();
    let shown = (
        workspace.fight.moment.clone(),
        workspace.selected.clone(),
        state.explained.clone(),
        state.playing,
    );
    let for_state = stage.clone();
    let for_document = stage.clone();
    let for_wheel = stage.clone();
    use_effect_with(shown, move |_| for_state.change(|stage| stage.show(&state)));
    use_effect_with(document, move |_| for_document.change(Stage::reframe));
    use_effect_with(node.clone(), move |node| {
        let listener = node.get().map(|canvas| zoom_by_wheel(&canvas, for_wheel));
        move || drop(listener)
    });
    stage
}

fn follow_theme(stage: SharedStage) -> Option<gloo::events::EventListener> {
    let theme = window().match_media("(prefers-color-scheme: light)").ok()??;
    Some(listen(&theme, "change", move |_: &Event| {
        stage.change(|stage| stage.pen.iter().for_each(Pen::forget_colours));
    }))
}

fn zoom_by_wheel(canvas: &web_sys::EventTarget, stage: SharedStage) -> gloo::events::EventListener {
    listen(canvas, "wheel", move |event: &WheelEvent| {
        event.prevent_default();
        // A pinch on a touchpad arrives as small turns with Ctrl held.
        let rate = if event.ctrl_key() { 0.01 } else { 0.0015 };
        let factor = (-event.delta_y().clamp(-200.0, 200.0) * rate).exp();
        stage.change(|stage| stage.move_camera(|camera| camera.zoom(factor, pixel_of(event))));
    })
}
