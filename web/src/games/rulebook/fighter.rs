//! The selected fighter's panel: who it is and what it carries.

use hitsplat_engine::edit::missing;
use hitsplat_rulebook::edit::update;
use hitsplat_rulebook::setup::{Fighter, Setup};
use yew::prelude::*;

use crate::games::PieceProps;
use crate::games::pickers::SlotPickers;
use crate::panels::Numbers;
use crate::state::{EditorContext, Reply, use_editor_context};
use crate::ui::hooks::sets;
use crate::ui::{Labelled, NameDialog, Section, Select, TextField, unless_blank};

#[component]
pub fn Editor(PieceProps { piece }: &PieceProps) -> Html {
    let context = use_editor_context();
    let setup: Setup = context.scenario.read_setup().unwrap_or_default();
    let Some(fighter) = setup.fighters.iter().find(|it| it.id.to_string() == **piece) else {
        return Html::default();
    };
    let name = context.subjects.iter().find(|it| it.table.describes_units() && it.item == **piece);
    let name = name.map(|subject| subject.name.clone()).unwrap_or_default();
    let unit = AttrValue::from(piece.clone());
    html! {
        <>
            <Section title="Fighter">
                <SlotPickers unit={&unit} />
                <SidePicker fighter={fighter.id} side={fighter.side.to_lowercase()} />
                <Labelled label="Name">
                    <TextField
                        label="Fighter’s name"
                        value={name}
                        on_commit={on_fighter(&context, fighter.id, |it, name| it.name = unless_blank(name))}
                    />
                </Labelled>
            </Section>
            <Section title="Numbers"><Numbers {unit} /></Section>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SideProps {
    fighter: u32,
    side: String,
}

#[component]
fn SidePicker(SideProps { fighter, side }: &SideProps) -> Html {
    let context = use_editor_context();
    let is_naming = use_state(|| false);
    let sides = context.state().workspace.fight.start.sides().to_vec();
    let names = sides.iter().map(|side| AttrValue::from(side.name.clone()));
    let options: Vec<_> = names.chain(["A new side…".into()]).collect();
    let chosen = sides.iter().position(|other| other.id == *side).unwrap_or(0);
    let join = |fighter: &mut Fighter, side| fighter.side = side;
    let on_choose = {
        let join: Callback<String> = on_fighter(&context, *fighter, join);
        let is_naming = is_naming.setter();
        move |index: usize| match sides.get(index) {
            Some(side) => join.emit(side.id.clone()),
            None => is_naming.set(true),
        }
    };
    html! {
        <Labelled label="Side">
            <Select label="Side" {options} {chosen} {on_choose} />
            if *is_naming {
                <NameDialog
                    title="Name the new side"
                    verb="Join"
                    suggestion=""
                    on_name={on_fighter(&context, *fighter, join)}
                    on_close={sets(&is_naming, false)}
                />
            }
        </Labelled>
    }
}

fn on_fighter<E, R: Reply>(
    context: &EditorContext,
    id: u32,
    change: impl Fn(&mut Fighter, E) + 'static,
) -> Callback<E, R> {
    context.on_edit(move |scenario, event| {
        update(scenario, |setup| {
            change(setup.fighters.iter_mut().find(|it| it.id == id).ok_or_else(missing)?, event);
            Ok(())
        })
    })
}
