//! The columns that first rules can use, wherever a fighter has them from.

use hitsplat_rulebook::{Sheet, name_in_rules};

use super::meanings::{Chosen, Meaning, Stat, holds_words};
use super::slots::{self, Slot, is_chart, words};

pub struct Stats<'a> {
    pub units: &'a Sheet,
    /// All but the units.
    pub tables: &'a [Sheet],
    pub slots: &'a [Slot],
    pub chosen: &'a Chosen,
}

impl Stats<'_> {
    pub fn weapon_slot(&self) -> Option<&Slot> {
        self.slots.iter().find(|slot| Some(slot.table) == slots::weapons(self.tables))
    }

    /// The weapons, or the units if they fight with what is in their own rows.
    pub fn attacks(&self) -> &Sheet {
        self.weapon_slot().map_or(self.units, |slot| &self.tables[slot.table])
    }

    fn of_attacks(&self, column: usize) -> Stat {
        Stat::of(self.weapon_slot().map(|slot| &*slot.name), self.attacks(), column)
    }

    pub fn attack_column(&self, meaning: Meaning) -> Option<usize> {
        let table = self.attacks();
        let is_taken = |column: &usize| {
            self.chosen.values().flatten().any(|name| table.column(name) == Some(*column))
        };
        let is_replaced = match meaning {
            Meaning::MinDamage | Meaning::MaxDamage => {
                matches!(self.chosen.get(&Meaning::Damage), Some(Some(_)))
            }
            // Beside a rate of fire, a time is that of a whole magazine.
            Meaning::Cooldown => Meaning::Rate.column_in(table).is_some(),
            _ => false,
        };
        match self.chosen.get(&meaning) {
            Some(name) => table.column(name.as_ref()?),
            None => meaning.column_in(table).filter(|column| !is_taken(column) && !is_replaced),
        }
    }

    pub fn attack(&self, meaning: Meaning) -> Option<Stat> {
        self.attack_column(meaning).map(|column| self.of_attacks(column))
    }

    /// A column of the units, unless it is the attack's damage or aim already.
    pub fn own(&self, meaning: Meaning) -> Option<Stat> {
        let column = meaning.column_in(self.units)?;
        let used = [Meaning::Damage, Meaning::Hit].map(|meaning| self.attack_column(meaning));
        let is_used = self.weapon_slot().is_none() && used.contains(&Some(column));
        (!is_used).then(|| Stat::of(None, self.units, column))
    }

    /// The weapon's column, or else the fighter's.
    pub fn either(&self, meaning: Meaning) -> Option<Stat> {
        let is_open = !self.chosen.contains_key(&meaning);
        self.attack(meaning).or_else(|| self.own(meaning).filter(|_| is_open))
    }

    /// The fighter's column, and those of what it wears.
    pub fn worn(&self, meaning: Meaning) -> Vec<Stat> {
        let others = self.slots.iter().filter(|it| Some(it.table) != slots::weapons(self.tables));
        let worn = others.filter_map(|slot| {
            let table = &self.tables[slot.table];
            Some(Stat::of(Some(&slot.name), table, meaning.column_in(table)?))
        });
        self.own(meaning).into_iter().chain(worn).collect()
    }

    /// A test for the attacks that a word marks as missiles, as in `weapon.type = "ranged"`.
    pub fn missile_test(&self) -> Option<String> {
        let table = self.attacks();
        (0..table.columns.len()).find_map(|column| {
            let is_missile = |word: &&str| ["ranged", "missile"].contains(&&*word.to_lowercase());
            let word = words(table, column).into_iter().find(is_missile)?;
            Some(format!("{} = \"{word}\"", self.of_attacks(column).mine()))
        })
    }

    /// A look-up in a chart that has a row for every attack and a column for every fighter.
    pub fn chart_factor(&self) -> Option<String> {
        let covered = |table: &Sheet, is_known: &dyn Fn(&str) -> bool| {
            let is_covered = |column: &usize| {
                let mut cells = table.rows.iter().map(|(_, cells)| cells[*column].as_str());
                cells.all(|cell| cell.is_some_and(is_known))
            };
            (0..table.columns.len()).find(is_covered)
        };
        let is_of_factors = |chart: &&Sheet| {
            let is_factor = |column| {
                let stat = Stat::of(None, chart, column);
                !holds_words(chart, column) && stat.values.iter().all(|it| (0.0..=4.0).contains(it))
            };
            let is_full = chart.rows.iter().all(|(_, cells)| cells.iter().all(|it| !it.is_null()));
            is_chart(chart) && is_full && (0..chart.columns.len()).all(is_factor)
        };
        self.tables.iter().filter(is_of_factors).find_map(|chart| {
            let row = covered(self.attacks(), &|word| chart.row(word).is_some())?;
            let column = covered(self.units, &|word| chart.column(word).is_some())?;
            let row = self.of_attacks(row).mine();
            let column = Stat::of(None, self.units, column).targets();
            Some(format!("{}[{row}][{column}]", name_in_rules(&chart.name)))
        })
    }

    /// By row of [`attacks`](Self::attacks), about what one attack deals if it hits.
    pub fn damages(&self) -> Vec<f64> {
        let value =
            |stat: &Option<Stat>, row: usize| stat.as_ref().map_or(0.0, |it| it.values[row]);
        let [flat, min, max, per_second, hits] = [
            Meaning::Damage,
            Meaning::MinDamage,
            Meaning::MaxDamage,
            Meaning::DamagePerSecond,
            Meaning::Attacks,
        ]
        .map(|meaning| self.attack(meaning));
        let damage = |row| {
            let rolled = (value(&min, row) + value(&max, row)) / 2.0;
            let known = [rolled, value(&flat, row), value(&per_second, row)];
            known.into_iter().find(|it| *it > 0.0).unwrap_or(0.0) * value(&hits, row).max(1.0)
        };
        (0..self.attacks().rows.len()).map(damage).collect()
    }
}
