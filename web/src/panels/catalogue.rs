//! Every item of the game in a grid, where an edit is a tweak.

use std::rc::Rc;

use hitsplat_engine::problem::{Result, ensure};
use hitsplat_engine::values::{Absent, Field, Kind, Rows, Table};
use hitsplat_engine::{Problem, Scenario};
use serde_json::Value;
use yew::prelude::*;

use super::{Knobs, SubjectCard};
use crate::exchange::Spreadsheet;
use crate::games;
use crate::state::use_editor_context;
use crate::ui::grid::{Cell, Column, Entry, Grid, Place};
use crate::ui::hooks::stores;
use crate::ui::{Choice, Select};

#[component]
pub fn Catalogue() -> Html {
    let context = use_editor_context();
    let chosen = use_state(|| 0);
    let tables: Vec<_> = context.scenario.catalogue.item_tables().collect();
    let table = tables[(*chosen).min(tables.len() - 1)];
    let tools = html! {
        <>
            <Select
                label="Table"
                options={tables.iter().map(|table| table.title.clone().into()).collect::<Vec<_>>()}
                chosen={*chosen}
                on_choose={stores(&chosen)}
            />
            <Spreadsheet table={table.clone()} />
        </>
    };
    html! {
        <section class="section" aria-label="Catalogue">
            if table.rows == Rows::Settings {
                <div class="row grid-tools">{tools}</div>
                <Knobs subject={context.subject(table, "")} />
            } else {
                <Items key={format!("{} {}", context.document, table.name)} table={table.clone()} {tools} />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ItemsProps {
    table: Table,
    tools: Html,
}

#[component]
fn Items(ItemsProps { table, tools }: &ItemsProps) -> Html {
    let context = use_editor_context();
    // Not on every tweak, which would read the whole table while a slider moves.
    let sheet =
        use_memo((context.scenario.catalogue.clone(), context.scenario.custom.clone()), |_| {
            let mut rows = games::choices(&context.inputs, table);
            rows.sort_by_cached_key(|it| {
                (!it.custom, context.subject(table, &it.id).carriers.is_empty())
            });
            Sheet::new(table.clone(), rows)
        });
    let cell = {
        let sheet = sheet.clone();
        let scenario = context.scenario.clone();
        move |place| sheet.cell(&scenario, place).unwrap_or_default()
    };
    let on_edit = {
        let sheet = sheet.clone();
        context.on_edit(move |scenario, entries: Vec<Entry>| {
            entries.iter().try_for_each(|entry| sheet.enter(scenario, entry, entries.len() > 1))
        })
    };
    let on_restore = {
        let sheet = sheet.clone();
        context.on_edit(move |scenario, place| scenario.reset(&sheet.path(place)))
    };
    let card = {
        let sheet = sheet.clone();
        Callback::from(move |place: Place| {
            let item = &sheet.rows[place.row].id;
            html!(<SubjectCard key={item.clone()} subject={context.subject(&sheet.table, item)} open=true />)
        })
    };
    let tools = tools.clone();
    html! {
        <Grid
            label={table.title.to_string()}
            columns={sheet.columns.clone()}
            rows={sheet.rows.clone()}
            tools={move |_| tools.clone()}
            below={card}
            {cell}
            {on_edit}
            {on_restore}
        />
    }
}

/// A table as the grid has it. The user's own items come first, then those in the fight.
struct Sheet {
    table: Table,
    rows: Rc<[Choice]>,
    columns: Rc<[Column]>,
    /// One for each column after the names. Those that decide fights come first.
    fields: Vec<Field>,
}

impl Sheet {
    fn new(table: Table, rows: Vec<Choice>) -> Self {
        let (minor, major): (Vec<_>, Vec<_>) =
            table.fields.iter().cloned().partition(|it| it.minor);
        let fields = [major, minor].concat();
        let names = Column { title: "Name".into(), is_read_only: true, ..Column::default() };
        let columns = [names].into_iter().chain(fields.iter().map(column)).collect();
        Self { table, rows: rows.into(), columns, fields }
    }

    fn path(&self, Place { row, column }: Place) -> String {
        self.table.path(&self.rows[row].id, &self.fields[column - 1].key)
    }

    fn cell(&self, scenario: &Scenario, place: Place) -> Option<Cell> {
        let knob = scenario.knob(&self.path(place)).ok()?;
        Some(Cell {
            text: if knob.is_present() { knob.field.show(&knob.value) } else { String::new() },
            number: knob.value.as_f64(),
            original: knob.is_tweaked().then(|| knob.field.show(&knob.game_value)),
        })
    }

    fn enter(&self, scenario: &mut Scenario, entry: &Entry, is_one_of_many: bool) -> Result<()> {
        let name = &self.rows[entry.place.row].name;
        self.tweak(scenario, entry).map_err(|problem| match is_one_of_many {
            true => Problem::new(format!("{name}: {}", problem.cause)),
            false => problem,
        })
    }

    /// A value that an item cannot do without goes back to the game's when its cell is emptied.
    fn tweak(&self, scenario: &mut Scenario, Entry { place, text }: &Entry) -> Result<()> {
        let knob = scenario.knob(&self.path(*place))?;
        let is_optional = matches!(knob.field.absent, Absent::Optional(_));
        let label = &knob.field.label;
        ensure!(
            knob.is_present() || is_optional,
            "",
            "{label} does not apply to this {}.",
            self.table.noun
        );
        let value = match text.trim() {
            "" if is_optional => Value::Null,
            "" => knob.game_value,
            text => knob.field.parse(text)?,
        };
        scenario.game.editor.set(scenario, &knob.path, value)
    }
}

fn column(field: &Field) -> Column {
    let choices = match &field.kind {
        Kind::Choice(choices) => choices.iter().map(|(_, label)| label.to_string()).collect(),
        Kind::Switch => [true, false].map(|on| field.show(&on.into())).into(),
        Kind::Integer { .. } | Kind::Decimal { .. } => Vec::new(),
    };
    Column { title: field.label.to_string(), note: field.unit.into(), choices, ..Column::default() }
}
