//! What a study does not play. The user's own items are on show, and the rest a click away.

use hitsplat_engine::present::words::grouped;
use hitsplat_lab::LeftOut;
use yew::prelude::*;

use crate::lab::export::table_button;
use crate::ui::{Section, plain_table, scrolling};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub all: Vec<LeftOut>,
}

#[component]
pub fn LeftOutList(Props { all }: &Props) -> Html {
    let (own, others): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.is_custom);
    let exported = all.clone();
    let summary = match own.is_empty() {
        true => format!("Show all {}, with the reasons", grouped(others.len())),
        false => format!("Show the other {}", grouped(others.len())),
    };
    html! {
        if !all.is_empty() {
            <Section title="Left out" class="wide reasons" note={table_button("left out", move || LeftOut::rows(&exported))}>
                if !own.is_empty() { {table("Your items that are left out", &own)} }
                if !others.is_empty() {
                    <details>
                        <summary>{summary}</summary>
                        {table("Others that are left out", &others)}
                    </details>
                }
            </Section>
        }
    }
}

fn table(label: &'static str, entries: &[&LeftOut]) -> Html {
    let row = |it: &&LeftOut| html!(<tr><th scope="row">{&it.name}</th><td>{&it.reason}</td></tr>);
    scrolling(label, "tight long", plain_table(&["Name", "Why"], entries.iter().map(row)))
}
