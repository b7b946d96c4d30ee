//! The reports of one or more scenarios, as a document whose figures link to replays.

use hitsplat_engine::link::{Link, Shared};
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;

use super::{Figure, PatchReport};

/// The links of one document stop at this many bytes, as a CI job's summary may have a megabyte.
const MOST_LINK_BYTES: usize = 800_000;

pub struct PatchNotes<'a> {
    pub reports: &'a [PatchReport],
    /// The address of the page that the links open.
    pub site: &'a str,
}

/// Makes the links of one document.
pub(super) struct Linker<'a> {
    site: &'a str,
    bytes: usize,
    has_left_out: bool,
}

impl PatchNotes<'_> {
    pub(super) fn linker(&self) -> Linker<'_> {
        Linker { site: self.site, bytes: 0, has_left_out: false }
    }
}

impl PatchReport {
    pub(super) fn title(&self) -> String {
        let kind = if self.has_changes { "Patch report" } else { "Balance checks" };
        match &*self.scenario.name {
            "" => kind.into(),
            name => format!("{kind}: {name}"),
        }
    }
}

impl Linker<'_> {
    /// It has no character that could end a link in either form.
    pub fn address(&mut self, report: &PatchReport, figure: &Figure) -> Option<String> {
        let replay = figure.replay.as_ref()?;
        let fight = replay.scenario(&report.scenario).ok()?;
        let scenario = Scenario {
            name: report.scenario.name.clone(),
            about: replay.label.clone(),
            lab: Value::Null,
            calculator: Value::Null,
            expect: Vec::new(),
            ..fight
        };
        let game = scenario.game;
        let link = Link { game, view: "fight".into(), shared: Some(Shared { scenario, step: 0 }) };
        let fragment = link.fragment().ok().filter(|it| self.bytes + it.len() <= MOST_LINK_BYTES);
        self.has_left_out |= fragment.is_none();
        let address = encoded(self.site) + &fragment?;
        self.bytes += address.len();
        Some(address)
    }

    /// What the reader should know of the links.
    pub fn remark(&self) -> &'static str {
        match (self.bytes > 0, self.has_left_out) {
            (true, false) => "A figure that is a link opens a typical fight.",
            (true, true) => {
                "A figure that is a link opens a typical fight. Some had no room for one."
            }
            (false, true) => "The scenario is too big for links to its fights.",
            (false, false) => "",
        }
    }
}

fn encoded(site: &str) -> String {
    let encode = |byte: u8| match byte.is_ascii_alphanumeric() || b"-._~:/?=%@+,;".contains(&byte) {
        true => char::from(byte).into(),
        false => format!("%{byte:02X}"),
    };
    site.bytes().map(encode).collect()
}
