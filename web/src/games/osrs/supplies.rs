//! What a player in today's era does by itself: when it uses special attacks, and when it eats.

use hitsplat_osrs::catalogue::Era;
use hitsplat_osrs::editor::{Place, SpecialUse};
use hitsplat_osrs::fields;
use hitsplat_osrs::setup::Setup;
use yew::prelude::*;

use crate::games::PieceProps;
use crate::games::pickers::slot_picker;
use crate::panels::knob_control;
use crate::state::{EditorContext, use_editor_context};
use crate::ui::{Labelled, Section, Select};

#[component]
pub fn Supplies(PieceProps { piece }: &PieceProps) -> Html {
    let context = use_editor_context();
    let Ok(mut setup) = context.inputs.setup::<Setup>() else { return Html::default() };
    let Ok(player) = setup.player(piece) else { return Html::default() };
    let slots = context.scenario.game.editor.slots(&context.scenario, piece);
    let picker = |wanted| {
        let index = Place::all(Era::Today).position(|place| place == wanted)?;
        slot_picker(&context, piece, index, slots.get(index)?.clone())
    };
    let special_use = SpecialUse::of(player);
    let unit = piece.clone();
    let plan = context
        .on_edit(move |scenario, index: usize| SpecialUse::ALL[index].apply(scenario, &unit));
    let ours = html!({ "the sandbox’s timing" });
    html! {
        <>
            <Section title="Special attacks" note={ours.clone()}>
                <Labelled label="Uses them">
                    <Select
                        label="Uses special attacks"
                        options={SpecialUse::ALL.map(|it| AttrValue::from(it.label())).to_vec()}
                        chosen={special_use as usize}
                        on_choose={plan}
                    />
                </Labelled>
                if special_use != SpecialUse::WhenOrdered {
                    {picker(Place::SpecialWeapon)}
                    {knobs(&context, piece, fields::SPECIAL)}
                    <p class="hint">{"With no special weapon, it uses the one in its hand."}</p>
                }
            </Section>
            <Section title="Food" note={ours}>
                for (kind, group) in fields::FOOD.into_iter().enumerate().take(player.food.len() + 1) {
                    {picker(Place::Food(kind))}
                    {knobs(&context, piece, group)}
                }
            </Section>
            <Section title="Circumstances">{knobs(&context, piece, fields::OPTIONS)}</Section>
        </>
    }
}

/// One group of the unit's own values.
fn knobs(context: &EditorContext, unit: &str, group: &str) -> Html {
    let own = context.subjects.iter().filter(|it| it.table.describes_units() && it.item == unit);
    let knobs = own.flat_map(|subject| subject.knobs(&context.scenario));
    let knobs = knobs.filter(|knob| knob.field.group == group && knob.is_present());
    html!(<div>{for knobs.map(|knob| knob_control(context, &knob))}</div>)
}
