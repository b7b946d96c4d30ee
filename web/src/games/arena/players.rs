//! Each player's stance, resources and what its bot would receive, and the account of each fallen Core.

use std::rc::Rc;

use hitsplat_arena::action::Stance;
use hitsplat_arena::present::{PlayerSummary, Report, wording};
use hitsplat_arena::tables::PLAYERS;
use hitsplat_arena::{Arena, view};
use hitsplat_engine::present::words::capitalised;
use yew::prelude::*;

use crate::panels::knob_control;
use crate::state::{use_editor_context, use_moment, use_store};
use crate::ui::hooks::sets;
use crate::ui::{Dialog, Section, Segments, copy_to_clipboard, rows, sentence, side_icon};

#[component]
pub fn Players() -> Html {
    let store = use_store();
    let moment = use_moment();
    let viewer = use_state(|| None);
    let player = |PlayerSummary { id, name, tone, stance, summary }| {
        let adopter = name.clone();
        let on_choose = store.callback(move |store, index: usize| {
            store.give_order(|fight: &Arena, scenario| {
                fight.adopt(scenario, &adopter, Stance::ALL[index])
            });
        });
        let options = Stance::ALL.map(|stance| capitalised(stance.word()).into()).to_vec();
        html! {
            <div class="player" role="group" aria-label={name.to_string()}>
                <div class="row">
                    <h3 class="grow">{side_icon(tone)}{&*name}</h3>
                    <button class="link" onclick={sets(&viewer, Some(name.clone()))}>
                        {"Bot’s JSON"}
                    </button>
                </div>
                <p class="hint">{summary}</p>
                <Segments
                    label={format!("{name}’s stance")}
                    {options}
                    chosen={stance as usize}
                    {on_choose}
                />
                <p class="hint">{wording::stance(stance)}</p>
                <PlayerValues {id} {stance} />
            </div>
        }
    };
    html! {
        <Section title="Players" note={html!({"first listed wins ties"})} class="stack">
            {for moment.fight().into_iter().flat_map(Arena::players).map(player)}
            if let Some(name) = (*viewer).clone() {
                <BotView {name} on_close={sets(&viewer, None)} />
            }
        </Section>
    }
}

#[derive(PartialEq, Properties)]
struct ValuesProps {
    id: AttrValue,
    stance: Stance,
}

#[component]
fn PlayerValues(ValuesProps { id, stance }: &ValuesProps) -> Html {
    let context = use_editor_context();
    let knob = |key| context.scenario.knob(&PLAYERS.path(id, key)).ok();
    // A stance that walks runs the Core too, so there the Core does not simply wait.
    let defence = knob("defence").filter(|knob| !stance.walks() || knob.value != "wait");
    let knobs = knob("resources").into_iter().chain(defence);
    html!(<div>{for knobs.map(|knob| knob_control(&context, &knob))}</div>)
}

#[derive(PartialEq, Properties)]
struct BotProps {
    name: Rc<str>,
    on_close: Callback<()>,
}

#[component]
fn BotView(BotProps { name, on_close }: &BotProps) -> Html {
    let state = view::shown_to(&use_moment(), name).unwrap_or_default();
    let text = hitsplat_engine::scenario::laid_out(&state);
    let copied = text.clone();
    let copy =
        use_store().callback(move |store, _| copy_to_clipboard(store, "State", copied.clone()));
    html! {
        <Dialog title={format!("What {name}’s bot receives")} class="wide" {on_close}>
            <pre class="json" tabindex="0">
                {for text.lines().map(|line| html!(<span>{line}</span>))}
            </pre>
            <div class="row"><button onclick={copy}>{"Copy"}</button></div>
        </Dialog>
    }
}

#[component]
pub fn Destructions() -> Html {
    let reports = use_moment().fight().map(Arena::reports).unwrap_or_default();
    let card = |(place, Report { tick, headline, figures, reasons, respawn })| {
        html! {
            <details class="fall" open={place < 2}>
                <summary>{sentence(&headline)}{format!(" in tick {tick}")}</summary>
                {rows(&figures, None)}
                for reason in reasons.into_iter().chain(respawn) {
                    <p class="hint">{reason}</p>
                }
            </details>
        }
    };
    html! {
        if !reports.is_empty() {
            <Section title="Fallen Cores" class="stack">
                {for reports.into_iter().enumerate().map(card)}
            </Section>
        }
    }
}
