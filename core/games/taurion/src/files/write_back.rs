//! A scenario's tweaks, written into the user's own data file.

use core::ops::Range;

use hitsplat_engine::import::Written;
use hitsplat_engine::import::draft::is_same;
use hitsplat_engine::import::{Change, Difference, Problems, Report};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::some_of;
use hitsplat_engine::problem::read;
use hitsplat_engine::scenario::{Scenario, names};
use hitsplat_engine::values::{Inputs, Knob, Table};

use super::keys::OwnItem;
use super::quoting::quoted;
use super::splice::{Excerpt, extent};
use super::text::Node;
use super::zones::Revision;
use super::{DataFile, items, zones};
use crate::catalogue::{BuildingType, Fitment, Stat};
use crate::setup::Setup;
use crate::tables::{BUILDING_TYPES, FITMENTS, PARAMS};

impl DataFile {
    /// Changes the values that the scenario tweaks, and the safe zones. An item of the user's own
    /// is added at the end, as a copy of the entry that it is based on.
    pub fn write_back(&self, scenario: &Scenario) -> Result<Written, Problems> {
        self.check_game(scenario)?;
        let alone = |problem| vec![problem];
        let inputs = Inputs::new(scenario).map_err(alone)?;
        let own = self.own_items(&inputs).map_err(alone)?;
        let mut writer = Writer {
            file: self,
            setup: inputs.setup().map_err(alone)?,
            inputs,
            report: Report::default(),
            problems: Vec::new(),
            patches: Vec::new(),
            appendix: Vec::new(),
            placed: BTreeSet::new(),
            untouched: Vec::new(),
        };
        writer.rewrite_entries(&own);
        writer.add_items(&own);
        writer.revise_zones();
        writer.finish()
    }

    fn line_end(&self) -> &'static str {
        let first_line = self.bytes.split(|byte| *byte == b'\n').next().unwrap_or_default();
        if first_line.ends_with(b"\r") { "\r\n" } else { "\n" }
    }

    fn excerpt(&self, node: &Node) -> Excerpt {
        Excerpt { bytes: self.bytes[node.value.clone()].into(), line_end: self.line_end() }
    }
}

struct Writer<'a> {
    file: &'a DataFile,
    inputs: Inputs,
    setup: Setup,
    report: Report,
    problems: Problems,
    /// What takes the place of stretches of the file. They do not overlap.
    patches: Vec<(Range<usize>, Vec<u8>)>,
    /// New entries for the end.
    appendix: Vec<Vec<u8>>,
    /// The paths of the values that this file has a place for.
    placed: BTreeSet<String>,
    /// Items that differ from the file in a value that is not tweaked.
    untouched: Vec<String>,
}

impl Writer<'_> {
    fn rewrite_entries(&mut self, own: &[OwnItem]) {
        let file = self.file;
        for node in file.entries.iter().filter(|node| file.overruling(node).is_none()) {
            let (Some(table), Some(key)) = (items::table(node), items::key(node)) else { continue };
            let mut excerpt = file.excerpt(node);
            let change = match own.iter().find(|own| own.table == *table && own.key == key) {
                Some(own) => self.own_item(own, node, &mut excerpt),
                None => self.item(table, key, node, &mut excerpt),
            };
            if let Some(change) = self.kept(node, change) {
                self.report.record(change);
                self.patches.push((node.value.clone(), excerpt.bytes));
            }
        }
    }

    fn add_items(&mut self, own: &[OwnItem]) {
        let file = self.file;
        let mut elsewhere = Vec::new();
        for own in own.iter().filter(|own| file.entry(&own.table, &own.key).is_none()) {
            // Only the entry that it copies has what the game needs beyond a fight's figures.
            let Some(node) = file.entry(&own.table, &own.base) else {
                elsewhere.push(format!("“{}” (a copy of “{}”)", own.name, own.base));
                continue;
            };
            let mut excerpt = file.excerpt(node);
            let change = self.own_item(own, node, &mut excerpt);
            let Some(change) = self.kept(node, change) else { continue };
            self.report
                .record(change.copy_of(self.inputs.scenario.item(&own.table, &own.base).name));
            let heading = if node.is_in_list() {
                format!("{}: ", node.name).into_bytes()
            } else {
                file.bytes[node.span.start..node.value.start].into()
            };
            self.appendix.push([heading, excerpt.bytes].concat());
        }
        if !elsewhere.is_empty() {
            self.report.notes.push(format!(
                "Not written: {}. An item of your own goes into the file that has its original.",
                some_of(elsewhere.iter().map(String::as_str))
            ));
        }
    }

    fn own_item(&mut self, own: &OwnItem, node: &Node, excerpt: &mut Excerpt) -> Result<Change> {
        let mut change = self.item(&own.table, &own.name, node, excerpt)?;
        let written = node.child("key").map_or(&[][..], |key| &self.file.bytes[key.value.clone()]);
        let is_new = node.key() != Some(&own.key);
        let must_be_escaped = !is_new && written.ends_with(b")\"");
        if is_new || must_be_escaped {
            excerpt.set("key", &quoted(&own.key))?;
        }
        change.differences.extend(must_be_escaped.then(|| Difference {
            label: "Key".into(),
            before: String::from_utf8_lossy(written).into(),
            after: quoted(&own.key),
        }));
        if own.has_its_faction() {
            self.placed.insert(own.table.path(&own.name, "faction"));
        }
        self.report.notes.extend(own.remark());
        Ok(change)
    }

    fn item(
        &mut self,
        table: &Table,
        id: &str,
        node: &Node,
        excerpt: &mut Excerpt,
    ) -> Result<Change> {
        let item = self.inputs.scenario.item(table, id);
        let knobs = final_knobs(&self.inputs, table, id)?;
        let mut differences = Vec::new();
        for knob in &knobs {
            let Some(path) = items::path(table, &knob.field, node) else { continue };
            self.placed.insert(knob.path.clone());
            let written = items::read(node, &knob.field, &path)?;
            let is_unwritten = node.at(&path).is_none();
            if is_same(&knob.field, &written, &knob.value) || (is_unwritten && !knob.is_present()) {
                continue;
            }
            if !knob.is_tweaked() && !item.custom {
                let is_unsaid = is_unwritten && *table == *PARAMS;
                self.untouched.extend((!is_unsaid).then(|| item.name.clone()));
                continue;
            }
            match &knob.value {
                Value::Null => excerpt.remove(&path, 2)?,
                value => excerpt.set(&path, &items::literal(&knob.field, value))?,
            }
            differences.push(Difference::of(&knob.field, &written, &knob.value));
        }
        if *table == *BUILDING_TYPES && !knobs.is_empty() {
            differences.extend(self.shape(id, node, excerpt)?);
        }
        Ok(Change::edit(item.name, differences))
    }

    fn shape(
        &mut self,
        id: &str,
        node: &Node,
        excerpt: &mut Excerpt,
    ) -> Result<Option<Difference>> {
        self.placed.insert(shape_path(id));
        let kind = BuildingType::read(&self.inputs, id)?;
        let wanted: BTreeSet<_> = self.setup.shape_of(id, &kind).into_iter().collect();
        let written = items::shape(node)?.unwrap_or_default();
        if written == wanted {
            return Ok(None);
        }
        if !self.setup.shapes.contains_key(id) && node.key() == Some(id) {
            self.untouched.extend((!written.is_empty()).then_some(kind.name));
            return Ok(None);
        }
        let tiles: Vec<_> =
            wanted.iter().map(|it| format!("{{ x: {} y: {} }}", it.x, it.y)).collect();
        excerpt.set_all("value", items::SHAPE, &tiles)?;
        Ok(Some(items::shape_difference(&written, &wanted)))
    }

    fn revise_zones(&mut self) {
        let nodes: Vec<_> = self.file.entries.iter().filter(|node| zones::is_zone(node)).collect();
        let written: Vec<_> =
            nodes.iter().filter_map(|node| self.kept(node, zones::zone(node))).collect();
        let revision = match Revision::of(&written, &self.inputs.scenario) {
            Ok(revision) if written.len() == nodes.len() => revision,
            other => return self.problems.extend(other.err()),
        };
        let mut last_kept: Option<&Node> = None;
        for (index, (node, (old, new))) in nodes.iter().zip(&revision.fates).enumerate() {
            let Some(new) = new else {
                let gone = if !node.is_in_list() {
                    extent(&self.file.bytes, &node.span)
                } else if last_kept.is_some_and(|kept| kept.span == node.span) {
                    // With the comma before it.
                    nodes[index - 1].value.end..node.value.end
                } else {
                    let next = nodes.get(index + 1).filter(|next| next.span == node.span);
                    node.value.start..next.map_or(node.value.end, |next| next.value.start)
                };
                self.patches.push((gone, Vec::new()));
                self.report.record(zones::deletion(old));
                continue;
            };
            last_kept = Some(node);
            let mut excerpt = self.file.excerpt(node);
            self.kept(node, zones::rewrite(&mut excerpt, old, new));
            self.patches.push((node.value.clone(), excerpt.bytes));
            self.report.record(zones::change(Some(old), new));
        }
        for zone in &revision.added {
            self.appendix.push(zones::literal(zone).into_bytes());
            self.report.record(zones::change(None, zone));
        }
        self.report.notes.extend(revision.note);
    }

    fn kept<T>(&mut self, node: &Node, result: Result<T>) -> Option<T> {
        result
            .map_err(|problem| self.problems.push(items::place(node, "").problem(problem.cause)))
            .ok()
    }

    fn finish(mut self) -> Result<Written, Problems> {
        if !self.problems.is_empty() {
            return Err(self.problems);
        }
        self.note_the_unwritten();
        let Self { file, mut report, mut patches, appendix, .. } = self;
        report.notes.iter_mut().for_each(|note| *note = names::without_controls(note));
        tiny_sort::stable::sort_by_key(&mut patches, |(stretch, _)| stretch.start);
        let mut bytes = Vec::new();
        let mut copied = 0;
        for (stretch, patch) in patches {
            bytes.extend(&file.bytes[copied..stretch.start]);
            bytes.extend(patch);
            copied = stretch.end;
        }
        bytes.extend(&file.bytes[copied..]);
        for entry in appendix {
            let gap = if bytes.ends_with(b"\n") { 1 } else { 2 };
            bytes.extend(file.line_end().repeat(gap).bytes());
            bytes.extend(entry.into_iter().chain(file.line_end().bytes()));
        }
        Ok(Written { bytes, report })
    }

    fn note_the_unwritten(&mut self) {
        let families = self.file.families();
        let is_family_here = |path: &str| {
            let family = path.strip_prefix("families.").and_then(|rest| rest.split('.').next());
            family.is_some_and(|family| families.contains(family))
        };
        let tweaks = self.inputs.scenario.tweaks.keys().cloned();
        let elsewhere: Vec<_> = tweaks
            .chain(self.setup.shapes.keys().map(|kind| shape_path(kind)))
            .filter(|path| !self.placed.contains(path) && !is_family_here(path))
            .collect();
        let notes = &mut self.report.notes;
        if !elsewhere.is_empty() {
            let paths = some_of(elsewhere.iter().map(String::as_str));
            notes.push(format!("This file has no place for {paths}."));
        }
        self.untouched.dedup();
        if !self.untouched.is_empty() {
            let items = some_of(self.untouched.iter().map(String::as_str));
            notes.push(format!("The file has figures of its own for {items}. They are kept."));
        }
        notes.extend(self.file.overruled_note());
    }
}

fn shape_path(kind: &str) -> String {
    format!("shapes.{kind}")
}

/// The game has no families, so their scales go into each fitment's figures. An item that the
/// sandbox does not know has no knobs.
fn final_knobs(inputs: &Inputs, table: &Table, id: &str) -> Result<Vec<Knob>> {
    let mut knobs = inputs.scenario.knobs(table, id).unwrap_or_default();
    if *table != *FITMENTS || knobs.is_empty() {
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
        let key = &knob.field.key;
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
