//! Placing players, monsters, obstacles and walls, and playing by clicks.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::SplatKind;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Click, Picks, Tool, ToolBar};

use super::{Command, Placement};
use crate::Osrs;
use crate::catalogue::Era;
use crate::combat::Levels;
use crate::map::Footprint;
use crate::setup::Player;
use crate::tables::{MAX_LEVEL, MONSTERS};
use crate::world::Actor;

/// The last is today's alone.
static SPLATS: [(SplatKind, &str); 3] =
    [(SplatKind::Hit, "damage"), (SplatKind::Shield, "no damage"), (SplatKind::Heal, "food")];

pub(super) fn tool_bar(scenario: &Scenario, picks: &Picks) -> ToolBar {
    let monsters = scenario.catalogue.table(&MONSTERS.name).unwrap_or(&MONSTERS);
    let monster = picks.item(scenario, "Monster to place", monsters, "goblin");
    let is_today = Era::of(scenario) == Era::Today;
    let spawn = Placement::monster(&monster.chosen);
    let placing = |id, label, placement: Placement| {
        Tool::placing(id, label, move |scenario, at| placement.clone().put(scenario, at))
    };
    ToolBar {
        tools: vec![
            Tool::ordering("attack", "Attack or walk", Osrs::attack_or_walk)
                .hint("Click a monster to attack it, or the ground to walk.")
                .then_play(),
            placing("player", "Player", Placement::Player(new_player(is_today).into())),
            placing("monster", "Monster", spawn).option(monster),
            placing("obstacle", "Obstacle", Placement::Obstacle)
                .hint("Click the map to place one. Attacks with the reach pass over it."),
            placing("wall", "Wall", Placement::Wall)
                .hint("Click the map to place one. It also blocks the line of sight."),
        ],
        arrow: "target",
        splats: if is_today { &SPLATS } else { &SPLATS[..2] },
    }
}

/// Today's monsters are mostly made for high levels, so a player placed among them has those.
fn new_player(is_today: bool) -> Player {
    let levels = if is_today { Levels::all(MAX_LEVEL) } else { Levels::default() };
    Player { levels, ..Player::default() }
}

impl Osrs {
    fn attack_or_walk(&self, scenario: &mut Scenario, click: &Click) -> Result<()> {
        let player = self.player_to_command(&click.selected)?;
        let command = match click.piece.as_ref().and_then(|piece| self.world.find(piece)) {
            Some(monster @ Actor::Monster(_)) => Command::Attack(self.world.unit(monster).id),
            _ => Command::Walk(Footprint::under(click.at, 1).tile),
        };
        self.command(scenario, player, command)
    }

    /// The selected unit if it is a living player, or else the first that is.
    fn player_to_command(&self, selected: &str) -> Result<&str> {
        let players = self.world.players.iter().zip(&self.state.players);
        let mut living = players.filter(|(_, it)| it.body.is_alive()).map(|(it, _)| &*it.who.id);
        let player = living.clone().find(|id| *id == selected).or(living.next());
        player.ok_or_else(|| Problem::new("Place a player first."))
    }
}
