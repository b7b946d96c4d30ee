//! Placing players, creatures and walls, and playing by clicks.

use hitsplat_engine::Problem;
use hitsplat_engine::grid::Square;
use hitsplat_engine::present::Tone;
use hitsplat_ultima::Ultima;
use hitsplat_ultima::editor::Placement;
use hitsplat_ultima::setup::{Action as Order, Player, Spawn};
use hitsplat_ultima::tables::CREATURES;
use yew::prelude::*;

use crate::fight::toolbar::{ToolMap, placing};
use crate::games::pickers::ItemPicker;
use crate::map::Click;
use crate::state::{Action, Store, use_store};
use crate::ui::hooks::stores;

const NAMES: [&str; 5] = ["Select", "Attack or walk", "Player", "Creature", "Wall"];
const SPLATS: [(Tone, &str); 3] =
    [(Tone::Hit, "damage"), (Tone::Shield, "parried"), (Tone::Miss, "miss")];

#[component]
pub fn Tools() -> Html {
    let store = use_store();
    let chosen = use_state(|| 0);
    let creature = use_state(|| "orc".to_owned());
    let place = |placement: Placement| {
        placing(&store, move |scenario, at| placement.clone().put(scenario, at))
    };
    let (tool, hint) = match NAMES[*chosen] {
        "Attack or walk" => {
            (Some(store.callback(click)), "Click somebody to attack, or the ground to walk.")
        }
        "Player" => place(Placement::Player(Player::warrior("longsword").into())),
        "Creature" => {
            place(Placement::Creature(Spawn { creature: (*creature).clone(), ..Spawn::default() }))
        }
        "Wall" => place(Placement::WALL),
        _ => (None, ""),
    };
    html! {
        <ToolMap
            names={&NAMES[..]} chosen={*chosen} on_choose={stores(&chosen)}
            {tool} {hint} intent="target" splats={&SPLATS[..]}
        >
            if NAMES[*chosen] == "Creature" {
                <ItemPicker
                    label="Creature to place" table={&CREATURES}
                    item={(*creature).clone()} on_pick={stores(&creature)}
                />
            }
        </ToolMap>
    }
}

fn click(store: &Store, click: Click) {
    let selected = store.selected().unwrap_or_default();
    let is_ordered = store.edit_now(|fight: &Ultima, scenario| {
        let player =
            fight.player_to_command(&selected).ok_or(Problem::new("Place a player first."))?;
        let target =
            click.piece.filter(|piece| fight.is_mobile(piece)).and_then(|it| it.parse().ok());
        fight.command(
            scenario,
            &player,
            target.map_or(Order::Walk(Square::under(click.at)), Order::Attack),
        )
    });
    store.dispatch(Action::Play(is_ordered));
}
