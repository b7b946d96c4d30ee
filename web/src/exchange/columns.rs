//! Which table a spreadsheet is and what its columns hold, for the user to correct.

use std::rc::Rc;

use hitsplat_core::Scenario;
use hitsplat_core::formats::files::sheet::{Column, Mapping, Role, Sheet};
use hitsplat_core::values::Rows;
use yew::prelude::*;

use crate::ui::{Labelled, Select, table};

pub fn columns(
    scenario: &Scenario,
    sheet: &Sheet,
    mapping: &Mapping,
    on_change: &Callback<Mapping>,
) -> Html {
    let roles: Rc<[_]> =
        [None].into_iter().chain(Role::all(mapping.table).into_iter().map(Some)).collect();
    let heading = |role: &Option<Role>| {
        role.map_or("Leave out".into(), |it| it.heading(mapping.table)).into()
    };
    let options: Vec<AttrValue> = roles.iter().map(heading).collect();
    let row = |(place, Column { letter, heading, examples }): (usize, Column)| {
        let chosen = roles.iter().position(|role| *role == mapping.roles[place]).unwrap_or(0);
        let (mapping, roles) = (mapping.clone(), roles.clone());
        let on_choose = on_change.reform(move |index: usize| {
            let mut mapping = mapping.clone();
            mapping.assign(place, roles[index]);
            mapping
        });
        html! {
            <tr>
                <th scope="row">{&letter}{" "}<b>{heading}</b></th>
                <td>{examples.join(" · ")}</td>
                <td>
                    <Select
                        label={format!("Column {letter}")}
                        options={options.clone()}
                        {chosen}
                        {on_choose}
                    />
                </td>
            </tr>
        }
    };
    let known = mapping.roles.iter().flatten().count();
    let columns = sheet.columns(mapping);
    let needs_help = columns
        .iter()
        .zip(&mapping.roles)
        .any(|(it, role)| role.is_none() && !it.examples.is_empty());
    html! {
        <>
            {choose_table(scenario, sheet, mapping, on_change)}
            if mapping.table.rows == Rows::Items { { choose_base(scenario, mapping, on_change) } }
            <details open={needs_help}>
                <summary>{format!("{known} of {} columns are read", columns.len())}</summary>
                {table("Columns", &["Column", "Begins", "Holds"], columns.into_iter().enumerate().map(row))}
            </details>
        </>
    }
}

fn choose_table(
    scenario: &Scenario,
    sheet: &Sheet,
    mapping: &Mapping,
    on_change: &Callback<Mapping>,
) -> Html {
    let all: Vec<_> =
        scenario.game.catalogue_tables().map(|table| sheet.mapping(scenario, table)).collect();
    let options: Vec<_> = all.iter().map(|it| it.table.title.into()).collect();
    let chosen = all.iter().position(|it| it.table == mapping.table).unwrap_or(0);
    let on_choose = on_change.reform(move |index: usize| all[index].clone());
    html!(
        <Labelled label="Table">
            <Select label="Table to import" {options} {chosen} {on_choose} />
        </Labelled>
    )
}

fn choose_base(scenario: &Scenario, mapping: &Mapping, on_change: &Callback<Mapping>) -> Html {
    let mut items = scenario.items(mapping.table);
    items.retain(|item| !item.custom);
    let names = items.iter().map(|item| item.name.clone().into());
    let options: Vec<_> = ["The most alike".into()].into_iter().chain(names).collect();
    let chosen = items
        .iter()
        .position(|item| Some(&item.id) == mapping.base.as_ref())
        .map_or(0, |it| it + 1);
    let mapping = mapping.clone();
    let on_choose = on_change.reform(move |index: usize| {
        let mut mapping = mapping.clone();
        mapping.base = index.checked_sub(1).map(|place| items[place].id.clone());
        mapping
    });
    let label = "New rows copy";
    html!(<Labelled {label}><Select {label} {options} {chosen} {on_choose} /></Labelled>)
}
