//! The parts that a report is laid out from.

use super::{Action, Button, Chart, Control, Custom, Heatmap, Job, Options, Pick, Table};
use crate::prelude::*;
use crate::values;

/// Blocks under a heading.
#[derive(Clone, Default, PartialEq)]
pub struct Section {
    /// Unique in a report. It is also the id of the section's table or chart, so it has one of each at most.
    pub id: String,
    /// May be empty.
    pub title: String,
    /// Shown small, across from the title.
    pub note: Vec<Block>,
    pub blocks: Vec<Block>,
    /// Whether there are gaps between its blocks.
    pub spaced: bool,
    /// Whether it takes both columns of the results.
    pub wide: bool,
    /// Whether a baseline's figures would only be in the way, as in a list of alternatives.
    pub without_baseline: bool,
    /// What is still to be worked out, in order.
    pub jobs: Vec<Job>,
}

impl Section {
    pub fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        Self { id: id.into(), title: title.into(), ..Self::default() }
    }

    /// Adds a block.
    pub fn with(mut self, block: impl Into<Block>) -> Self {
        self.blocks.push(block.into());
        self
    }

    /// Adds each block of a list or an option.
    pub fn with_all(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.blocks.extend(blocks);
        self
    }

    /// Adds a few words or a small control across from the title.
    pub fn note(mut self, note: impl Into<Block>) -> Self {
        self.note.push(note.into());
        self
    }

    pub fn spaced(self) -> Self {
        Self { spaced: true, ..self }
    }

    pub fn wide(self) -> Self {
        Self { wide: true, ..self }
    }

    pub fn without_baseline(self) -> Self {
        Self { without_baseline: true, ..self }
    }

    pub fn table(&self) -> Option<&Table> {
        self.blocks.iter().find_map(|block| match block {
            Block::Table(table) => Some(table),
            _ => None,
        })
    }

    pub fn chart(&self) -> Option<&Chart> {
        self.blocks.iter().find_map(Block::chart)
    }
}

/// One thing on the page.
#[derive(Clone, PartialEq)]
pub enum Block {
    Text(TextStyle, String),
    Table(Table),
    Chart(Chart),
    Heatmap(Heatmap),
    Control(Control),
    Options(Options),
    Pick(Pick),
    Button(Button),
    /// The slider of the catalogue's value at this path, which makes a tweak.
    Tweak(String),
    /// All the sliders of an item, or of a table of settings. `on_cloned` is given a clone's name.
    Card {
        table: String,
        item: String,
        on_cloned: Option<Action>,
    },
    /// A link that clones an item, and gives `action` the clone's name.
    CloneLink {
        table: String,
        item: String,
        action: Action,
    },
    Custom(Custom),
    /// Side by side.
    Row(Vec<Block>),
    /// One under another, with no gaps.
    Group(Vec<Block>),
    Section(Section),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TextStyle {
    /// A few words, in no paragraph of their own.
    Inline,
    Paragraph,
    /// How to read what is above.
    Hint,
    /// What the answer leaves out or overrules.
    Caution,
    /// As a caution, in a few words.
    Warning,
    Code,
}

impl Block {
    pub fn paragraph(text: impl Into<String>) -> Self {
        Self::Text(TextStyle::Paragraph, text.into())
    }

    pub fn hint(text: impl Into<String>) -> Self {
        Self::Text(TextStyle::Hint, text.into())
    }

    pub fn caution(text: impl Into<String>) -> Self {
        Self::Text(TextStyle::Caution, text.into())
    }

    /// The sliders of an item, whose clone `on_cloned` puts in its place.
    pub fn item_card(table: &values::Table, item: &str, on_cloned: Action) -> Self {
        Self::Card { table: table.name.to_string(), item: item.into(), on_cloned: Some(on_cloned) }
    }

    /// The sliders of a table of settings.
    pub fn settings_card(table: &values::Table) -> Self {
        Self::Card { table: table.name.to_string(), item: String::new(), on_cloned: None }
    }

    pub fn clone_link(table: &values::Table, item: &str, action: Action) -> Self {
        Self::CloneLink { table: table.name.to_string(), item: item.into(), action }
    }

    /// Itself, or the one that a game's own component draws on.
    pub fn chart(&self) -> Option<&Chart> {
        match self {
            Self::Chart(chart) => Some(chart),
            Self::Custom(custom) => custom.blocks.iter().find_map(Self::chart),
            _ => None,
        }
    }

    pub(super) fn children(&self) -> impl Iterator<Item = &Block> {
        let lists: [&[Block]; 2] = match self {
            Self::Row(blocks) | Self::Group(blocks) => [blocks, &[]],
            Self::Custom(custom) => [&custom.blocks, &[]],
            Self::Section(section) => [&section.note, &section.blocks],
            _ => [&[], &[]],
        };
        lists.into_iter().flatten()
    }
}

impl From<&str> for Block {
    fn from(text: &str) -> Self {
        Self::Text(TextStyle::Inline, text.into())
    }
}

macro_rules! blocks_from {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Block {
            fn from(inner: $kind) -> Self {
                Self::$kind(inner)
            }
        }
    )*};
}
blocks_from!(Table, Chart, Heatmap, Control, Options, Pick, Button, Custom, Section);
