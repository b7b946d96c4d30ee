//! A scenario's tweaks, written into the user's own data file.

use super::splice::Excerpt;
use super::text::Node;
use super::{DataFile, items, zones};
use crate::formats::files::draft::is_same;
use crate::formats::files::{Change, Difference, Problems, Report};
use crate::prelude::*;
use crate::present::words::some_of;
use crate::problem::read;
use crate::rules::taurion::catalogue::{Fitment, Stat};
use crate::rules::taurion::setup::{SafeZone, Setup};
use crate::rules::taurion::tables::FITMENTS;
use crate::scenario::Scenario;
use crate::values::{Inputs, Knob, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub bytes: Vec<u8>,
    /// How it differs from the file as it was.
    pub report: Report,
}

impl DataFile {
    /// Changes the values that the scenario tweaks. An item of the user's own is added at the end,
    /// as a copy of the entry that it is based on.
    pub fn write_back(&self, scenario: &Scenario) -> Result<Written, Problems> {
        self.check_game(scenario)?;
        let mut writer = Writer {
            file: self,
            inputs: Inputs::new(scenario).map_err(|problem| vec![problem])?,
            zones: scenario.read_setup::<Setup>().unwrap_or_default().safe_zones,
            report: Report::default(),
            problems: Vec::new(),
            placed: BTreeSet::new(),
            untouched: Vec::new(),
        };
        let (mut bytes, mut copied) = (Vec::new(), 0);
        for node in &self.entries {
            if let Some(rewritten) = writer.rewritten(node) {
                bytes.extend(&self.bytes[copied..node.span.start]);
                bytes.extend(rewritten.bytes);
                copied = node.span.end;
            }
        }
        bytes.extend(&self.bytes[copied..]);
        for added in writer.added() {
            let gap = if bytes.ends_with(b"\n") { 1 } else { 2 };
            bytes.extend(added.line_end.repeat(gap).bytes());
            bytes.extend(added.bytes.into_iter().chain(added.line_end.bytes()));
        }
        Ok(Written { bytes, report: writer.finish()? })
    }

    fn excerpt(&self, node: &Node) -> Excerpt {
        let first_line = self.bytes.split(|byte| *byte == b'\n').next().unwrap_or_default();
        let line_end = if first_line.ends_with(b"\r") { "\r\n" } else { "\n" };
        Excerpt { bytes: self.bytes[node.span.clone()].into(), line_end }
    }
}

struct Writer<'a> {
    file: &'a DataFile,
    inputs: Inputs<'a>,
    zones: Vec<SafeZone>,
    report: Report,
    problems: Problems,
    /// The paths of the values that this file has a place for.
    placed: BTreeSet<String>,
    /// Items that differ from the file in a value that is not tweaked.
    untouched: Vec<String>,
}

impl Writer<'_> {
    /// Nothing if the entry stays as it is.
    fn rewritten(&mut self, node: &Node) -> Option<Excerpt> {
        let change = match items::table(node) {
            Some(table) => self.item(table, node.key()?, node),
            None if zones::is_zone(node) => {
                zones::write(&self.zones, node, self.file.excerpt(node))
            }
            None => return None,
        };
        let (change, excerpt) = self.kept(node, change)?;
        self.report.record(change);
        excerpt
    }

    fn added(&mut self) -> Vec<Excerpt> {
        let (file, scenario) = (self.file, self.inputs.scenario);
        let entry = |table: &str, key: &str| {
            let mut keyed = file.entries.iter().filter(|node| node.key() == Some(key));
            keyed.find_map(|node| Some((node, items::table(node).filter(|its| its.name == table)?)))
        };
        let added = scenario.custom.iter().filter_map(|custom| {
            let (table, base) = custom.source();
            let (node, table) =
                entry(table, base).filter(|_| entry(table, &custom.name).is_none())?;
            let copy = self.item(table, &custom.name, node).and_then(|(change, excerpt)| {
                let mut excerpt = excerpt.unwrap_or_else(|| file.excerpt(node));
                excerpt.set("key", &json!(custom.name).to_string())?;
                Ok((change, excerpt))
            });
            let (change, excerpt) = self.kept(node, copy)?;
            self.report.record(change.copy_of(scenario.item(table, base).name));
            Some(excerpt)
        });
        added.collect()
    }

    fn item(
        &mut self,
        table: &'static Table,
        id: &str,
        node: &Node,
    ) -> Result<(Change, Option<Excerpt>)> {
        let item = self.inputs.scenario.item(table, id);
        let (mut differences, mut excerpt) = (Vec::new(), None);
        for knob in final_knobs(&self.inputs, table, id)? {
            let Some(path) = items::path(table, knob.field) else { continue };
            self.placed.insert(knob.path.clone());
            let written = items::read(node, knob.field, &path)?;
            if is_same(knob.field, &written, &knob.value) {
                continue;
            }
            if !knob.is_tweaked() && !item.custom {
                self.untouched.push(item.name.clone());
                continue;
            }
            let excerpt = excerpt.get_or_insert_with(|| self.file.excerpt(node));
            match &knob.value {
                Value::Null => excerpt.remove(&path, 2)?,
                value => excerpt.set(&path, &items::literal(knob.field, value))?,
            }
            differences.push(Difference::of(knob.field, &written, &knob.value));
        }
        Ok((Change::edit(item.name, differences), excerpt))
    }

    fn kept<T>(&mut self, node: &Node, result: Result<T>) -> Option<T> {
        result
            .map_err(|problem| self.problems.push(items::place(node, "").problem(problem.cause)))
            .ok()
    }

    fn finish(mut self) -> Result<Report, Problems> {
        let tweaks = self.inputs.scenario.tweaks.keys().map(String::as_str);
        let elsewhere: Vec<_> = tweaks
            .filter(|path| !self.placed.contains(*path) && !self.is_family_here(path))
            .collect();
        if !elsewhere.is_empty() {
            let paths = some_of(elsewhere.into_iter());
            self.report.notes.push(format!("This file has no place for {paths}."));
        }
        self.untouched.dedup();
        if !self.untouched.is_empty() {
            let items = some_of(self.untouched.iter().map(String::as_str));
            let note = format!("The file has figures of its own for {items}. They are kept.");
            self.report.notes.push(note);
        }
        if self.problems.is_empty() { Ok(self.report) } else { Err(self.problems) }
    }

    fn is_family_here(&self, path: &str) -> bool {
        let family = path.strip_prefix("families.").and_then(|rest| rest.split('.').next());
        family.is_some_and(|family| self.file.families().contains(family))
    }
}

/// The game has no families, so their scales go into each fitment's figures. An item that the
/// sandbox does not know has no knobs.
fn final_knobs(inputs: &Inputs, table: &'static Table, id: &str) -> Result<Vec<Knob>> {
    let mut knobs = inputs.scenario.knobs(table, id).unwrap_or_default();
    if *table != FITMENTS || knobs.is_empty() {
        return Ok(knobs);
    }
    let fitment = Fitment::read(inputs, id)?;
    let scaled = json!({
        "attack": fitment.attack,
        "self_destruct": fitment.self_destruct,
        "low_hp_boost": fitment.low_hp_boost,
        "complexity": fitment.complexity,
    });
    for knob in knobs.iter_mut().filter(|knob| knob.value.is_number()) {
        let key = knob.field.key;
        let value = match key.strip_prefix("modifiers.").and_then(|rest| rest.split_once('.')) {
            Some((stat, part)) => {
                json!(fitment.modifiers.get(&read::<Stat>(&json!(stat))?)).get(part).cloned()
            }
            None => scaled.pointer(&format!("/{}", key.replace('.', "/"))).cloned(),
        };
        // What is not serialised is a percentage of 100 or a bonus of 0.
        let is_bonus = key.ends_with(".percent") || key.ends_with(".absolute");
        knob.value = value.unwrap_or_else(|| if is_bonus { json!(0) } else { knob.value.take() });
    }
    Ok(knobs)
}
