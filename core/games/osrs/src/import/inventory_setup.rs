//! RuneLite's Inventory Setups: one set-up, or the list that its export of all of them holds.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{self, Within, each, ensure};

use super::{Format, Import, Items, loadout_name};
use crate::best::prepared_for;
use crate::catalogue::Slot;
use crate::setup::Player;
use crate::today::Loadout;

const PLACES: usize = 14;
const SLOTS: [(usize, Slot); 11] = [
    (0, Slot::Head),
    (1, Slot::Cape),
    (2, Slot::Neck),
    (3, Slot::Weapon),
    (4, Slot::Body),
    (5, Slot::Shield),
    (7, Slot::Legs),
    (9, Slot::Hands),
    (10, Slot::Feet),
    (12, Slot::Ring),
    (13, Slot::Ammo),
];

#[derive(Deserialize)]
struct Entry {
    setup: Setup,
}

#[derive(Deserialize)]
struct Setup {
    name: Option<String>,
    #[serde(rename = "eq")]
    worn: Vec<Option<Place>>,
    #[serde(rename = "inv")]
    inventory: Option<Vec<Option<Place>>>,
    #[serde(rename = "qv")]
    quiver: Option<Vec<Option<Place>>>,
    #[serde(rename = "ao")]
    button: Option<String>,
}

/// An empty one may have the id −1.
#[derive(Deserialize)]
struct Place {
    id: i32,
}

fn id_in(place: &Option<Place>) -> Option<u32> {
    place.as_ref()?.id.try_into().ok()
}

/// `None` if the JSON is something else.
pub(super) fn read(mut items: Items, json: &Value, player: &Player) -> Option<Result<Import>> {
    let mut loadout = |entry: &Value| {
        let Entry { setup } = problem::read(entry)?;
        setup.loadout(&mut items, player).within("setup")
    };
    let is_entry = |json: &Value| json.get("setup").is_some();
    let loadouts = match json {
        Value::Array(list) if list.iter().any(is_entry) => each("", list, loadout),
        entry if is_entry(entry) => loadout(entry).map(|it| vec![it]),
        _ => return None,
    };
    Some(loadouts.map(|loadouts| items.finish(Format::InventorySetups, loadouts, None)))
}

impl Setup {
    fn loadout(&self, items: &mut Items, usual: &Player) -> Result<Player> {
        let count = self.worn.len();
        ensure!(count == PLACES, "eq", "This must have {PLACES} places, and it has {count}.");
        let mut player = Player {
            name: loadout_name(self.name.as_deref()),
            levels: usual.levels,
            options: usual.options,
            prayers: usual.prayers.clone(),
            boosts: usual.boosts.clone(),
            ..Player::default()
        };
        for (place, slot) in SLOTS {
            id_in(&self.worn[place]).into_iter().for_each(|id| items.wear(&mut player, slot, id));
        }
        for id in self.inventory.iter().flatten().filter_map(id_in) {
            items.take(id.into());
        }
        let worn = Loadout::read(items.data, &player).within("eq")?;
        let weapon = worn.weapon();
        let is_loaded = worn.gear[Slot::Ammo].as_ref().is_some_and(|ammo| weapon.can_fire(ammo));
        for id in self.quiver.iter().flatten().filter_map(id_in) {
            // The game fires from the quiver when it cannot from the ammunition slot.
            if let Some(ammo) = items.take(id.into()).filter(|it| !is_loaded && weapon.can_fire(it))
            {
                player.gear.insert(Slot::Ammo, ammo.id.clone());
            }
        }
        let named = self.button.as_deref().filter(|name| !name.is_empty());
        let button = named.map(|name| {
            (name, worn.styles().iter().position(|it| it.name.eq_ignore_ascii_case(name)))
        });
        match button {
            Some((_, Some(place))) => player.style = place + 1,
            Some((name, None)) => {
                let name = loadout_name(Some(name)).unwrap_or_default();
                items.note(
                    &player,
                    format!("the weapon has no style “{name}”, so its first is used"),
                );
            }
            None => {}
        }
        let style = &worn.styles()[player.style - 1];
        if weapon.loads_darts.is_some() {
            items.note(&player, "the darts are yours to choose, as the plugin saves none".into());
        } else if style.is_autocast() {
            items.note(&player, "the spell is yours to choose, as the plugin saves none".into());
        }
        Ok(match style.kind {
            Some(kind) => prepared_for(items.data, player, kind.class()),
            None => player,
        })
    }
}
