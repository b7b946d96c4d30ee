//! What a fight that is taken up in the middle brings along: damage lists, targets and loot.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};

use super::{Loader, check_tile};
use crate::state::{Attacker, Drop};

impl Loader<'_> {
    pub(super) fn add_history(&mut self) -> Result<()> {
        let setup = self.setup;
        self.state.damage_lists.resize(self.world.fighters.len(), Vec::new());
        for (index, victim) in setup.characters.iter().enumerate() {
            let attackers = victim.attackers.iter().map(|&id| self.world.character(id));
            let mut attackers = attackers
                .collect::<Result<Vec<_>>>()
                .within(format_args!("characters[{index}].attackers"))?;
            attackers.sort_unstable();
            attackers.dedup();
            let list = attackers.into_iter().map(|who| Attacker { who: who as u32, last_hit: 0 });
            self.state.damage_lists[self.world.by_id[&victim.id]] = list.collect();
        }
        if let Some(targets) = &setup.targets {
            self.world.given_targets = Some(self.targets(targets).within("targets")?);
        }
        for (index, pile) in setup.loot.iter().enumerate() {
            let tile = pile.position;
            check_tile(tile).within(format_args!("loot[{index}].position"))?;
            let lots = pile.items.iter().filter(|(_, count)| **count > 0);
            self.state.loot.extend(lots.map(|(item, &count)| Drop {
                tile,
                item: item.as_str().into(),
                count,
            }));
        }
        Ok(())
    }

    fn targets(&self, by_id: &BTreeMap<u32, u32>) -> Result<Vec<Option<usize>>> {
        let mut targets = vec![None; self.world.fighters.len()];
        for (shooter, target) in by_id {
            let find = |id: &u32| {
                self.world.by_id.get(id).copied().ok_or_else(|| {
                    Problem::at(
                        shooter.to_string(),
                        format!("There is no fighter with the id {id}."),
                    )
                })
            };
            ensure!(shooter != target, shooter.to_string(), "A fighter cannot target itself.");
            targets[find(shooter)?] = Some(find(target)?);
        }
        Ok(targets)
    }
}
