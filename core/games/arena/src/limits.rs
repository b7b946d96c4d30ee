//! Figures that a limit overrules. A slider may pull a limit below one, so they are cut and
//! reported rather than refused.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::present::{Sentence, Span, sentence};

use super::state::{Object, State};
use super::world::World;

/// Cuts the starting figures down, and says what will not be played as it was given.
pub fn apply(world: &World, state: &mut State) -> Vec<Sentence> {
    let mut cuts = Vec::new();
    let mut cut = |whose: Span, verb: &str, what: &str, figure: u32, limit: u32| {
        if figure > limit {
            let [figure, limit] = [figure, limit].map(grouped);
            let rest = format!(" {verb} with {limit} {what}, its limit, instead of {figure}.");
            cuts.push(sentence![whose, rest]);
        }
        figure.min(limit)
    };
    for index in 0..state.objects.len() {
        let object = state.objects[index];
        let who = || Span::from(state.who(object.id));
        let hp = cut(who(), "starts", "HP", object.hp, world.types[object.kind].hp);
        let shield =
            cut(who(), "starts", "shield", object.shield, state.shield_cap(world, &object));
        state.objects[index] = Object { hp, shield, ..object };
    }
    for (player, account) in world.accounts.iter().enumerate() {
        let limit = state.core_of(player).map_or(0, |_| state.capacity(world, player));
        let stock = &mut state.players[player].stock;
        *stock = cut((&*account.name).into(), "starts", "resources", *stock, limit);
    }
    // A new Core has one Worker.
    let rules = &world.rules;
    cut("A Core".into(), "respawns", "resources", rules.respawn_resources, rules.capacity(1));

    let cores: BTreeSet<_> = world.accounts.iter().map(|account| account.core).collect();
    let caps = cores.into_iter().filter_map(|kind| world.types[kind].overruled_beacon_cap());
    cuts.extend(caps.map(|caution| sentence![caution]));
    cuts
}
