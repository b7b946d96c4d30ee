//! Placing players, creatures and walls, and playing by clicks.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::SplatKind;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Click, Picks, Tool, ToolBar};

use super::Placement;
use crate::Ultima;
use crate::setup::{Action, Player, Spawn};
use crate::tables::CREATURES;

pub(super) fn tool_bar(scenario: &Scenario, picks: &Picks) -> ToolBar {
    let creature = picks.item(scenario, "Creature to place", &CREATURES, "orc");
    let spawn = Spawn { creature: creature.chosen.clone(), ..Spawn::default() };
    let placing = |id, label, placement: Placement| {
        Tool::placing(id, label, move |scenario, at| placement.clone().put(scenario, at))
    };
    ToolBar {
        tools: vec![
            Tool::ordering("attack", "Attack or walk", Ultima::attack_or_walk)
                .hint("Click somebody to attack, or the ground to walk.")
                .then_play(),
            placing("player", "Player", Placement::Player(Player::warrior("longsword").into())),
            placing("creature", "Creature", Placement::Creature(spawn)).option(creature),
            placing("wall", "Wall", Placement::WALL),
        ],
        arrow: "target",
        splats: &[
            (SplatKind::Hit, "damage"),
            (SplatKind::Shield, "parried"),
            (SplatKind::Miss, "miss"),
        ],
    }
}

impl Ultima {
    fn attack_or_walk(&self, scenario: &mut Scenario, click: &Click) -> Result<()> {
        let player = self.player_to_command(&click.selected)?;
        let action = match click.piece.as_ref().and_then(|piece| self.world.find(piece)) {
            Some(target) => Action::Attack(self.world.units[target].id),
            None => Action::Walk(Square::under(click.at)),
        };
        self.command(scenario, player, action)
    }

    /// The selected unit if it is a player, or else the first player alive.
    fn player_to_command(&self, selected: &str) -> Result<&str> {
        let mut players = 0..self.world.setup.players.len();
        let selected = self.world.find(selected).filter(|who| players.contains(who));
        let who = selected.or_else(|| players.find(|who| self.state.mobiles[*who].is_alive()));
        let who = who.ok_or_else(|| Problem::new("Place a player first."))?;
        Ok(&self.world.units[who].who.id)
    }
}
