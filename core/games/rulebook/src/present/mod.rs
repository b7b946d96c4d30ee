//! Pictures and words.

mod card;
mod detail;
mod explain;
mod glyph;
mod log;
mod scene;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::decimal;
use hitsplat_engine::present::{
    Card, Explanation, Line, Mark, Present, Scene, Sentence, UnitRef, sentence,
};
use hitsplat_engine::values::{Subject, Subjects, Table};

use crate::catalogue::{DicePart, FIGHTERS, SETTINGS, label, value_of};
use crate::load::Member;
use crate::machine::program::Cell;
use crate::names::name_in_rules;
use crate::setup::Setup;
use crate::sheet::UNITS;
use crate::{Event, Rulebook};
pub use detail::detail;
pub(crate) use scene::Piece;

/// Of a table that the rules look things up in, this many rows are listed beside the fight.
const ROWS_LISTED: usize = 40;

impl Present for Rulebook {
    fn scene(&self) -> Scene {
        self.draw()
    }

    fn marks(&self, event: &Event) -> Vec<Mark> {
        self.marks_of(event)
    }

    fn tell(&self, event: &Event) -> Option<Line> {
        self.line(event)
    }

    fn explain(&self, event: &Event) -> Option<Explanation> {
        self.explanation(event)
    }

    fn card(&self, piece: &str) -> Option<Card> {
        self.card_of(piece)
    }

    fn orders(&self) -> Vec<(u32, Sentence)> {
        self.world.orders.in_words(&self.world.members)
    }

    fn subjects(&self) -> Vec<Subject> {
        self.subjects_in_play().unwrap_or_default()
    }

    fn warnings(&self) -> Vec<Sentence> {
        self.mishap.iter().map(|mishap| sentence![mishap.to_string()]).collect()
    }
}

impl Rulebook {
    fn who(&self, id: u32) -> Option<&UnitRef> {
        Some(&self.world.members[self.world.index_of(id)?].who)
    }

    fn subjects_in_play(&self) -> Result<Vec<Subject>> {
        let world = &self.world;
        let program = &world.stage.program;
        let catalogue = &world.scenario.catalogue;
        let written: Setup = world.scenario.read_setup()?;
        let mut subjects = Subjects::default();
        let mut members: Vec<_> = world.members.iter().enumerate().collect();
        tiny_sort::stable::sort_by_key(&mut members, |(_, member)| member.listed);
        for (column, table) in &program.slots {
            let described = catalogue.table(&program.tables[*table].key)?;
            for (fighter, member) in &members {
                let Cell::Plain(word) = world.cell(*fighter, *column) else { continue };
                let Some(row) = program.tables[*table].row(word) else { continue };
                let item = &world.setup.tables[*table].rows[row].0;
                subjects.carried(described, item, &label(item), &member.who);
            }
        }
        let fighters = catalogue.table(FIGHTERS)?;
        for (_, member) in members {
            subjects.carried(
                catalogue.table(UNITS)?,
                &member.unit,
                &label(&member.unit),
                &member.who,
            );
            subjects.unit(fighters, &member.who).derived =
                self.inherited(member, fighters, &written);
        }
        let mut subjects = subjects.with_settings(catalogue.table(SETTINGS)?);
        subjects.retain(|subject| !subject.table.fields.is_empty());
        for table in &program.looked_up {
            let described = catalogue.table(&program.tables[*table].key)?;
            for (item, _) in world.setup.tables[*table].rows.iter().take(ROWS_LISTED) {
                if !subjects.iter().any(|known| known.table == *described && known.item == *item) {
                    subjects.push(Subject {
                        table: described.clone(),
                        item: item.clone(),
                        name: format!("{}: {item}", described.title),
                        carriers: Vec::new(),
                        derived: Vec::new(),
                    });
                }
            }
        }
        Ok(subjects)
    }

    /// The numbers that a fighter has from its unit's row.
    fn inherited(&self, member: &Member, fighters: &Table, written: &Setup) -> Vec<(Text, Value)> {
        let units = self.world.setup.units();
        let own =
            written.fighters.get(member.listed).into_iter().flat_map(|fighter| fighter.with.keys());
        let own: BTreeSet<String> = own.map(|name| name_in_rules(name)).collect();
        let row = units.row(&member.unit).map_or(&[][..], |row| &units.rows[row].1);
        let program = &self.world.stage.program;
        let value = |field: &hitsplat_engine::values::Field| {
            let key = Some(DicePart::split(&field.key).0).filter(|key| !own.contains(*key))?;
            let cell = row.get(program.tables[program.units].column(key)?).unwrap_or(&Value::Null);
            Some((field.key.clone(), value_of(field, cell)?))
        };
        fighters.fields.iter().filter_map(value).collect()
    }
}

/// A number of the rules, which may be anything from a tiny chance to a vast product.
fn figure(number: f64) -> String {
    match number.abs() {
        size if size >= 1e15 || (size > 0.0 && size < 1e-4) => format!("{number:.3e}"),
        _ => decimal(number, 4),
    }
}

/// A fighter's number in a sentence.
fn in_words(number: &str) -> String {
    number.replace('_', " ")
}
