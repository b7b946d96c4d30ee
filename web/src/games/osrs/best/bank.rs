//! The gear that is owned: whether it is used, and adding or removing a piece.

use hitsplat_engine::present::words::counted;
use hitsplat_osrs::catalogue::Slot;
use hitsplat_osrs::search::Listing;
use yew::prelude::*;

use super::asking::Asking;
use crate::games::osrs::finder::{self, Among, FinderButton};
use crate::games::osrs::icons::slot_icon;
use crate::ui::Switch;
use crate::ui::hooks::sets;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub asking: Asking,
}

#[component]
pub fn Bank(Props { asking }: &Props) -> Html {
    let is_listed = use_state(|| false);
    let wishes = asking.wishes.clone();
    let finder = yew::props!(finder::Props {
        title: "Add to your bank",
        among: Among::Wearable(None),
        on_pick: asking.on_wish(|wishes, listing: Listing| wishes.own([listing.id])),
        remark: Callback::from(move |listing: Listing| html! {
            if wishes.bank.contains(&listing.id) { <small class="remark">{"owned"}</small> }
        }),
    });
    let player = asking.question.selected_loadout();
    let worn: Vec<_> = player.gear.values().chain(&player.dart).cloned().collect();
    let count = asking.wishes.bank.len();
    html! {
        <>
            if count > 0 {
                <Switch
                    label={format!("Use my bank: {}", counted(count, "piece", "pieces"))}
                    on={!asking.wishes.ignore_bank}
                    on_change={asking.on_wish(|wishes, on: bool| wishes.ignore_bank = !on)}
                />
            }
            <div class="links">
                <FinderButton class="link" {finder}>{"Add an item"}</FinderButton>
                <button class="link" onclick={asking.on_wish(move |wishes, _| wishes.own(worn.clone()))}>
                    {"Add what the loadout wears"}
                </button>
                if count > 0 {
                    <button class="link" aria-expanded={is_listed.to_string()} onclick={sets(&is_listed, !*is_listed)}>
                        {if *is_listed { "Hide the list" } else { "Show the list" }}
                    </button>
                    <button class="link" onclick={asking.on_wish(|wishes, _| wishes.bank.clear())}>
                        {"Empty it"}
                    </button>
                }
            </div>
            if *is_listed && count > 0 {
                <div class="bank">{for Slot::ALL.map(|slot| pieces(asking, slot))}</div>
            }
            if count > 0 {
                <p class="hint">{"It is saved with the scenario, so a link lists this gear, but no quantities and nothing else."}</p>
            }
        </>
    }
}

fn pieces(asking: &Asking, slot: Slot) -> Html {
    let owned = asking.wishes.bank.iter().filter_map(|id| asking.data.item(id));
    let owned: Vec<_> = owned.filter(|item| item.slot == slot).collect();
    let remove: Callback<String> = asking.on_wish(|wishes, id| _ = wishes.bank.remove(&id));
    html! {
        if !owned.is_empty() {
            <div class="chips" role="group" aria-label={slot.name()}>
                {slot_icon(slot)}
                for item in owned.into_iter().cloned() {
                    <button
                        key={&*item.id}
                        aria-label={format!("Remove {}", item.title())}
                        onclick={let id = item.id.clone(); remove.reform(move |_| id.clone())}
                    >
                        {item.title()}{" ✕"}
                    </button>
                }
            </div>
        }
    }
}
