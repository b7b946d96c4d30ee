//! What a fight in today's era leaves out of the game, said of the items and monsters that are in it.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::listed;
use hitsplat_engine::present::{Sentence, sentence};

use crate::arithmetic::{Circumstances, Encounter, Figures, Kit, Species, TodayPair};
use crate::world::World;

/// The special attacks that heal or freeze as well.
const SPECIALS_WITH_MORE: [&str; 4] =
    ["saradomin_godsword", "zamorak_godsword", "ancient_godsword", "toxic_blowpipe"];

impl World {
    /// All in one sentence, so that they do not crowd out the fight.
    pub(super) fn warnings(&self) -> Vec<Sentence> {
        let Figures::Today(data) = &self.figures else { return Vec::new() };
        let omissions = self.omissions.get_or_init(|| (data.code.omissions)(self));
        let warning = || sentence!["Not as in the game. ", omissions.join(" ")];
        (!omissions.is_empty()).then(warning).into_iter().collect()
    }

    /// Each kit is held against one monster and each monster against one kit, which finds them all.
    pub(crate) fn find_omissions(&self) -> Vec<String> {
        let uses_special =
            |who| self.orders.iter().any(|it| it.player == who && it.written.special == Some(true));
        let mut kits = Vec::new();
        for (who, loadout) in self.loadouts_in_use() {
            kits.push((loadout.usual_kit(), false));
            if loadout.player.special.is_some() || uses_special(who) {
                kits.push((loadout.special_kit(), true));
            }
        }
        let species: BTreeMap<_, _> =
            self.spawns.iter().map(|it| (&it.species.id, &*it.species)).collect();
        let (Some(&(first_kit, _)), Some(first_species)) = (kits.first(), species.values().next())
        else {
            return Vec::new();
        };
        let of_kits = kits.iter().flat_map(|&(kit, is_special)| {
            let pair = today_pair(kit, first_species);
            pair.map(|pair| [caveats(&pair, is_special), side_effects(&pair, is_special)].concat())
        });
        let of_monsters = species.values().flat_map(|species| {
            let pair = today_pair(first_kit, species);
            pair.map(|pair| [caveats(&pair, false), of_attacks(&pair, species)].concat())
        });
        let mut said = BTreeSet::new();
        of_monsters.chain(of_kits).flatten().filter(|it| said.insert(it.clone())).collect()
    }
}

fn today_pair<'a>(kit: &'a Kit, species: &'a Species) -> Option<TodayPair<'a>> {
    match Encounter::new(kit, species, Circumstances::unhurt(species)) {
        Encounter::Today(pair) => Some(pair),
        Encounter::Classic(_) => None,
    }
}

fn caveats(pair: &TodayPair, is_special: bool) -> Vec<String> {
    let (loadout, opponent) = pair.sides();
    let caveats = loadout.caveats(&opponent, is_special);
    caveats.iter().map(|caveat| format!("{}.", caveat.to_string().trim_end_matches('.'))).collect()
}

/// What a calculator has no need of, but a fight would.
fn side_effects(pair: &TodayPair, is_special: bool) -> Vec<String> {
    let loadout = pair.loadout;
    let weapon = loadout.weapon();
    let spell = loadout.spell.as_ref().filter(|it| loadout.is_casting() && it.book == "ancient");
    let does_more = weapon.category.id == "chinchompa"
        || (is_special
            && loadout.special().is_some_and(|it| SPECIALS_WITH_MORE.contains(&&*it.id)));
    let names = spell.map(|spell| &spell.name).into_iter().chain(does_more.then_some(&weapon.name));
    names.map(|name| format!("{name}: only its damage to one target is played.")).collect()
}

fn of_attacks(pair: &TodayPair, species: &Species) -> Vec<String> {
    let (loadout, opponent) = pair.sides();
    let listed_max_hit = loadout.attacked_by(&opponent).and_then(|attack| attack.listed_max_hit);
    let omissions = match species.attack {
        None => vec!["its attack is not known, so it never fights back".into()],
        Some(_) => {
            let others = (!species.left_out.is_empty())
                .then(|| format!("its other attacks are left out ({})", listed(&species.left_out)));
            let max_hit = listed_max_hit.map(|listed| {
                format!("its max hit is the formula’s, where the wiki lists {listed}")
            });
            others.into_iter().chain(max_hit).collect()
        }
    };
    let size = opponent.monster.size.is_none().then(|| "its size is not known".into());
    let omissions: Vec<String> = omissions.into_iter().chain(size).collect();
    let said = || format!("{}: {}.", species.name, omissions.join("; "));
    (!omissions.is_empty()).then(said).into_iter().collect()
}
