//! An item's price, which a click lets the user change. The change is a tweak.

use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::Result;
use hitsplat_osrs::best::{Piece, coins, parse_coins};
use yew::prelude::*;

use crate::state::use_editor_context;
use crate::ui::hooks::sets;
use crate::ui::{Dialog, TextField, unless_blank};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub piece: Piece,
    pub on_close: Callback<()>,
}

fn path(piece: &Piece) -> String {
    piece.slot.table().path(&piece.id, "price")
}

/// The dialog is kept by whoever outlives the row, as a new price may remove that.
pub fn price_button(
    piece: &Piece,
    is_tweaked: bool,
    editing: &UseStateHandle<Option<Piece>>,
) -> Html {
    let price = piece.price.map_or("no price".into(), |price| coins(price.into()));
    html! {
        <button
            class={classes!("link", "price", is_tweaked.then_some("yours"))}
            aria-label={format!("Price of {}: {price}", piece.name)}
            onclick={sets(editing, Some(piece.clone()))}
        >
            {price}
        </button>
    }
}

pub fn is_tweaked(scenario: &hitsplat_engine::Scenario, piece: &Piece) -> bool {
    scenario.tweaks.get(&path(piece)).is_some()
}

#[component]
pub fn PriceDialog(Props { piece, on_close }: &Props) -> Html {
    let context = use_editor_context();
    let path = path(piece);
    let set: Callback<String, Result<()>> =
        context.on_edit(move |scenario, typed| match unless_blank(typed) {
            Some(typed) => scenario.set(&path, parse_coins(&typed)?),
            None => scenario.reset(&path),
        });
    let close = on_close.clone();
    let on_commit = Callback::from(move |typed| set.emit(typed).map(|()| close.emit(())));
    html! {
        <Dialog title={format!("Price of {}", piece.name)} {on_close}>
            <TextField label="Price" value={piece.price.map(grouped).unwrap_or_default()} {on_commit} />
            <p class="hint">{"In coins, as in 1.5m. Leave it blank for the catalogue’s price."}</p>
        </Dialog>
    }
}
