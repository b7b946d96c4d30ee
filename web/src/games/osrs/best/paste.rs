//! Takes a bank or a set-up by paste, drop or file, says what it held, and offers what it can become.

use std::rc::Rc;

use gloo::file::File;
use gloo::file::futures::read_as_text;
use gloo::utils::window;
use hitsplat_engine::Problem;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::problem::Result;
use hitsplat_engine::report::loadouts::MAX_LOADOUTS;
use hitsplat_osrs::import::{self, Import};
use hitsplat_osrs::setup::Player;
use serde_json::json;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use super::asking::Asking;
use super::pasted_text;
use crate::keep::files::{Chooser, choose};
use crate::ui::hooks::{is_typing, is_within, use_listener};

/// More problems than this are of one kind.
const MOST_PROBLEMS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub asking: Asking,
    /// Read once, as it opens.
    pub pasted: Option<AttrValue>,
    /// Whether the gear goes into the bank unasked.
    pub fills_bank: bool,
}

#[component]
pub fn Paste(Props { asking, pasted, fills_bank }: &Props) -> Html {
    let arrived = use_state(|| pasted.as_ref().map(|text| Rc::new(Ok(text.to_string()))));
    let arrive = arrived.setter();
    let on_text = Callback::from(move |text: Result<String>| arrive.set(Some(text.into())));
    let on_file = {
        let on_text = on_text.clone();
        Callback::from(move |file: File| {
            let on_text = on_text.clone();
            spawn_local(async move { on_text.emit(text_of(&file).await) });
        })
    };
    use_arrivals(on_text.clone(), on_file.clone());
    // By its address, so that the same text can be pasted again.
    let arrival = arrived.as_ref().map(Rc::as_ptr);
    let outcome = use_memo(arrival, |_| {
        let text = Result::clone(arrived.as_ref()?);
        Some(
            text.and_then(|it| import::read(&asking.data, &it, asking.question.selected_loadout())),
        )
    });
    {
        let outcome = outcome.clone();
        let own: Callback<_> = asking.on_wish(|wishes, gear| wishes.own(gear));
        let fills_bank = *fills_bank;
        use_effect_with(arrival, move |_| match &*outcome {
            Some(Ok(import)) if fills_bank => own.emit(import.gear.clone()),
            _ => {}
        });
    }
    // A phone's keyboard inserts its clipboard without a paste.
    let oninput = on_text.reform(|event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let text = area.value();
        area.set_value("");
        Ok(text)
    });
    let chooser = use_node_ref();
    let label = if *fills_bank { "Paste a bank or a set-up" } else { "Paste a set-up" };
    html! {
        <>
            <div class="row">
                <textarea class="grow" aria-label={label} placeholder={format!("{label} here")} autofocus=true {oninput} />
                <button onclick={choose(&chooser)}>{"File…"}</button>
                <Chooser node={chooser} label="File of a bank or a set-up" {on_file} />
            </div>
            <div role="status" class="stack">
                {match &*outcome {
                    None => html!(<p class="hint">{FORMATS}</p>),
                    Some(Ok(import)) => found(asking, import),
                    Some(Err(problem)) => refusal(problem),
                }}
            </div>
        </>
    }
}

const FORMATS: &str = "From RuneLite’s Bank Memory, Bank \
    Tags or Inventory Setups, or the saved state of the wiki’s calculator.";

async fn text_of(file: &File) -> Result<String> {
    import::check_size(file.size())?;
    read_as_text(file).await.map_err(|error| Problem::new(error.to_string()))
}

/// While the dialog is open, a paste or a drop is its own and not the page's.
#[hook]
fn use_arrivals(on_text: Callback<Result<String>>, on_file: Callback<File>) {
    let on_pasted_file = on_file.clone();
    use_listener(window().into(), "paste", move |event: &ClipboardEvent| {
        if is_typing(event) && !is_within(event, ".best-gear textarea") {
            return;
        }
        event.stop_propagation();
        event.prevent_default();
        let file = event.clipboard_data().and_then(|data| data.files()?.get(0));
        match file.filter(|file| !file.type_().starts_with("image/")) {
            Some(file) => on_pasted_file.emit(file.into()),
            None => on_text.emit(Ok(pasted_text(event))),
        }
    });
    use_listener(window().into(), "drop", move |event: &DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.stop_propagation();
            event.prevent_default();
            on_file.emit(file.into());
        }
    });
}

fn refusal(problem: &Problem) -> Html {
    let text = problem.to_string();
    html! {
        <div class="alert">
            {for text.lines().take(MOST_PROBLEMS).map(|line| html!(<p>{line}</p>))}
            <p>{"Nothing was changed."}</p>
        </div>
    }
}

fn found(asking: &Asking, import: &Import) -> Html {
    let bank = &asking.wishes.bank;
    let others = bank.difference(&import.gear).count();
    let gear = import.gear.clone();
    let offer = if !bank.is_superset(&gear) {
        let own = asking.on_wish(move |wishes, _| wishes.own(gear.clone()));
        Some(("Add this gear to my bank".into(), own))
    } else if others > 0 && import.format.is_bank() {
        let label = format!("Remove the other {} from my bank", counted(others, "piece", "pieces"));
        Some((label, asking.on_wish(move |wishes, _| wishes.bank.clone_from(&gear))))
    } else {
        None
    };
    html! {
        <>
            <p>{import.summary().join(" ")}</p>
            if !import.loadouts.is_empty() {
                {loadouts(asking, import)}
            }
            if let Some((label, onclick)) = offer {
                <button class="link" {onclick}>{label}</button>
            }
        </>
    }
}

fn loadouts(asking: &Asking, import: &Import) -> Html {
    let question = json!(import.put_in(&asking.question));
    let context = &asking.session.context;
    let replace: Callback<()> = context.on_edit(move |it, ()| it.calculator = question.clone());
    let monster = import.target.as_ref().and_then(|it| asking.data.monsters.get(&it.monster));
    let which = match import.loadouts.len() {
        1 => "it".into(),
        count if count > MAX_LOADOUTS => format!("the first {MAX_LOADOUTS}"),
        _ => "them".into(),
    };
    let row = |(number, player): (usize, &Player)| {
        let name = player.name.clone().unwrap_or_else(|| format!("Set-up {number}"));
        html!(<li><b>{&name}</b>{asking.loadout_buttons(player, &name)}</li>)
    };
    html! {
        <>
            <ul class="set-ups">{for (1..).zip(&import.loadouts).map(row)}</ul>
            <button onclick={asking.on_close.reform(move |_| replace.emit(()))}>
                {format!("Use {which} in place of my loadouts")}
                {monster.map(|monster| format!(", against {}", monster.title()))}
            </button>
        </>
    }
}
