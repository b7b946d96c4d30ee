//! Everyone whom a question sets against somebody.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::report::around;
use hitsplat_engine::report::loadouts::letter;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::{Duellist, Question};
use crate::catalogue::label;
use crate::edit::update;
use crate::map::Tile;
use crate::names::{folded, name_in_rules};
use crate::setup::{Fighter, Setup};
use crate::sheet::{Sheet, cell_text};
use crate::tweaks::Tweaked;

/// A table may have thousands of rows. Those nearest to the chosen one take part.
const MOST_ATTACKERS: usize = 16;
const MOST_TARGETS: usize = 12;
const MOST_ITEMS: usize = 60;

/// The places of the question's own two among [`Lineup::fighters`].
pub const A: usize = 0;
pub const B: usize = 1;

pub struct Lineup {
    /// With the tweaks worked in.
    pub setup: Setup,
    pub slots: Vec<Slot>,
    /// The place among `slots` of the one that is ranked.
    pub ranked: Option<usize>,
    /// A and B.
    pub pair: [Fighter; 2],
    /// The rows and the columns of the table of units.
    pub attackers: Vec<Entrant>,
    pub targets: Vec<Entrant>,
    /// A, with each item of the ranked slot.
    pub items: Vec<Entrant>,
    others: Vec<Fighter>,
}

pub struct Slot {
    /// As the rules spell it.
    pub column: String,
    /// The place of the table that fills it.
    pub table: usize,
}

pub struct Entrant {
    /// The row that it stands for.
    pub row: String,
    /// Among [`Lineup::fighters`].
    pub place: usize,
}

impl Lineup {
    pub fn of(question: &Question, inputs: &Inputs) -> Result<Self> {
        let setup = Tweaked::of(&inputs.scenario, inputs.setup()?)?.setup;
        let slot = |(column, table): (String, String)| {
            Ok(Slot { column: name_in_rules(&column), table: setup.table_index(&table)? })
        };
        let slots: Vec<_> = setup.slots().into_iter().map(slot).collect::<Result<_>>()?;
        let ranked = match &question.slot {
            Some(name) => Some(slot_named(&slots, name).within("slot")?),
            None => (!slots.is_empty()).then_some(0),
        };
        let [first, second] = usual_pair(&setup)?;
        let pair = [
            question.attacker.fighter(first, &setup, &slots).within("attacker")?,
            question.target.fighter(second, &setup, &slots).within("target")?,
        ];

        let mut others = Vec::new();
        let mut enter = |sheet: &Sheet, most, chosen: &str, fighter: &dyn Fn(&str) -> Fighter| {
            let entrant = |(row, _): &(String, _)| {
                others.push(fighter(row));
                Entrant { row: row.clone(), place: B + others.len() }
            };
            around(&sheet.rows, most, sheet.row(chosen)).iter().map(entrant).collect::<Vec<_>>()
        };
        let attackers = enter(setup.units(), MOST_ATTACKERS, &pair[A].unit, &plain);
        let targets = enter(setup.units(), MOST_TARGETS, &pair[B].unit, &plain);
        let items = ranked.map(|index| {
            let Slot { column, table } = &slots[index];
            let held = cell_text(pair[A].cell(setup.units(), column));
            enter(&setup.tables[*table], MOST_ITEMS, &held, &|item| {
                let mut fighter = pair[A].clone();
                fighter.set_cell(column, json!(item));
                fighter
            })
        });
        Ok(Self {
            setup,
            slots,
            ranked,
            pair,
            attackers,
            targets,
            items: items.unwrap_or_default(),
            others,
        })
    }

    pub fn fighters(&self) -> Vec<Fighter> {
        self.pair.iter().chain(&self.others).cloned().collect()
    }

    /// Of A or B. Namesakes are told apart by their letters.
    pub fn name(&self, seat: usize) -> String {
        let names = self.plain_names();
        let name = &names[seat];
        if names[A] == names[B] { format!("{name} {}", letter(seat)) } else { name.clone() }
    }

    /// For where their letters are shown anyway.
    pub fn plain_names(&self) -> [String; 2] {
        self.pair.each_ref().map(|it| it.name.clone().unwrap_or_else(|| label(&it.unit)))
    }

    /// The row that A or B has in a slot, as its table spells it.
    pub fn held(&self, seat: usize, slot: &Slot) -> Option<&str> {
        let sheet = &self.setup.tables[slot.table];
        let row = sheet.row(&cell_text(self.pair[seat].cell(self.setup.units(), &slot.column)))?;
        Some(&sheet.rows[row].0)
    }

    /// The duel of A and B as a scenario of its own.
    pub fn stage(&self, source: &Scenario) -> Result<Scenario> {
        let mut scenario = source.clone();
        scenario.name = "A duel".into();
        scenario.about = format!("{} against {}.", self.name(A), self.name(B));
        scenario.goal = None;
        scenario.expect.clear();
        scenario.lab = Value::Null;
        // Its fighters are the question's now, with their own tweaks worked in.
        scenario.calculator = Value::Null;
        scenario.tweaks.retain(|path| !path.table.describes_units());
        let has_grid = self.setup.grid() != Grid::None;
        let seated = |(seat, side): (usize, &str)| Fighter {
            id: seat as u32 + 1,
            side: side.into(),
            position: has_grid.then_some(Tile(seat as i32 + 1, 0)),
            ..self.pair[seat].clone()
        };
        update(&mut scenario, |setup| {
            setup.fighters = [(A, "red"), (B, "blue")].map(seated).into();
            setup.orders.clear();
            setup.obstacles.clear();
            setup.safe_zones.clear();
            setup.bounds = None;
            Ok(())
        })?;
        scenario.check().map(|()| scenario)
    }
}

impl Duellist {
    fn fighter(&self, usual: Fighter, setup: &Setup, slots: &[Slot]) -> Result<Fighter> {
        let units = setup.units();
        let mut fighter = self.unit.as_deref().map_or(usual, plain);
        fighter.unit = units.rows[units.row_index(&fighter.unit).within("unit")?].0.clone();
        for (column, cell) in &self.with {
            let item = cell_text(cell);
            let found = match slot_named(slots, column) {
                Ok(_) if item.is_empty() => Ok(0),
                Ok(slot) => setup.tables[slots[slot].table].row_index(&item),
                Err(_) => units.column_index(column),
            };
            found.within(format_args!("with.{column}"))?;
            fighter.set_cell(column, cell.clone());
        }
        Ok(fighter)
    }
}

fn plain(unit: &str) -> Fighter {
    Fighter::new(0, "", unit)
}

fn slot_named(slots: &[Slot], name: &str) -> Result<usize> {
    let found = slots.iter().position(|slot| slot.column == name_in_rules(name));
    found.ok_or_else(|| Problem::unknown("slot", name, slots.iter().map(|slot| &slot.column)))
}

/// The first fighter and its first enemy. The first rows of `units` stand in for any that are missing.
fn usual_pair(setup: &Setup) -> Result<[Fighter; 2]> {
    let rows = &setup.units().rows;
    ensure!(
        !rows.is_empty(),
        "",
        "There is nobody to fight yet. Give the table “units” a row, in the Fight view."
    );
    let first = setup.fighters.first();
    let is_enemy =
        |it: &&Fighter| first.is_some_and(|first| folded(&first.side) != folded(&it.side));
    let second = setup.fighters.iter().find(is_enemy);
    let stand_in = |row: usize| plain(&rows[row.min(rows.len() - 1)].0);
    Ok([
        first.cloned().unwrap_or_else(|| stand_in(A)),
        second.cloned().unwrap_or_else(|| stand_in(B)),
    ])
}
