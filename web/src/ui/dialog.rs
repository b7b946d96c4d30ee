//! Modal dialogs. Each is open for as long as it is rendered.

use hitsplat_engine::Problem;
use hitsplat_engine::problem::Result;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::alert;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(Props { title, class, on_close, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document().active_element();
        let dialog: HtmlDialogElement = node.cast().expect("the dialog is rendered");
        dialog.show_modal().expect("it is in the page and not yet open");
        move || {
            dialog.close();
            let opener = opener.map(wasm_bindgen::JsCast::unchecked_into::<HtmlElement>);
            opener.map(|opener| opener.focus());
        }
    });
    let on_backdrop = {
        let node = node.clone();
        let on_close = on_close.clone();
        move |event: PointerEvent| {
            if event.target_dyn_into::<web_sys::Node>() == node.get() {
                on_close.emit(());
            }
        }
    };
    html! {
        <dialog
            ref={node}
            class={class.clone()}
            aria-label={title}
            onclose={on_close.reform(drop)}
            onpointerdown={on_backdrop}
        >
            <div class="dialog-head">
                <h2>{title}</h2>
                <button class="quiet" aria-label="Close" onclick={on_close.reform(drop)}>
                    {"✕"}
                </button>
            </div>
            <div class="dialog-body">{children.clone()}</div>
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub title: AttrValue,
    pub suggestion: AttrValue,
    /// What the button says.
    pub verb: AttrValue,
    /// The names that would be replaced.
    #[prop_or_default]
    pub taken: Vec<String>,
    /// The dialog closes unless this refuses.
    pub on_name: Callback<String, Result<()>>,
    pub on_close: Callback<()>,
}

#[component]
pub fn NameDialog(props: &NameProps) -> Html {
    let name = use_state(|| props.suggestion.to_string());
    let refusal = use_state(|| None);
    let oninput = super::hooks::stores(&name)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let onsubmit = {
        let on_name = props.on_name.clone();
        let on_close = props.on_close.clone();
        let name = name.trim().to_owned();
        let refusal = refusal.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let named = match name.as_str() {
                "" => Err(Problem::new("Type a name.")),
                name => on_name.emit(name.into()),
            };
            match named {
                Ok(()) => on_close.emit(()),
                Err(problem) => refusal.set(Some(problem.cause)),
            }
        }
    };
    let replaces = props.taken.iter().any(|taken| taken == name.trim());
    html! {
        <Dialog title={&props.title} on_close={&props.on_close}>
            <form class="row" {onsubmit}>
                <input
                    type="text"
                    class="grow"
                    aria-label="Name"
                    autofocus=true
                    value={(*name).clone()}
                    {oninput}
                    {onfocus}
                />
                <button class="primary">{if replaces { "Replace" } else { &props.verb }}</button>
            </form>
            {alert(refusal.as_ref())}
        </Dialog>
    }
}
