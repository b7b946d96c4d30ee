//! Darker's calculator: its questions.

mod accumulator;
mod diffuser;
mod identical;
mod matrix;
mod sequence;
mod variable;

use hitsplat_darker::calculator::{Answer, MAX_SECONDS, Question, Topic, answer};
use hitsplat_darker::editor::set_underground;
use hitsplat_darker::tables::{AIRCRAFT_TYPES, WEAPONS};
use hitsplat_engine::values::{Field, Table};
use yew::prelude::*;

use crate::games::ItemPicker;
use crate::games::calculator::{self, Sheet, use_answer};
use crate::panels::{CloneDialog, knob_control};
use crate::state::use_editor_context;
use crate::ui::{Section, Segments, Switch, hooks::sets};

type Asked = calculator::Asked<Question>;

const TOPICS: [(Topic, &str); 3] =
    [(Topic::Identical, "Same hit"), (Topic::Sequence, "Sequence"), (Topic::Diffuser, "Diffuser")];

const fn seconds(label: &'static str) -> Field {
    Field::decimal("", label, 0.0, MAX_SECONDS).unit("s").in_steps_of(0.1)
}

#[component]
pub fn Calculator() -> Html {
    let (asked, answer) = match use_answer(answer) {
        Ok(both) => both,
        Err(refusal) => return refusal,
    };
    let (figure, sentence) = answer.verdict();
    let (inputs, results) = match asked.topic {
        Topic::Identical => {
            (identical::inputs(&asked, &answer), identical::results(&asked, &answer))
        }
        Topic::Sequence => (sequence::inputs(&asked, &answer), sequence::results(&asked, &answer)),
        Topic::Diffuser => (diffuser::inputs(&asked), diffuser::results(&asked, &answer)),
    };
    let inputs = html! {
        <>
            <div class="tabs">
                <Segments
                    label="Question"
                    options={TOPICS.map(|topic| topic.1.into()).to_vec()}
                    chosen={asked.topic as usize}
                    on_choose={asked.on_change(|it, index: usize| it.topic = TOPICS[index].0)}
                />
            </div>
            {inputs}
        </>
    };
    html!(<Sheet frame={asked.frame()} {figure} {sentence} basis="exact" {inputs}>{results}</Sheet>)
}

fn weapon_picker(answer: &Answer, label: String, item: &str, on_pick: Callback<String>) -> Html {
    let for_buildings = answer.armoury.weapons.iter().filter(|weapon| weapon.is_for_buildings());
    let left_out: Vec<_> = for_buildings.map(|weapon| weapon.id.clone()).collect();
    let only = Callback::from(move |id: String| !left_out.contains(&id.into()));
    html!(<ItemPicker {label} table={WEAPONS.clone()} item={item.to_owned()} {only} {on_pick} />)
}

fn underground(asked: &Asked, answer: &Answer) -> Html {
    let on_change = asked.context.on_edit(set_underground);
    html!(<div class="control"><Switch label="Underground" on={answer.armoury.underground} {on_change} /></div>)
}

fn knob(asked: &Asked, table: &Table, item: &str, key: &str) -> Html {
    let knob = asked.context.scenario.knob(&table.path(item, key)).ok();
    knob.map(|knob| knob_control(&asked.context, &knob)).unwrap_or_default()
}

fn target(asked: &Asked) -> Html {
    let table = &*AIRCRAFT_TYPES;
    let item = asked.aircraft.clone();
    let on_pick = asked.on_change(|it, aircraft| it.aircraft = aircraft);
    let note = html!(<Cloner table={table.clone()} item={item.clone()} on_cloned={&on_pick} />);
    html! {
        <Section title="Target" {note}>
            <ItemPicker label="Aircraft" table={table.clone()} item={item.clone()} {on_pick} />
            <div>{knob(asked, table, &item, "resistance")}{knob(asked, table, &item, "recovery_shift")}</div>
        </Section>
    }
}

#[derive(PartialEq, Properties)]
struct ClonerProps {
    table: Table,
    item: AttrValue,
    on_cloned: Callback<String>,
}

#[component]
fn Cloner(ClonerProps { table, item, on_cloned }: &ClonerProps) -> Html {
    let context = use_editor_context();
    let is_naming = use_state(|| false);
    html! {
        <>
            <button class="link" onclick={sets(&is_naming, true)}>{"make my own "}{table.noun.clone()}</button>
            if *is_naming {
                <CloneDialog
                    subject={context.subject(table, item)}
                    {on_cloned}
                    on_close={sets(&is_naming, false)}
                />
            }
        </>
    }
}
