//! Loadouts share their levels, unless they are set apart. Each still holds its own, so a question
//! whose loadouts differ needs no mark to keep them so.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::listed;
use hitsplat_engine::report::{Action, Block, Control, Figure, Row, Section};
use hitsplat_engine::values::Field;

use crate::combat::Levels;
use crate::setup::Player;
use crate::tables::{LEVELS, PLAYERS};

/// What the calculator of either era does besides putting values in their places.
#[derive(Serialize, Deserialize)]
pub enum Command {
    /// Given whether the selected loadout is to have levels of its own.
    SetLevelsApart,
}

/// Those of the first loadout that has not been set apart.
fn shared(loadouts: &[Player]) -> Option<Levels> {
    loadouts.iter().find(|player| !player.own_levels).map(|player| player.levels)
}

fn is_apart(loadouts: &[Player], player: &Player) -> bool {
    player.own_levels || shared(loadouts) != Some(player.levels)
}

pub fn set_apart(loadouts: &mut [Player], place: usize, is_apart: bool) {
    let shared = shared(loadouts).filter(|_| !is_apart);
    if let Some(player) = loadouts.get_mut(place) {
        player.own_levels = is_apart;
        player.levels = shared.unwrap_or(player.levels);
    }
}

/// Passes a change of the selected loadout's levels on to those that shared them.
pub fn pass_on(loadouts: &mut [Player], before: &[Player], selected: usize) {
    let changed = |place: &usize| loadouts[*place].levels != before[*place].levels;
    if loadouts.len() != before.len() || !(0..before.len()).filter(changed).eq([selected]) {
        return;
    }
    let levels = loadouts[selected].levels;
    let is_shared = !is_apart(before, &before[selected]) && !loadouts[selected].own_levels;
    for (player, former) in loadouts.iter_mut().zip(before) {
        // The mark keeps it apart when a slider passes through its levels.
        if is_apart(before, former) {
            player.own_levels = true;
        } else if is_shared {
            player.levels = levels;
        }
    }
}

/// A slider for each of the first `count` levels.
pub fn section(loadouts: &[Player], chosen: usize, count: usize) -> Section {
    static APART: Field = Field::switch("own_levels", "Set this loadout’s levels apart");
    let json = json!(loadouts[chosen]);
    let place = format!("loadouts.{chosen}");
    let slider = |field| Block::from(Control::of_part(field, &place, &json));
    let section = Section::new("levels", "Levels");
    let section = section.with_all(PLAYERS.group(LEVELS).take(count).map(slider));
    if loadouts.len() == 1 {
        return section;
    }
    let is_apart = is_apart(loadouts, &loadouts[chosen]);
    section
        .note(if is_apart { "its own" } else { "shared" })
        .with(Control::new(&APART, is_apart).does(Action::command(Command::SetLevelsApart)))
}

/// For the comparison: the levels in which the loadouts differ, if they do.
pub fn differences(loadouts: &[Player]) -> Option<Row> {
    let all: Vec<_> = loadouts.iter().map(|player| json!(player)).collect();
    let level = |field: &Field, player| Control::of_part(field, "", player).value;
    let differs = |field: &&Field| all.iter().any(|it| level(field, it) != level(field, &all[0]));
    let fields: Vec<_> = PLAYERS.group(LEVELS).filter(differs).collect();
    let cell = |player| {
        Figure::text(listed(fields.iter().map(|it| format!("{} {}", it.label, level(it, player)))))
    };
    (!fields.is_empty()).then(|| Row::new("levels", "Levels that differ", all.iter().map(cell)))
}
