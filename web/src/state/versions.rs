//! The stacks behind Undo and Redo, whose memory follows the size of the edits.

use std::collections::VecDeque;
use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::problem::Result;

use super::{Document, Draft, Variant};

const MAX_VERSIONS: usize = 500;
/// Beyond either limit the oldest versions are dropped.
const MAX_BYTES: usize = 32_000_000;

#[derive(Clone, Default)]
pub struct Versions {
    /// The oldest first. Each is told by how it differs from the next, and the last from `top`.
    versions: VecDeque<Version>,
    /// The last version's scenario, as JSON.
    top: Rc<[u8]>,
}

#[derive(Clone)]
struct Version {
    id: Rc<str>,
    edited: bool,
    draft: Option<Rc<Draft>>,
    unapplied_rules: Option<Rc<str>>,
    variant: Option<Rc<Variant>>,
    text: Splice,
}

/// A text, as another with its middle replaced.
#[derive(Clone)]
struct Splice {
    head: usize,
    middle: Rc<[u8]>,
    tail: usize,
}

impl Splice {
    fn between(from: &[u8], to: &[u8]) -> Self {
        let head = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let ends = from[head..].iter().rev().zip(to[head..].iter().rev());
        let tail = ends.take_while(|(a, b)| a == b).count();
        Self { head, middle: to[head..to.len() - tail].into(), tail }
    }

    fn apply(&self, from: &[u8]) -> Rc<[u8]> {
        [&from[..self.head], &self.middle, &from[from.len() - self.tail..]].concat().into()
    }
}

impl Versions {
    pub fn is_empty(&self) -> bool {
        self.versions.is_empty()
    }

    pub fn bytes(&self) -> usize {
        let size =
            |it: &Version| it.text.middle.len() + it.unapplied_rules.as_deref().map_or(0, str::len);
        self.top.len() + self.versions.iter().map(size).sum::<usize>()
    }

    pub fn push(&mut self, document: Document) {
        let Document { id, scenario, edited, draft, unapplied_rules, variant } = document;
        let text: Rc<[u8]> = scenario.to_json().to_string().into_bytes().into();
        if let Some(last) = self.versions.back_mut() {
            last.text = Splice::between(&text, &self.top);
        }
        let unchanged = Splice { head: text.len(), middle: Rc::default(), tail: 0 };
        self.versions.push_back(Version {
            id,
            edited,
            draft,
            unapplied_rules,
            variant,
            text: unchanged,
        });
        self.top = text;
        while self.versions.len() > MAX_VERSIONS
            || (self.versions.len() > 1 && self.bytes() > MAX_BYTES)
        {
            self.versions.pop_front();
        }
    }

    pub fn pop(&mut self, game: &'static Game) -> Result<Option<Document>> {
        let Some(Version { id, edited, draft, unapplied_rules, variant, .. }) =
            self.versions.pop_back()
        else {
            return Ok(None);
        };
        let json = serde_json::from_slice(&self.top).expect("it was written from JSON");
        self.top = self.versions.back().map(|last| last.text.apply(&self.top)).unwrap_or_default();
        let scenario = Scenario::unchecked(&[game], json)?.into();
        Ok(Some(Document { id, scenario, edited, draft, unapplied_rules, variant }))
    }

    pub fn ends_with(&self, document: &Document) -> bool {
        self.versions.back().is_some_and(|last| last.id == document.id)
            && *self.top == *document.scenario.to_json().to_string().as_bytes()
    }

    pub fn rename(&mut self, old: &str, new: &Rc<str>) {
        for version in self.versions.iter_mut().filter(|version| *version.id == *old) {
            version.id = new.clone();
        }
    }
}
