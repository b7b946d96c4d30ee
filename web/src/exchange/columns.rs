//! Which table a spreadsheet is and what its columns hold, for the user to correct.

use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_sheets::{Column, Mapping, Role, Sheet};
use yew::prelude::*;

use crate::ui::{Labelled, Select, table};

pub fn columns(sheet: &Sheet, mapping: &Mapping, on_change: &Callback<Mapping>) -> Html {
    let roles: Rc<[_]> =
        [None].into_iter().chain(Role::all(&mapping.table).into_iter().map(Some)).collect();
    let heading = |role: &Option<Role>| {
        role.as_ref().map_or("Leave out".into(), |it| it.heading(&mapping.table)).into()
    };
    let options: Vec<AttrValue> = roles.iter().map(heading).collect();
    let row = |(place, Column { letter, heading, examples }): (usize, Column)| {
        let chosen = roles.iter().position(|role| *role == mapping.roles[place]).unwrap_or(0);
        let mapping = mapping.clone();
        let roles = roles.clone();
        let on_choose = on_change.reform(move |index: usize| {
            let mut mapping = mapping.clone();
            mapping.assign(place, roles[index].clone());
            mapping
        });
        html! {
            <tr>
                <th scope="row">{&letter}{" "}<b>{heading}</b></th>
                <td class="examples">{examples.join(" · ")}</td>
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
    // Once open it stays so, or it would shut under the pointer as the last column is given a role.
    let needs_help = sheet.has_unread_columns(mapping) || mapping.is_corrected();
    html! {
        <details open={needs_help}>
            <summary>{format!("{known} of {} columns are read", columns.len())}</summary>
            {table("Columns", &["Column", "Begins", "Holds"], columns.into_iter().enumerate().map(row))}
        </details>
    }
}

pub fn choose_table(
    scenario: &Scenario,
    sheet: &Sheet,
    mapping: &Mapping,
    on_change: &Callback<Mapping>,
) -> Html {
    let all: Vec<_> =
        scenario.catalogue.item_tables().map(|table| sheet.mapping(scenario, table)).collect();
    let options: Vec<_> = all.iter().map(|it| it.table.title.clone().into()).collect();
    let chosen = all.iter().position(|it| it.table == mapping.table).unwrap_or(0);
    let on_choose = on_change.reform(move |index: usize| all[index].clone());
    html!(
        <Labelled label="Table">
            <Select label="Table to import" {options} {chosen} {on_choose} />
        </Labelled>
    )
}
