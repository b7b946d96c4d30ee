//! What a player holds and wears. The fight and the calculator share these controls.

use hitsplat_engine::Scenario;
use hitsplat_engine::problem::Result;
use hitsplat_ultima::combat::{Quality, Slot};
use hitsplat_ultima::outfit::SUITS;
use hitsplat_ultima::setup::Player;
use yew::prelude::*;

use super::doll::figure;
use crate::games::pickers::SlotPicker;
use crate::state::EditorContext;
use crate::ui::{Labelled, Select, actions};

const QUALITIES: [Quality; 3] = [Quality::Low, Quality::Regular, Quality::Exceptional];

/// Left and right in turn, from the top.
const AROUND_THE_FIGURE: [Slot; 8] = [
    Slot::Head,
    Slot::Neck,
    Slot::Chest,
    Slot::Arms,
    Slot::Weapon,
    Slot::Shield,
    Slot::Legs,
    Slot::Hands,
];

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
    let wear_suit = {
        let player = player.clone();
        let inputs = context.inputs.clone();
        let keep = keep.clone();
        context.on_edit(move |scenario, suit: usize| {
            let mut player = player.clone();
            player.wear_suit(&inputs, SUITS[suit].1)?;
            keep(scenario, player)
        })
    };
    let mut slots: Vec<_> = Slot::ALL.into_iter().zip(player.slots(&context.inputs)).collect();
    tiny_sort::stable::sort_by_key(&mut slots, |(place, _)| {
        AROUND_THE_FIGURE.iter().position(|it| it == place)
    });
    html! {
        <div class="stack">
            <div class="worn">
                {player.fighter(&context.inputs).ok().as_ref().map(figure)}
                {for slots.into_iter().map(picker)}
            </div>
            {actions("Wear a whole suit", SUITS.map(|suit| suit.0.into()).into(), wear_suit)}
            <div class="qualities">
                {quality("Weapon quality", &Slot::ALL[..1])}
                {quality("Shield quality", &Slot::ALL[1..2])}
                {quality("Armour quality", &Slot::ALL[2..])}
            </div>
        </div>
    }
}
