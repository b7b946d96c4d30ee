//! Adding, renaming and deleting rows, columns and tables.

use std::rc::Rc;

use hitsplat_engine::problem::Result;
use hitsplat_engine::{Problem, Scenario};
use hitsplat_rulebook::{UNITS, edit, name_in_rules};
use yew::prelude::*;

use super::Shown;
use crate::games::rulebook::start::Exchange;
use crate::state::{Notice, Store, use_store};
use crate::ui::grid::Place;
use crate::ui::hooks::sets;
use crate::ui::{Menu, NameDialog};

#[derive(Clone, PartialEq)]
enum Part {
    Table,
    Row(String),
    Column(String),
}

/// What a name is being asked for.
#[derive(Clone, PartialEq)]
enum Naming {
    NewColumn,
    CopyOfRow(String),
    Rename(Part),
}

impl Naming {
    fn apply(&self, scenario: &mut Scenario, table: &str, name: &str) -> Result<()> {
        match self {
            Self::NewColumn => edit::add_column(scenario, table, name),
            Self::CopyOfRow(row) => edit::add_row(scenario, table, name, Some(row)),
            Self::Rename(Part::Table) => edit::rename_table(scenario, table, name),
            Self::Rename(Part::Row(row)) => edit::rename_row(scenario, table, row, name),
            Self::Rename(Part::Column(column)) => {
                edit::rename_column(scenario, table, column, name)
            }
        }
    }
}

impl Part {
    fn noun(&self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Row(_) => "row",
            Self::Column(_) => "column",
        }
    }

    fn name<'a>(&'a self, table: &'a str) -> &'a str {
        match self {
            Self::Table => table,
            Self::Row(name) | Self::Column(name) => name,
        }
    }

    fn delete(&self, store: &Store, table: &str) {
        let deleted = store.edit_tables(|scenario| match self {
            Self::Table => edit::delete_table(scenario, table),
            Self::Row(row) => edit::delete_row(scenario, table, row),
            Self::Column(column) => edit::delete_column(scenario, table, column),
        });
        let what = format!("The {} “{}”", self.noun(), self.name(table));
        store.notify(match deleted {
            Ok(()) => Notice::news(format!("{what} is deleted. Undo brings it back.")),
            Err(problem) => {
                Notice::error(format!("{what} is still needed. {}", without_it(&problem)))
            }
        });
    }
}

fn without_it(problem: &Problem) -> String {
    match problem.line {
        Some(line) => format!("Line {line} of the rules uses it."),
        None => problem.cause.clone(),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Rc<Shown>,
    /// The current cell.
    pub place: Option<Place>,
}

#[component]
pub fn Commands(Props { shown, place }: &Props) -> Html {
    let store = use_store();
    let naming = use_state(|| None);
    let table = &shown.sheet.name;
    let row = place.map(|place| shown.rows[place.row].id.clone());
    let column = place.and_then(|place| shown.sheet.columns.get(place.column.checked_sub(1)?));
    let add_row = {
        let shown = shown.clone();
        store.callback(move |store, _| {
            let name = shown.spare_row_names().next().unwrap_or_default();
            let added = store.edit_tables(|it| edit::add_row(it, &shown.sheet.name, &name, None));
            added.unwrap_or_else(|problem| store.notify(Notice::error(problem.cause)));
        })
    };
    let entries = |part: Part| {
        let what = format!("the {} “{}”", part.noun(), part.name(table));
        let rename = sets(&naming, Some(Naming::Rename(part.clone())));
        let table = table.clone();
        html! {
            <>
                <button onclick={rename}>{format!("Rename {what}…")}</button>
                <button onclick={store.callback(move |store, _| part.delete(store, &table))}>
                    {format!("Delete {what}")}
                </button>
            </>
        }
    };
    html! {
        <>
            <Menu label="Edit">
                if let Some(row) = row {
                    <button onclick={sets(&naming, Some(Naming::CopyOfRow(row.clone())))}>
                        {format!("Copy the row “{row}”…")}
                    </button>
                    {entries(Part::Row(row))}
                }
                if let Some(column) = column { <hr />{entries(Part::Column(column.clone()))} }
                if name_in_rules(table) != UNITS { <hr />{entries(Part::Table)} }
            </Menu>
            <button onclick={add_row}>{"Add row"}</button>
            <button onclick={sets(&naming, Some(Naming::NewColumn))}>{"Add column"}</button>
            <Exchange table={table.clone()} />
            if let Some(asked) = (*naming).clone() {
                {name_dialog(&store, table, asked, sets(&naming, None))}
            }
        </>
    }
}

fn name_dialog(store: &Store, table: &str, naming: Naming, on_close: Callback<()>) -> Html {
    let (title, verb, suggestion) = match &naming {
        Naming::NewColumn => ("Name the new column".into(), "Add", String::new()),
        Naming::CopyOfRow(row) => ("Name the copy".into(), "Add", format!("{row} 2")),
        Naming::Rename(part) => {
            (format!("Rename the {}", part.noun()), "Rename", part.name(table).into())
        }
    };
    let table = table.to_owned();
    let on_name = store.callback(move |store, name: String| {
        store.edit_tables(|scenario| naming.apply(scenario, &table, &name))
    });
    html!(<NameDialog {title} {verb} {suggestion} {on_name} {on_close} />)
}

#[derive(PartialEq, Properties)]
pub struct NewTableProps {
    pub on_added: Callback<()>,
}

#[component]
pub fn NewTable(NewTableProps { on_added }: &NewTableProps) -> Html {
    let is_naming = use_state(|| false);
    let on_added = on_added.clone();
    let on_name = use_store().callback(move |store, name: String| {
        store.edit_tables(|scenario| edit::add_table(scenario, &name)).map(|()| on_added.emit(()))
    });
    html! {
        <>
            <button class="quiet" onclick={sets(&is_naming, true)}>{"Add table"}</button>
            if *is_naming {
                <NameDialog
                    title="Name the new table"
                    verb="Add"
                    suggestion=""
                    {on_name}
                    on_close={sets(&is_naming, false)}
                />
            }
        </>
    }
}
