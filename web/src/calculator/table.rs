//! A report's tables, with the baseline's figure beside each that has changed.

use hitsplat_engine::report::loadouts::letter;
use hitsplat_engine::report::{Action, Cell, Colour, Column, Layout, Row, Table};
use yew::prelude::*;

use super::Session;
use super::chart::colour;
use crate::keep::files::download_table;
use crate::ui::{scrolling, tone_name};

pub fn table(session: &Session, table: &Table) -> Html {
    let class = match table.layout {
        Layout::Pairs => return pairs(session, &table.rows),
        Layout::Roomy => "",
        Layout::Compact => "tight",
        Layout::Long => "tight long",
        Layout::Grid => "tight squares",
    };
    let content = html! {
        <table>
            <thead>
                <tr>
                    if table.heading.is_empty() { <td /> } else { <th>{&table.heading}</th> }
                    {for table.columns.iter().map(heading)}
                </tr>
            </thead>
            <tbody>{for table.rows.iter().map(|it| row(session, &table.columns, it))}</tbody>
        </table>
    };
    scrolling(table.label.clone(), class, content)
}

pub fn csv_button(name: String, title: &str, table: &Table) -> Html {
    let table = table.clone();
    let save = move |_| download_table(&name, &table.to_rows());
    html!(<button class="link" aria-label={format!("{title} as CSV")} onclick={save}>{"CSV"}</button>)
}

fn heading(column: &Column) -> Html {
    html! {
        <th>
            if let Some(place) = column.loadout {
                <i class={classes!("swatch", colour(Colour::Nth(place)))} />
                <b>{letter(place)}</b>{" "}
            }
            {&column.label}
        </th>
    }
}

fn row(session: &Session, columns: &[Column], row: &Row) -> Html {
    html! {
        <tr class={classes!(row.current.then_some("current"))}>
            <th scope="row">
                {linked(session, &row.label, row.action.as_ref())}
                if let Some(note) = &row.note { <small class="row-note">{note}</small> }
            </th>
            for (column, cell) in columns.iter().zip(&row.cells) {
                <td
                    class={classes!(column.muted.then_some("note"), cell.current.then_some("chosen"))}
                    style={cell.shade.map(|shade| format!("--shade: {shade:.2}"))}
                >
                    {figure(session, cell)}
                </td>
            }
        </tr>
    }
}

fn pairs(session: &Session, rows: &[Row]) -> Html {
    html! {
        <dl class="rows">
            for row in rows {
                <div>
                    <dt>{&row.label}</dt>
                    for cell in &row.cells {
                        <dd class={cell.tone.map(|tone| classes!("toned", tone_name(tone)))}>
                            {figure(session, cell)}
                        </dd>
                    }
                </div>
            }
        </dl>
    }
}

fn figure(session: &Session, cell: &Cell) -> Html {
    html! {
        <>
            {linked(session, &cell.figure.text, cell.action.as_ref())}
            if let Some(baseline) = cell.changed_from() {
                {" "}<small class="was">{"was "}{&baseline.text}</small>
            }
        </>
    }
}

fn linked(session: &Session, text: &str, action: Option<&Action>) -> Html {
    match action {
        Some(action) => {
            html!(<button class="link" onclick={session.on_click(action)}>{text}</button>)
        }
        None => html!({ text }),
    }
}
