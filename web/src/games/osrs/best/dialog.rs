//! The dialog: what may be chosen from, and then what is best.

use hitsplat_engine::present::words::{capitalised, grouped};
use hitsplat_engine::problem::Result;
use hitsplat_engine::report::Action;
use hitsplat_engine::report::loadouts::letter;
use hitsplat_osrs::best::parse_coins;
use hitsplat_osrs::catalogue::Slot;
use serde_json::Value;
use yew::prelude::*;

use super::Purpose;
use super::asking::Asking;
use super::bank::Bank;
use super::paste::Paste;
use super::results::Results;
use crate::calculator::Session;
use crate::games::osrs::finder::MonsterPicker;
use crate::ui::{Dialog, Section, Switch, TextField, start_afresh, unless_blank};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub purpose: Purpose,
    /// What was pasted on the page to open it.
    pub pasted: Option<AttrValue>,
    pub on_close: Callback<()>,
}

#[component]
pub fn BestGear(Props { session, purpose, pasted, on_close }: &Props) -> Html {
    let title = purpose.title();
    let class = classes!("best-gear", (*purpose == Purpose::BestGear).then_some("whole"));
    let body = match (Asking::new(session, on_close), purpose) {
        (Ok(asking), Purpose::BestGear) => html! {
            <>
                <div class="wishes">
                    <Section title="Your bank" class="stack">
                        <Paste asking={asking.clone()} {pasted} fills_bank=true />
                        <Bank asking={asking.clone()} />
                    </Section>
                    {limits(&asking)}
                </div>
                <Results {asking} />
            </>
        },
        (Ok(asking), Purpose::SetUp) => html!(<Paste {asking} {pasted} fills_bank=false />),
        (Err(problem), _) => {
            let clear = session.on_value(&Action::Write("best".into()));
            start_afresh("bank", problem, clear.reform(|_| Value::Null))
        }
    };
    html!(<Dialog {title} {class} {on_close}><style>{include_str!("style.css")}</style>{body}</Dialog>)
}

fn limits(asking: &Asking) -> Html {
    let Asking { question, wishes, .. } = asking;
    let place = asking.place();
    let set_budget: Callback<_, Result<()>> =
        asking.on_wish(|wishes, budget| wishes.budget = budget);
    let on_commit = Callback::from(move |typed: String| {
        set_budget.emit(unless_blank(typed).map(|typed| parse_coins(&typed)).transpose()?)
    });
    let on_task = asking.on_write(&format!("loadouts.{place}.options.on_task"));
    let note = html!({
        format!("loadout {}’s levels; prayers and boosts to suit each style", letter(place))
    });
    let without_budget =
        if wishes.uses_bank() { "Blank buys nothing." } else { "Blank is no limit." };
    html! {
        <Section title="The fight" class="stack" {note}>
            <MonsterPicker
                monster={question.monster.clone()}
                on_pick={asking.on_write("monster").reform(Value::String)}
            />
            <Switch
                label="On a Slayer task"
                on={question.selected_loadout().options.on_task}
                on_change={on_task.reform(Value::Bool)}
            />
            <div class="budget">
                <span class="label">{"Budget"}</span>
                <TextField label="Budget" value={wishes.budget.map(grouped).unwrap_or_default()} {on_commit} />
                <small>{"Coins, as in 25m. "}{without_budget}</small>
            </div>
            <details>
                <summary>{"Locked slots and what is left out"}{in_use(asking)}</summary>
                <p class="hint">{format!("A locked slot stays as loadout {} has it.", letter(place))}</p>
                <div class="chips" role="group" aria-label="Locked slots">
                    {for Slot::ALL.map(|slot| lock(asking, slot))}
                </div>
                <Switch
                    label="Count items with no price as owned"
                    on={wishes.unpriced_are_owned}
                    on_change={asking.on_wish(|wishes, on| wishes.unpriced_are_owned = on)}
                />
                <Switch
                    label="Try minigame, removed and unmodelled items"
                    on={wishes.include_unusual}
                    on_change={asking.on_wish(|wishes, on| wishes.include_unusual = on)}
                />
            </details>
        </Section>
    }
}

fn in_use(Asking { wishes, .. }: &Asking) -> Html {
    html! {
        if !wishes.locked.is_empty() || wishes.unpriced_are_owned || wishes.include_unusual {
            <span class="tag yours">{"in use"}</span>
        }
    }
}

fn lock(asking: &Asking, slot: Slot) -> Html {
    let is_locked = asking.wishes.locked.contains(&slot);
    let worn =
        asking.question.selected_loadout().gear.get(&slot).and_then(|id| asking.data.item(id));
    let onclick = asking.on_wish(move |wishes, _| match is_locked {
        true => _ = wishes.locked.remove(&slot),
        false => _ = wishes.locked.insert(slot),
    });
    html! {
        <button aria-pressed={is_locked.to_string()} {onclick}>
            {capitalised(slot.name())}
            if is_locked { {": "}{worn.map_or("nothing".into(), |item| item.title())} }
        </button>
    }
}
