use std::rc::Rc;

use hitsplat_engine::present::words::some_of;
use hitsplat_engine::values::{Rows, Subject};
use yew::prelude::*;

use crate::download::lazy_module;
use crate::state::{Action, use_editor_context, use_store};
use crate::ui::NameDialog;
use crate::ui::hooks::sets;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    pub unit: Option<AttrValue>,
    pub on_cloned: Option<Callback<String>>,
}

/// Says whom the sliders touch, and offers a clone for one unit, one side or nobody yet.
#[component]
pub fn UsedBy(Props { subject, unit, on_cloned }: &Props) -> Html {
    let context = use_editor_context();
    let cloning_for = use_state(|| None::<Vec<Rc<str>>>);
    let Subject { table, item, carriers, .. } = subject.clone();
    let owner = carriers.iter().find(|who| Some(&*who.id) == unit.as_deref());
    let allies = carriers.iter().filter(|who| owner.is_some_and(|owner| owner.side == who.side));
    let allies: Vec<_> = allies.map(|who| who.id.clone()).collect();
    let offer = |label: String, units: Vec<Rc<str>>| {
        let onclick = sets(&cloning_for, Some(units));
        html!(<button class="link" {onclick}>{label}</button>)
    };
    let is_custom = context.scenario.item(&table, &item).custom;
    html! {
        <div class="audience">
            if !table.describes_units() { <p>{used_by(subject)}</p> }
            if table.rows == Rows::Items {
                if let Some(owner) = owner {
                    {offer(format!("Clone for {}", owner.name), vec![owner.id.clone()])}
                } else {
                    {offer("Clone".into(), Vec::new())}
                }
                if allies.len() > 1 { { offer("Clone for its side".into(), allies) } }
            }
            if is_custom && unit.is_none() && on_cloned.is_none() {
                <button
                    class="link"
                    onclick={context.on_edit(move |it, _| it.delete_item(&table, &item))}
                >
                    {"Delete"}
                </button>
            }
            if let Some(units) = &*cloning_for {
                <CloneDialog
                    subject={subject.clone()}
                    units={units.clone()}
                    on_cloned={on_cloned.clone().unwrap_or_default()}
                    on_close={sets(&cloning_for, None)}
                />
            }
        </div>
    }
}

pub fn used_by(subject: &Subject) -> String {
    match &subject.carriers[..] {
        [] if subject.table.rows == Rows::Settings => "A change here affects everyone.".into(),
        [] => "Nobody on the map has it.".into(),
        carriers => {
            format!("A change here affects {}.", some_of(carriers.iter().map(|who| &*who.name)))
        }
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct DialogProps {
    pub subject: Subject,
    /// They get the clone in place of the original.
    #[prop_or_default]
    pub units: Vec<Rc<str>>,
    /// Told the clone's name.
    #[prop_or_default]
    pub on_cloned: Callback<String>,
    pub on_close: Callback<()>,
}

lazy_module!(common_dialogs, "This dialog",
    static NAMING: fn(DialogProps) -> Html = |props| html!(<NameTheClone ..props />));

#[component]
pub fn CloneDialog(props: &DialogProps) -> Html {
    let props = props.clone();
    NAMING.dialog(props.on_close.clone(), move |draw, _| draw(props.clone()))
}

#[component]
fn NameTheClone(DialogProps { subject, units, on_cloned, on_close }: &DialogProps) -> Html {
    let table = subject.table.clone();
    let item = subject.item.clone();
    let units = units.clone();
    let on_cloned = on_cloned.clone();
    let on_name = use_store().callback(move |store, name: String| {
        // Making the clone and putting it to use are undone as one.
        store.dispatch(Action::Press);
        let cloned = store.try_edit(|scenario| {
            scenario.check_new_name(&table, &name)?;
            scenario.clone_item(&table, &item, &name)?;
            let editor = scenario.game.editor;
            units.iter().try_for_each(|unit| editor.swap(scenario, unit, &table.name, &item, &name))
        });
        let cloned = cloned.map(|()| on_cloned.emit(name));
        store.dispatch(Action::Release);
        cloned
    });
    html! {
        <NameDialog
            title={format!("Name the new {}", subject.table.noun)}
            verb="Create"
            suggestion={format!("{} Mk II", subject.name)}
            {on_name}
            {on_close}
        />
    }
}
