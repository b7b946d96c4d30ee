//! The paper doll: each slot where the game's equipment screen has it.

use hitsplat_engine::present::words::capitalised;
use hitsplat_osrs::catalogue::{Era, Slot};
use hitsplat_osrs::outfit::Change;
use yew::prelude::*;

use super::finder::{self, Among, FinderButton};
use super::icons::slot_icon;
use super::loadout::Controls;

/// As they are read, which is the order of the Tab key too.
const SLOTS: [Slot; 11] = {
    use Slot::*;
    [Head, Cape, Neck, Ammo, Weapon, Body, Shield, Legs, Hands, Feet, Ring]
};

impl Controls {
    pub fn doll(&self) -> Html {
        html! {
            <div class="stack">
                <FinderButton class="search-all" takes_typing=true finder={self.gear_finder("Any item", None)}>
                    {"Search for any item"}
                </FinderButton>
                <div class="paper-doll" role="group" aria-label="Gear">
                    {for SLOTS.map(|slot| self.slot(slot))}
                </div>
            </div>
        }
    }

    fn slot(&self, slot: Slot) -> Html {
        let scenario = &self.context.scenario;
        let label = capitalised(slot.name());
        if !Era::of(scenario).slots().contains(&slot) {
            return html! {
                <button class={slot.name()} disabled=true title="The 2017 rules are melee only">
                    {slot_icon(slot)}<span>{label}</span>
                </button>
            };
        }
        let worn = self.fitting.player.gear.get(&slot);
        let name = worn.map(|id| scenario.item(slot.table(), id).name);
        let finder = finder::Props {
            current: worn.cloned(),
            on_clear: Some(self.on_change.reform(move |()| Change::Equip(slot, None))),
            ..self.gear_finder(&label, Some(slot))
        };
        html! {
            <FinderButton
                class={classes!(slot.name(), worn.map(|_| "worn"))}
                chosen={name.clone().unwrap_or_else(|| "Nothing".into())}
                {finder}
            >
                {slot_icon(slot)}<span>{name.unwrap_or(label)}</span>
            </FinderButton>
        }
    }

    fn gear_finder(&self, title: &str, slot: Option<Slot>) -> finder::Props {
        self.finder(title, Among::Wearable(slot), |it| {
            Change::Equip(it.slot.unwrap_or(Slot::Weapon), Some(it.id))
        })
    }
}
