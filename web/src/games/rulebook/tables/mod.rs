//! The Tables panel: the designer's own tables in a grid, where an edit changes the table itself.

mod commands;
mod sheet;

use std::cell::Cell;
use std::rc::Rc;

use hitsplat_rulebook::UNITS;
use hitsplat_rulebook::edit::{add_table, keep_tweaks};
use yew::prelude::*;

use crate::panels::SubjectCard;
use crate::state::use_editor_context;
use crate::ui::grid::{Entry, Grid, Place};
use crate::ui::{Section, Segments};
use commands::{Commands, NewTable};
use sheet::Shown;

thread_local! {
    /// It outlives the panel, as people go to and fro between a table and the rules.
    static CHOSEN: Cell<usize> = const { Cell::new(0) };
}

#[component]
pub fn Tables() -> Html {
    let context = use_editor_context();
    let redraw = use_force_update();
    let on_choose = Callback::from(move |index| {
        CHOSEN.set(index);
        redraw.force_update();
    });
    let shown = use_memo((context.scenario.clone(), CHOSEN.get()), |(scenario, chosen)| {
        Shown::of(scenario, *chosen).map(Rc::new)
    });
    let Some(shown) = &*shown else {
        let start = context.on_edit(|scenario, _| add_table(scenario, UNITS));
        return html! {
            <Section title="Tables">
                <p class="hint">{"There are none yet. A game starts with the table of its units."}</p>
                <button class="add" onclick={start}>{"Add the table “units”"}</button>
            </Section>
        };
    };
    let names: Vec<AttrValue> = shown.table_names.iter().cloned().map(Into::into).collect();
    let count = names.len();
    html! {
        <section class="section" aria-label="Tables">
            <div class="table-tabs">
                <Segments label="Table" options={names} chosen={shown.index} on_choose={&on_choose} />
                <NewTable on_added={on_choose.reform(move |()| count)} />
            </div>
            <Table key={format!("{} {}", context.document, shown.index)} shown={shown.clone()} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    shown: Rc<Shown>,
}

#[component]
fn Table(TableProps { shown }: &TableProps) -> Html {
    let context = use_editor_context();
    let cell = {
        let shown = shown.clone();
        move |place| shown.cell(place)
    };
    let on_edit = {
        let shown = shown.clone();
        context.callback(move |store, entries: Vec<Entry>| {
            store.edit_tables(|scenario| shown.enter(scenario, &entries))
        })
    };
    let on_restore = {
        let shown = shown.clone();
        context.on_edit(move |scenario, place| shown.restore(scenario, place))
    };
    let tools = {
        let shown = shown.clone();
        move |place| html!(<Commands shown={shown.clone()} {place} />)
    };
    let sliders = {
        let shown = shown.clone();
        let context = context.clone();
        Callback::from(move |place: Place| {
            let item = &shown.rows[place.row].id;
            let table = shown.described().filter(|table| !table.fields.is_empty());
            html!(if let Some(table) = table {
                <SubjectCard key={item.clone()} subject={context.subject(table, item)} open=true />
            })
        })
    };
    html! {
        <>
            <Grid
                label={shown.sheet.name.clone()}
                columns={shown.columns.clone()}
                rows={shown.rows.clone()}
                can_grow=true
                below={sliders}
                {cell}
                {on_edit}
                {on_restore}
                {tools}
            />
            if shown.has_tweaks {
                <p class="hint keep-tweaks">
                    {"A slider makes a tweak, to try against the table’s own figure. "}
                    <button class="link" onclick={context.on_edit(|scenario, _| keep_tweaks(scenario))}>
                        {"Write all tweaks into the tables"}
                    </button>
                </p>
            }
        </>
    }
}
