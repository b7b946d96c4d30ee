//! A grid's markup, and its listeners.

use std::cell::RefCell;
use std::rc::Rc;

use hitsplat_engine::present::words::{counted, grouped};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement};
use yew::prelude::*;

use super::controller::{Controller, Mode};
use super::layout::{HEADING_HEIGHT, Layout, ROW_HEIGHT};
use super::selection::Spot;
use super::{Cell, Choice, Column, Props};
use crate::ui::hooks::use_size;
use crate::ui::{ChoiceName, SearchField, alert};

/// Events change the controller at once, so that keys which come faster than frames all count.
#[derive(Clone)]
struct Handle {
    controller: Rc<RefCell<Controller>>,
    redraw: UseForceUpdateHandle,
}

impl Handle {
    fn on<E>(&self, handle: impl Fn(&mut Controller, E) + 'static) -> Callback<E> {
        let Self { controller, redraw } = self.clone();
        Callback::from(move |event| {
            handle(&mut controller.borrow_mut(), event);
            redraw.force_update();
        })
    }
}

#[component]
pub fn Grid(props: &Props) -> Html {
    let controller = use_mut_ref(|| Controller::new(props));
    let handle = Handle { controller: controller.clone(), redraw: use_force_update() };
    let scroller = controller.borrow().scroller.clone();
    let (width, height) = use_size(&scroller);
    let first_line = use_state_eq(|| 0);
    controller.borrow_mut().follow(props);
    use_memo((props.columns.clone(), props.rows.clone(), width), |_| {
        controller.borrow_mut().layout = Layout::of(props, width);
    });
    {
        let controller = controller.clone();
        use_effect(move || {
            if std::mem::take(&mut controller.borrow_mut().wants_focus) {
                let field = controller.borrow().field.clone();
                focus(&field).emit(());
            }
            let mut grid = controller.borrow_mut();
            grid.show_cell();
            if let Some((spot, scroller)) = grid.wanted_in_view.take().zip(grid.scroller.cast()) {
                grid.layout.reveal(&scroller, spot);
            }
        });
    }
    let grid = controller.borrow();
    let lines = Layout::lines_in_view(*first_line, height, grid.order.len());
    let onscroll = move |event: Event| {
        first_line
            .set((event.target_unchecked_into::<Element>().scroll_top() / ROW_HEIGHT) as usize);
    };
    let sizes = format!(
        "--row: {ROW_HEIGHT}px; --heading: {HEADING_HEIGHT}px; width: {}px; height: {}px",
        grid.layout.left(props.columns.len()),
        Layout::top(grid.order.len()),
    );
    html! {
        <div class="grid-panel">
            <div class="row grid-tools">
                {props.tools.emit(grid.current())}
                <SearchField
                    query={grid.query.clone()}
                    on_query={handle.on(Controller::search)}
                    on_enter={focus(&grid.field).reform(drop)}
                />
            </div>
            <div ref={scroller} class="grid-scroller" {onscroll}>
                <div class="grid-sheet" style={sizes}>
                    <table
                        id="grid"
                        role="grid"
                        aria-label={&props.label}
                        aria-rowcount={(grid.order.len() + 1).to_string()}
                    >
                        <thead>{headings(&grid, &handle)}</thead>
                        <tbody onmousedown={on_press(&grid, &handle)} onmouseover={on_drag(&handle)}>
                            <tr aria-hidden="true" style={format!("height: {}px", lines.start as i32 * ROW_HEIGHT)} />
                            {for lines.map(|line| row(&grid, line))}
                        </tbody>
                    </table>
                    {field(&grid, &handle)}
                </div>
            </div>
            {status(&grid)}
            {props.below.as_ref().zip(grid.current()).map(|(below, place)| below.emit(place))}
        </div>
    }
}

fn focus(field: &NodeRef) -> Callback<()> {
    let field = field.clone();
    Callback::from(move |()| {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        field.cast::<HtmlElement>().map(|field| field.focus_with_options(&options));
    })
}

fn headings(grid: &Controller, handle: &Handle) -> Html {
    let heading = |(index, column): (usize, &Column)| {
        let sort = grid.sort.filter(|sort| sort.column == index);
        let is_current = index == grid.selection.cursor.column;
        html! {
            <th
                scope="col"
                class={classes!(column.is_unused.then_some("unused"), is_current.then_some("current"))}
                style={format!("width: {}px", grid.layout.widths[index])}
                aria-sort={sort.map(|it| if it.is_descending { "descending" } else { "ascending" })}
            >
                <button
                    title={format!("Sort by {}", column.title)}
                    tabindex={if is_current { "0" } else { "-1" }}
                    onclick={handle.on(move |grid, _| grid.sort_by(index))}
                >
                    <span>{&column.title}</span>
                    if !column.note.is_empty() { <small>{&column.note}</small> }
                </button>
            </th>
        }
    };
    html!(<tr aria-rowindex="1">{for grid.props.columns.iter().enumerate().map(heading)}</tr>)
}

fn row(grid: &Controller, line: usize) -> Html {
    let cell = |(column, heading): (usize, &Column)| {
        let spot = Spot { line, column };
        let place = grid.place(spot)?;
        let Cell { text, number, original } = grid.props.cell_at(place);
        let is_cursor = spot == grid.selection.cursor;
        let class = classes!(
            number.map(|_| "number"),
            original.map(|_| "tweaked"),
            heading.is_unused.then_some("unused"),
        );
        Some(html! {
            <@{if column == 0 { "th" } else { "td" }}
                id={is_cursor.then_some("grid-cursor")}
                role={if column == 0 { "rowheader" } else { "gridcell" }}
                {class}
                data-spot={format!("{line} {column}")}
                aria-selected={grid.selection.contains(spot).then_some("true")}
            >
                if column == 0 { <ChoiceName choice={grid.props.rows[place.row].clone()} /> } else { {text} }
            </@>
        })
    };
    html! {
        <tr key={line} aria-rowindex={(line + 2).to_string()}>
            {for grid.props.columns.iter().enumerate().filter_map(cell)}
        </tr>
    }
}

fn spot_under(event: &MouseEvent) -> Option<Spot> {
    let cell = event.target_dyn_into::<Element>()?.closest("[data-spot]").ok()??;
    let spot = cell.get_attribute("data-spot")?;
    let (line, column) = spot.split_once(' ')?;
    Some(Spot { line: line.parse().ok()?, column: column.parse().ok()? })
}

/// A tap counts as a press only if it does not scroll. A press on the current cell opens it
/// to be typed over, which brings up a phone's keyboard.
fn on_press(grid: &Controller, handle: &Handle) -> Callback<MouseEvent> {
    let field = grid.field.clone();
    let focus = focus(&field);
    let press =
        handle.on(|grid, (event, had_focus): (MouseEvent, bool)| match spot_under(&event) {
            Some(spot) if had_focus && spot == grid.selection.cursor => grid.start_replacing(),
            Some(spot) => grid.go_to(spot, event.shift_key()),
            None => {}
        });
    Callback::from(move |event: MouseEvent| {
        event.prevent_default();
        let had_focus = gloo::utils::document().active_element() == field.cast();
        focus.emit(());
        press.emit((event, had_focus));
    })
}

fn on_drag(handle: &Handle) -> Callback<MouseEvent> {
    let extend = handle.on(|grid, spot| {
        if grid.mode == Mode::Moving {
            grid.selection.corner = spot;
        }
    });
    Callback::from(move |event: MouseEvent| {
        spot_under(&event).filter(|_| event.buttons() == 1).inspect(|spot| extend.emit(*spot));
    })
}

fn field(grid: &Controller, handle: &Handle) -> Html {
    let Some(place) = grid.current() else { return Html::default() };
    let column = &grid.props.columns[place.column];
    let is_typing = grid.mode != Mode::Moving;
    let onkeydown = handle.on(|grid, event: KeyboardEvent| {
        if grid.press(&event) {
            event.prevent_default();
        }
    });
    let onpaste = handle.on(|grid, event: Event| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let text = data.and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if !text.is_empty() && (grid.mode == Mode::Moving || text.trim_end().contains(['\t', '\n']))
        {
            event.prevent_default();
            grid.paste(&text);
        }
    });
    let on_copy = |cuts: bool| {
        handle.on(move |grid, event: Event| {
            let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
            if let Some(data) = data.filter(|_| grid.mode == Mode::Moving) {
                event.prevent_default();
                if data.set_data("text/plain", &grid.copy()).is_ok() && cuts {
                    grid.paste("");
                }
            }
        })
    };
    let style = format!(
        "top: {}px; left: {}px; width: {}px",
        Layout::top(grid.selection.cursor.line),
        grid.layout.left(place.column),
        grid.layout.widths[place.column],
    );
    html! {
        <div class={classes!("grid-field", is_typing.then_some("typing"))} {style}>
            <input
                ref={&grid.field}
                type="text"
                aria-label={format!("{}, {}", grid.props.rows[place.row].name, column.title)}
                aria-controls="grid"
                aria-invalid={grid.refusal.as_ref().map(|_| "true")}
                data-typed={is_typing.then_some("")}
                inputmode={if is_typing { "text" } else { "none" }}
                list={(is_typing && !column.choices.is_empty()).then_some("grid-choices")}
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                oninput={handle.on(|grid, _| grid.start_replacing())}
                onmousedown={handle.on(|grid, _| grid.mode = Mode::Editing)}
                onblur={handle.on(|grid, _| _ = grid.commit())}
                oncopy={on_copy(false)}
                oncut={on_copy(true)}
                {onkeydown}
                {onpaste}
            />
            if is_typing {
                <datalist id="grid-choices">
                    for choice in &column.choices { <option value={choice.clone()} /> }
                </datalist>
            }
        </div>
    }
}

/// Why an edit was refused, or else the way back from a tweak, or the whole of a long text.
fn status(grid: &Controller) -> Html {
    let all = grid.props.rows.len();
    let count = match grid.order.len() {
        shown if shown == all => counted(all, "row", "rows"),
        shown => format!("{} of {}", grouped(shown), counted(all, "row", "rows")),
    };
    let about = |place| {
        let Cell { text, original, .. } = grid.props.cell_at(place);
        let title = &grid.props.columns[place.column].title;
        html! {
            <p>
                {title}{": "}<b>{if text.is_empty() { "empty" } else { &text }}</b>
                if let Some(original) = original {
                    {", tweaked from "}{original}{" · "}
                    <button class="link" onclick={grid.props.on_restore.reform(move |_| place)}>
                        {"Reset the cell"}
                    </button>
                }
            </p>
        }
    };
    html! {
        <div class="grid-status">
            if grid.refusal.is_some() {
                {alert(grid.refusal.as_ref())}
            } else if let Some(place) = grid.current() {
                {about(place)}
            } else if all > 0 {
                {Choice::none_match(&grid.query, grid.props.rows.iter())}
            }
            <span class="note">{count}</span>
        </div>
    }
}
