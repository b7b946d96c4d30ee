//! Plain inputs.

use hitsplat_engine::problem::Result;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::alert;

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    /// For screen readers. The caller shows its own.
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// Called on Enter and on leaving the field. What it refuses stays there, with the reason.
    pub on_commit: Callback<String, Result<()>>,
}

#[component]
pub fn TextField(TextFieldProps { label, value, class, on_commit }: &TextFieldProps) -> Html {
    // What has been typed and why it was refused, for as long as the value stays the same.
    let draft = use_state(|| None::<(AttrValue, String, Option<String>)>);
    let current = draft.as_ref().filter(|(over, ..)| over == value);
    let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = {
        let draft = draft.clone();
        let value = value.clone();
        move |event: InputEvent| draft.set(Some((value.clone(), typed(&event), None)))
    };
    let onchange = {
        let draft = draft.clone();
        let value = value.clone();
        let on_commit = on_commit.clone();
        move |event: Event| {
            let refusal = on_commit.emit(typed(&event)).err();
            draft.set(refusal.map(|problem| (value.clone(), typed(&event), Some(problem.cause))));
        }
    };
    let onkeydown = {
        let draft = draft.clone();
        move |event: KeyboardEvent| _ = (event.key() == "Escape").then(|| draft.set(None))
    };
    let refusal = current.and_then(|(.., refusal)| refusal.as_ref());
    html! {
        <>
            <input
                type="text"
                class={class.clone()}
                aria-label={label}
                aria-invalid={refusal.map(|_| "true")}
                data-typed={current.map(|_| "")}
                autocomplete="off"
                spellcheck="false"
                value={current.map_or(value.clone(), |(_, text, _)| text.clone().into())}
                {oninput}
                {onchange}
                {onkeydown}
            />
            {alert(refusal)}
        </>
    }
}

pub fn unless_blank(typed: String) -> Option<String> {
    Some(typed.trim().to_owned()).filter(|text| !text.is_empty())
}

#[derive(PartialEq, Properties)]
pub struct OptionsProps {
    /// For screen readers. The caller shows its own.
    pub label: AttrValue,
    pub options: Vec<AttrValue>,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn Select(OptionsProps { label, options, chosen, on_choose }: &OptionsProps) -> Html {
    let node = use_node_ref();
    let index = *chosen as i32;
    let show_chosen = {
        let node = node.clone();
        move || node.cast().map(|select: HtmlSelectElement| select.set_selected_index(index))
    };
    let onchange = {
        let on_choose = on_choose.clone();
        let show_chosen = show_chosen.clone();
        move |event: Event| {
            let picked = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
            // If the choice is refused, nothing will redraw it.
            show_chosen();
            on_choose.emit(picked as usize);
        }
    };
    use_effect(move || _ = show_chosen());
    html! {
        <select ref={node} aria-label={label} {onchange}>
            for option in options {
                <option>{option}</option>
            }
        </select>
    }
}

#[wasm_bindgen]
extern "C" {
    /// A `select`, with a method that web-sys lacks.
    #[wasm_bindgen(extends = web_sys::EventTarget)]
    type Droppable;

    #[wasm_bindgen(method, catch, js_name = showPicker)]
    fn show_picker(this: &Droppable) -> Result<(), JsValue>;
}

/// A list of things to do. An arrow or a letter must not do one, as it would choose in a `Select`.
pub fn actions(label: &'static str, names: Vec<String>, on_choose: Callback<usize>) -> Html {
    let options: Vec<_> = [format!("{label}…")].into_iter().chain(names).map(Into::into).collect();
    let on_choose = on_choose.filter_reform(|index: usize| index.checked_sub(1));
    let onkeydown = |event: KeyboardEvent| {
        let is_alone = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        if is_alone && !matches!(&*event.key(), "Tab" | "Shift" | "Enter" | " " | "Escape") {
            event.prevent_default();
            let _ = event.target_unchecked_into::<Droppable>().show_picker();
        }
    };
    html! {
        <div class="actions-list" {onkeydown}>
            <Select {label} {options} chosen=0 on_choose={move |index| _ = on_choose.emit(index)} />
        </div>
    }
}

/// A few options side by side.
#[component]
pub fn Segments(OptionsProps { label, options, chosen, on_choose }: &OptionsProps) -> Html {
    html! {
        <div class="segments" role="group" aria-label={label}>
            for (index, option) in options.iter().enumerate() {
                <button
                    aria-pressed={(index == *chosen).to_string()}
                    onclick={on_choose.reform(move |_| index)}
                >
                    {option}
                </button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub label: AttrValue,
    pub on: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Switch(SwitchProps { label, on, on_change }: &SwitchProps) -> Html {
    let on = *on;
    html! {
        <button
            class="switch"
            role="switch"
            aria-checked={on.to_string()}
            onclick={on_change.reform(move |_| !on)}
        >
            <span>{label}</span><i />
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct LabelledProps {
    pub label: AttrValue,
    pub children: Html,
}

/// A label in the column where sliders have theirs.
#[component]
pub fn Labelled(LabelledProps { label, children }: &LabelledProps) -> Html {
    html!(<div class="labelled"><span class="label">{label}</span><div>{children.clone()}</div></div>)
}
