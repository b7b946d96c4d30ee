//! Placing players, monsters and obstacles, and playing by clicks.

use hitsplat_engine::Problem;
use hitsplat_engine::present::Tone;
use hitsplat_osrs::Osrs;
use hitsplat_osrs::editor::{Command, Placement};
use hitsplat_osrs::map::Footprint;
use hitsplat_osrs::setup::Player;
use hitsplat_osrs::tables::MONSTERS;
use yew::prelude::*;

use crate::fight::toolbar::{ToolMap, placing};
use crate::games::ItemPicker;
use crate::map::Click;
use crate::state::{Action, Store, use_store};
use crate::ui::hooks::stores;

const NAMES: [&str; 5] = ["Select", "Attack or walk", "Player", "Monster", "Obstacle"];
const SPLATS: [(Tone, &str); 2] = [(Tone::Hit, "damage"), (Tone::Shield, "no damage")];

#[component]
pub fn Tools() -> Html {
    let store = use_store();
    let chosen = use_state(|| 0);
    let monster = use_state(|| "goblin".to_owned());
    let place = |placement: Placement| {
        placing(&store, move |scenario, at| placement.clone().put(scenario, at))
    };
    let (tool, hint) = match NAMES[*chosen] {
        "Attack or walk" => {
            (Some(store.callback(click)), "Click a monster to attack it, or the ground to walk.")
        }
        "Player" => place(Placement::Player(Player::default().into())),
        "Monster" => place(Placement::Monster { kind: (*monster).clone(), wander_radius: None }),
        "Obstacle" => place(Placement::Obstacle),
        _ => (None, ""),
    };
    html! {
        <ToolMap
            names={&NAMES[..]}
            chosen={*chosen}
            on_choose={stores(&chosen)}
            {tool}
            {hint}
            intent="target"
            splats={&SPLATS[..]}
        >
            if NAMES[*chosen] == "Monster" {
                <ItemPicker
                    label="Monster to place"
                    table={&MONSTERS}
                    item={(*monster).clone()}
                    on_pick={stores(&monster)}
                />
            }
        </ToolMap>
    }
}

fn click(store: &Store, click: Click) {
    let selected = store.selected().unwrap_or_default();
    let is_ordered = store.edit_now(|fight: &Osrs, scenario| {
        let player =
            fight.player_to_command(&selected).ok_or(Problem::new("Place a player first."))?;
        let monster = click
            .piece
            .filter(|piece| fight.is_monster(piece))
            .and_then(|piece| piece.parse().ok());
        let walk = Command::Walk(Footprint::under(click.at, 1).tile);
        fight.command(scenario, &player, monster.map_or(walk, Command::Attack))
    });
    store.dispatch(Action::Play(is_ordered));
}
