//! What a spreadsheet leaves for the user to say: what its new rows are, and its decimal mark.

use hitsplat_engine::Scenario;
use hitsplat_engine::values::Notation;
use hitsplat_sheets::{Mapping, Questions};
use yew::prelude::*;

use crate::ui::{Labelled, Select};

pub fn questions(
    scenario: &Scenario,
    questions: &Questions,
    mapping: &Mapping,
    on_change: &Callback<Mapping>,
) -> Html {
    html! {
        <>
            if questions.takes_a_base { {choose_base(scenario, questions, mapping, on_change)} }
            if questions.needs_a_decimal_mark { {choose_decimal_mark(mapping, on_change)} }
        </>
    }
}

fn choose_base(
    scenario: &Scenario,
    questions: &Questions,
    mapping: &Mapping,
    on_change: &Callback<Mapping>,
) -> Html {
    let mut items = scenario.items(&mapping.table);
    items.retain(|item| !item.custom);
    items.sort_by(|one, other| one.name.cmp(&other.name));
    let unchosen = match &questions.suggested_base {
        Some(item) => format!("{} (suggested)", item.name),
        None => "Each as its kind, or as it is now".into(),
    };
    let names = items.iter().map(|item| item.name.clone());
    let options: Vec<_> = [unchosen].into_iter().chain(names).map(AttrValue::from).collect();
    let place = items.iter().position(|item| Some(&item.id) == mapping.base.as_ref());
    let chosen = place.map_or(0, |place| place + 1);
    let mapping = mapping.clone();
    let on_choose = on_change.reform(move |index: usize| {
        let mut mapping = mapping.clone();
        mapping.base = index.checked_sub(1).map(|place| items[place].id.clone());
        mapping
    });
    let label = "New rows copy";
    html!(<Labelled {label}><Select {label} {options} {chosen} {on_choose} /></Labelled>)
}

fn choose_decimal_mark(mapping: &Mapping, on_change: &Callback<Mapping>) -> Html {
    const MARKS: [(Option<Notation>, &str); 3] = [
        (None, "Choose…"),
        (Some(Notation::DecimalPoint), "Point, as in 1,234.5"),
        (Some(Notation::DecimalComma), "Comma, as in 1.234,5"),
    ];
    let options: Vec<_> = MARKS.iter().map(|(_, name)| AttrValue::from(*name)).collect();
    let chosen = MARKS.iter().position(|(notation, _)| *notation == mapping.notation).unwrap_or(0);
    let mapping = mapping.clone();
    let on_choose = on_change.reform(move |index: usize| {
        let mut mapping = mapping.clone();
        mapping.notation = MARKS[index].0;
        mapping
    });
    let label = "Decimal mark";
    html!(<Labelled {label}><Select {label} {options} {chosen} {on_choose} /></Labelled>)
}
