//! What a player holds and wears. The fight and the calculator share these controls.

use hitsplat_engine::Scenario;
use hitsplat_engine::problem::Result;
use hitsplat_ultima::combat::{Quality, Slot};
use hitsplat_ultima::setup::Player;
use yew::prelude::*;

use crate::games::pickers::SlotPicker;
use crate::state::EditorContext;
use crate::ui::{Labelled, Select};

const QUALITIES: [Quality; 3] = [Quality::Low, Quality::Regular, Quality::Exceptional];

/// `keep` writes the changed player back to where it came from.
pub fn gear(
    context: &EditorContext,
    player: &Player,
    keep: impl Fn(&mut Scenario, Player) -> Result<()> + Clone + 'static,
) -> Html {
    let picker = |(place, slot): (Slot, _)| {
        let inputs = context.inputs.clone();
        let wearer = player.clone();
        let displaces = move |item: String| wearer.displaced_by(&inputs, place, &item);
        let player = player.clone();
        let inputs = context.inputs.clone();
        let keep = keep.clone();
        let on_pick = context.on_edit(move |scenario, item: String| {
            let mut player = player.clone();
            player.equip(&inputs, place, Some(&*item).filter(|it| !it.is_empty()))?;
            keep(scenario, player)
        });
        html!(<SlotPicker table={place.table().clone()} {slot} {on_pick} {displaces} />)
    };
    let quality = |label: &'static str, slots: &'static [Slot]| {
        let chosen = player.quality.get(&slots[0]).copied().unwrap_or_default() as usize;
        let player = player.clone();
        let keep = keep.clone();
        let on_choose = context.on_edit(move |scenario, index: usize| {
            let mut player = player.clone();
            player.quality.extend(slots.iter().map(|slot| (*slot, QUALITIES[index])));
            player.quality.retain(|_, quality| *quality != Quality::Regular);
            keep(scenario, player)
        });
        let options = ["Low", "Regular", "Exceptional"].map(AttrValue::from).to_vec();
        html!(<Labelled {label}><Select {label} {options} {chosen} {on_choose} /></Labelled>)
    };
    let slots = player.slots(&context.inputs);
    html! {
        <div>
            {for Slot::ALL.into_iter().zip(slots).map(picker)}
            {quality("Weapon quality", &Slot::ALL[..1])}
            {quality("Shield quality", &Slot::ALL[1..2])}
            {quality("Armour quality", &Slot::ALL[2..])}
        </div>
    }
}
