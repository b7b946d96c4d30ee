//! Controls, each of which says what it does, so that the page can edit a question that it cannot read.

use super::{Block, Role};
use crate::prelude::*;
use crate::values::{self, Field};

/// What using a control does. A place in the question is keys and list positions between dots, as in
/// `loadouts.0.strength`.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Puts the control's value at this place.
    Write(String),
    /// Puts each of these values at its place.
    Set(Vec<(String, Value)>),
    /// Runs one of the game's own [commands](super::Query::Command), with the control's value.
    Command(Value),
    /// Opens the question as a [fight](super::Query::fight), and tells the user so in these words.
    Watch(String),
    /// Puts the map's unit, whose id is the control's value, into a role.
    Take(Role),
    /// Gives that unit what the question has in a role.
    Give(Role),
}

impl Action {
    pub fn write(place: impl Into<String>) -> Self {
        Self::Write(place.into())
    }

    pub fn set(place: impl Into<String>, value: impl Serialize) -> Self {
        Self::Set(vec![(place.into(), json!(value))])
    }

    pub fn command(command: impl Serialize) -> Self {
        Self::Command(json!(command))
    }
}

/// A slider, a switch or a choice, as its field has it.
#[derive(Clone, PartialEq)]
pub struct Control {
    pub field: Field,
    pub value: Value,
    /// The slider's ends. Left out, they are chosen around the value.
    pub span: Option<(f64, f64)>,
    pub action: Action,
}

impl Control {
    /// For the value at the place in the question that is the field's key.
    pub fn new(field: &Field, value: impl Into<Value>) -> Self {
        let action = Action::write(&*field.key);
        Self { field: field.clone(), value: value.into(), span: None, action }
    }

    /// For a field of the `part` of the question at `place`, such as a loadout. What it lacks is 0.
    pub fn of_part(field: &Field, place: &str, part: &Value) -> Self {
        let value = values::pointer::get(part, &field.key).cloned();
        let action = Action::Write(format!("{place}.{}", field.key));
        Self { action, ..Self::new(field, value.unwrap_or_else(|| field.nearest(0.0))) }
    }

    pub fn span(self, min: f64, max: f64) -> Self {
        Self { span: Some((min, max)), ..self }
    }

    pub fn does(self, action: Action) -> Self {
        Self { action, ..self }
    }
}

/// One of a few.
#[derive(Clone, PartialEq)]
pub struct Options {
    pub label: String,
    pub style: OptionsStyle,
    /// The name of each, and what choosing it does.
    pub options: Vec<(String, Action)>,
    pub chosen: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionsStyle {
    /// Buttons side by side.
    Segments,
    /// The same, across the top of the inputs.
    Tabs,
    /// A list that drops down.
    List,
}

impl Options {
    /// Each option is a name, and the value that it puts at `place`.
    pub fn new<T: Serialize + PartialEq>(
        label: &str,
        place: &str,
        current: &T,
        options: impl IntoIterator<Item = (impl Into<String>, T)>,
    ) -> Self {
        let style = OptionsStyle::Segments;
        let mut all = Self { label: label.into(), style, options: Vec::new(), chosen: 0 };
        for (name, value) in options {
            if value == *current {
                all.chosen = all.options.len();
            }
            all.options.push((name.into(), Action::set(place, value)));
        }
        all
    }

    pub fn styled(self, style: OptionsStyle) -> Self {
        Self { style, ..self }
    }
}

/// One item of a catalogue's table, chosen by search. The action is given its id.
#[derive(Clone, PartialEq)]
pub struct Pick {
    pub label: String,
    pub table: String,
    pub item: String,
    /// The ids on offer, if not all are.
    pub only: Option<Vec<String>>,
    /// Whether "Nothing" is on offer too, whose id is empty. Only with a label.
    pub may_be_empty: bool,
    /// Whether the label is shown, and not only read out.
    pub shows_label: bool,
    /// Whether a search that finds nothing offers a clone, whose numbers the user types.
    pub offers_typing: bool,
    pub action: Action,
}

impl Pick {
    /// For the id at `place`.
    pub fn new(label: &str, place: &str, table: &values::Table, item: &str) -> Self {
        Self {
            label: label.into(),
            table: table.name.to_string(),
            item: item.into(),
            only: None,
            may_be_empty: false,
            shows_label: false,
            offers_typing: false,
            action: Action::write(place),
        }
    }

    pub fn only(self, ids: Vec<String>) -> Self {
        Self { only: Some(ids), ..self }
    }

    pub fn labelled(self) -> Self {
        Self { shows_label: true, ..self }
    }

    pub fn or_typed(self) -> Self {
        Self { offers_typing: true, ..self }
    }
}

#[derive(Clone, PartialEq)]
pub struct Button {
    pub label: String,
    pub style: ButtonStyle,
    /// `None` while it is disabled.
    pub action: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    Plain,
    Quiet,
    Link,
    /// At the end of a list, to add to it.
    Add,
    /// A cross, whose label is only read out.
    Cross,
}

impl Button {
    pub fn new(label: &str, style: ButtonStyle, action: impl Into<Option<Action>>) -> Self {
        Self { label: label.into(), style, action: action.into() }
    }
}

/// What the game's own component draws or edits, such as a fitting screen.
#[derive(Clone, PartialEq)]
pub struct Custom {
    /// Which of the game's components.
    pub id: &'static str,
    pub title: String,
    pub value: Value,
    /// Given the changed value, if the component changes it.
    pub action: Option<Action>,
    /// For the component to show within itself.
    pub blocks: Vec<Block>,
}

impl Custom {
    pub fn new(id: &'static str, value: impl Serialize, action: Action) -> Self {
        Self { action: Some(action), ..Self::shown(id, value) }
    }

    /// One that leaves the question alone.
    pub fn shown(id: &'static str, value: impl Serialize) -> Self {
        Self { id, title: String::new(), value: json!(value), action: None, blocks: Vec::new() }
    }
}
