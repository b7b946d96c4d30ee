//! A button that drops a list of other buttons.

use gloo::utils::document;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

use super::hooks::{listen, sets};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// Rendered only while the menu is open. A click on any of them closes it.
    pub children: Html,
}

#[component]
pub fn Menu(Props { label, class, children }: &Props) -> Html {
    let node = use_node_ref();
    let button = use_node_ref();
    let open = use_state_eq(|| false);
    {
        let node = node.clone();
        let setter = open.setter();
        use_effect_with(*open, move |&open| {
            let close_if_outside = move |event: &Event| {
                let target = event.target_dyn_into::<Node>();
                setter.set(node.get().is_some_and(|menu| menu.contains(target.as_ref())));
            };
            let listeners = open.then(|| {
                ["pointerdown", "focusin"]
                    .map(|name| listen(&document(), name, close_if_outside.clone()))
            });
            move || drop(listeners)
        });
    }
    let close = {
        let open = open.clone();
        let button = button.clone();
        Callback::from(move |()| {
            button.cast::<HtmlElement>().map(|button| button.focus());
            open.set(false);
        })
    };
    let onkeydown = {
        let close = close.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                close.emit(());
            }
        }
    };
    html! {
        <div ref={node} class={classes!("menu", class.clone())} {onkeydown}>
            <button
                ref={button}
                class="drops"
                aria-expanded={open.to_string()}
                onclick={sets(&open, !*open)}
            >
                <span>{label}</span>
            </button>
            if *open {
                <div class="menu-list" onclick={close.reform(drop)}>{children.clone()}</div>
            }
        </div>
    }
}
