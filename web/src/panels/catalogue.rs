//! Every item of the game, to search, tweak and clone.

use hitsplat_engine::values::{Rows, Table};
use yew::prelude::*;

use super::{Knobs, SubjectCard};
use crate::exchange::Spreadsheet;
use crate::games;
use crate::state::use_editor_context;
use crate::ui::hooks::stores;
use crate::ui::{Choice, SearchField, Section, Select, use_paging};

const PAGE: usize = 12;

#[component]
pub fn Catalogue() -> Html {
    let context = use_editor_context();
    let chosen = use_state(|| 0);
    let tables: Vec<_> = context.scenario.catalogue.item_tables().collect();
    let table = tables[*chosen];
    html! {
        <Section title="Catalogue" class="stack">
            <Select
                label="Table"
                options={tables.iter().map(|table| table.title.clone().into()).collect::<Vec<_>>()}
                chosen={*chosen}
                on_choose={stores(&chosen)}
            />
            <Spreadsheet table={table.clone()} />
            if table.rows == Rows::Settings {
                <Knobs key={&*table.name} subject={context.subject(table, "")} />
            } else {
                <Items key={&*table.name} table={table.clone()} />
            }
        </Section>
    }
}

#[derive(PartialEq, Properties)]
struct ItemsProps {
    table: Table,
}

/// The user's own items come first, then those in the fight.
#[component]
fn Items(ItemsProps { table }: &ItemsProps) -> Html {
    let context = use_editor_context();
    let query = use_state(String::new);
    let paging = use_paging(PAGE);
    // Not on every tweak, which would read the whole table while a slider moves.
    let all = use_memo((context.document.clone(), context.scenario.custom.len()), |_| {
        let mut all = games::choices(&context.inputs, table);
        all.sort_by_cached_key(|it| {
            (!it.custom, context.subject(table, &it.id).carriers.is_empty())
        });
        all
    });
    let found = Choice::search(&query, &all, |choice| choice);
    html! {
        <>
            <SearchField query={(*query).clone()} on_query={stores(&query)} />
            <div>
                for choice in found.iter().take(paging.shown()) {
                    <SubjectCard
                        key={&*choice.id}
                        subject={context.subject(table, &choice.id)}
                        detail={games::detail(&context.inputs, table, &choice.id)}
                        open={choice.custom}
                    />
                }
            </div>
            {paging.more(found.len())}
            if found.is_empty() {
                {Choice::none_match(&query, all.iter())}
            }
        </>
    }
}
