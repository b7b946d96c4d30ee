//! What could be typed at a place in the rules.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::names::{cleaned, shortened};

use super::HighlightKind;
use super::highlight::is_in_first_column;
use crate::compile::FUNCTIONS;
use crate::names::{is_in_name, name_in_rules};
use crate::setup::Setup;
use crate::sheet::{Content, Sheet, UNITS, cell_text};
use crate::syntax::{Block, Kind, Rules, Span, Token, locals, parse_rules, tokens};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Completions {
    /// What an option replaces.
    pub span: Span,
    /// All that fit the place, whatever has been typed of the name so far.
    pub options: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Completion {
    pub text: String,
    pub kind: HighlightKind,
    pub detail: String,
}

type Described = [(&'static str, &'static str)];

const DECLARATIONS: &Described = &[
    ("on attack:", "What an attack does"),
    ("on turn:", "Runs at the start of each turn"),
    ("on death:", "Runs as a fighter falls"),
    ("to", "A block of your own"),
    ("slot", "A column of units that names a row of another table"),
    ("state", "A number that each fighter keeps"),
    ("stat", "A fighter’s number, worked out at each mention"),
    ("grid:", "hex, square or none"),
    ("order:", "Who goes first"),
    ("prefer:", "Which enemy is the target"),
    ("reach:", "The greatest distance of an attack"),
    ("move:", "Tiles a turn"),
    ("delay:", "Turns from one attack to the next"),
    ("deaths:", "together, or at once"),
];
const STATEMENTS: &Described = &[
    ("deal", "Takes hit points from the target"),
    ("heal", "Gives me hit points"),
    ("miss", "Shows a miss, and ends this round or block"),
    ("say", "A word for the log and the next splat"),
    ("if", "Runs its body if a test holds"),
    ("else", "Runs its body otherwise"),
    ("repeat", "Runs its body a number of times"),
    ("for", "Runs its body for each fighter of a group"),
    ("do", "Runs a block of your own"),
    ("stop", "Ends this block"),
];
const FIGHTERS: &Described =
    &[("me", "The fighter whose turn it is"), ("target", "The fighter who is attacked")];
const NUMBERS: &Described = &[
    ("distance", "Between me and the target"),
    ("step", "The number of this turn, from 1"),
    ("dealt", "What the last “deal” took"),
    ("true", "1"),
    ("false", "0"),
];
const OWN_NUMBERS: &Described =
    &[("max_hp", "Its hit points at the start"), ("wait", "Turns until it can attack")];
const GROUPS: &Described = &[("enemies", ""), ("allies", "Me included"), ("everyone", "")];
const GRIDS: &Described = &[("hex", ""), ("square", ""), ("none", "Everyone is at distance 1")];
const DEATHS: &Described = &[("together", "The slain still strike"), ("at once", "")];
const TRIGGERS: &Described = &[("attack:", ""), ("turn:", ""), ("death:", "")];
/// Of the words in a table's cells, this many are offered.
const MOST_WORDS: usize = 500;

/// `at` is in bytes.
pub fn completions(setup: &Setup, text: &str, at: usize) -> Completions {
    let Some((before, after)) = text.split_at_checked(at) else { return Completions::default() };
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let start = before.trim_end_matches(is_in_name).len();
    let mut span = Span { start, end: text.len() - after.trim_start_matches(is_in_name).len() };
    let line = &text[line_start..start];
    let place = Place { setup, rules: parse_rules(text).0, text, at, line, tokens: tokens(line) };
    let options = match place.tokens.last() {
        Some(Token { kind: Kind::Comment, .. }) => Vec::new(),
        Some(Token { kind: Kind::UnclosedWord, span: word }) => {
            span.start =
                line_start + word.start + word.of(line).chars().next().map_or(0, char::len_utf8);
            place.words()
        }
        Some(Token { kind: Kind::Mark('.'), .. }) => place.columns(),
        // A number or dice are being typed.
        _ if span.of(text).starts_with(|letter: char| letter.is_ascii_digit()) => Vec::new(),
        None if is_in_first_column(text, start) => described(DECLARATIONS, HighlightKind::Keyword),
        _ => place.names(),
    };
    Completions { span, options }
}

fn option(text: &str, kind: HighlightKind, detail: &str) -> Completion {
    Completion { text: text.into(), kind, detail: detail.into() }
}

fn described(list: &Described, kind: HighlightKind) -> Vec<Completion> {
    list.iter().map(|(text, detail)| option(text, kind, detail)).collect()
}

struct Place<'a> {
    setup: &'a Setup,
    rules: Rules,
    text: &'a str,
    at: usize,
    /// Up to the name that is being typed, and its tokens.
    line: &'a str,
    tokens: Vec<Token>,
}

impl Place<'_> {
    fn lowered(&self, token: &Token) -> String {
        token.span.of(self.line).to_lowercase()
    }

    /// The table whose row comes before the token at this place, or `None` for a fighter.
    fn table_before(&self, end: usize) -> Option<&Sheet> {
        let last = self.tokens[..end].last()?;
        if last.kind == Kind::Mark(']') {
            return self
                .setup
                .table(&self.lowered(self.tokens.get(self.opening(end - 1)?.checked_sub(1)?)?));
        }
        let slot = self.rules.slots.iter().find(|slot| slot.name.text == self.lowered(last))?;
        self.setup.table(&slot.table.text)
    }

    /// The place of the square bracket that is still open at a place.
    fn opening(&self, end: usize) -> Option<usize> {
        let mut depth = 0;
        self.tokens[..end].iter().rposition(|token| {
            depth +=
                i32::from(token.kind == Kind::Mark(']')) - i32::from(token.kind == Kind::Mark('['));
            depth < 0
        })
    }

    fn columns(&self) -> Vec<Completion> {
        let listed = |sheet: &Sheet| -> Vec<Completion> {
            let column = |(index, name): (usize, &String)| {
                option(&name_in_rules(name), HighlightKind::Column, &examples(sheet, index))
            };
            sheet.columns.iter().enumerate().map(column).collect()
        };
        if let Some(sheet) = self.table_before(self.tokens.len() - 1) {
            return listed(sheet);
        }
        let states = self
            .rules
            .states
            .iter()
            .map(|state| option(&state.name.text, HighlightKind::Column, "A state"));
        let stats = self
            .rules
            .stats
            .iter()
            .map(|stat| option(&stat.name.text, HighlightKind::Column, "A stat"));
        let own = described(OWN_NUMBERS, HighlightKind::Column);
        listed(self.setup.units()).into_iter().chain(states).chain(stats).chain(own).collect()
    }

    /// The rows of the table that is being looked into, or else the words of all the tables.
    fn words(&self) -> Vec<Completion> {
        let table = match &self.tokens[..] {
            [.., name, Token { kind: Kind::Mark('['), .. }, _] => {
                self.setup.table(&self.lowered(name))
            }
            [.., _, Token { kind: Kind::Equals | Kind::Comparison(_), .. }, _] => {
                self.table_before(self.tokens.len() - 2)
            }
            _ => None,
        };
        if let Some(sheet) = table {
            return sheet
                .rows
                .iter()
                .map(|row| option(&row.0, HighlightKind::Word, &sheet.name))
                .collect();
        }
        let mut words = BTreeMap::new();
        for sheet in &self.setup.tables {
            for (column, cell) in sheet.rows.iter().flat_map(|row| sheet.columns.iter().zip(&row.1))
            {
                let Content::Word(list) = Content::of(cell) else { continue };
                for word in list.split(',') {
                    words.entry(word.trim()).or_insert(column);
                }
            }
        }
        words
            .iter()
            .take(MOST_WORDS)
            .map(|(word, column)| option(word, HighlightKind::Word, column))
            .collect()
    }

    fn names(&self) -> Vec<Completion> {
        let words: Vec<String> = self.tokens.iter().map(|token| self.lowered(token)).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let is_declaration = !self.line.starts_with([' ', '\t']);
        let keywords = |list| described(list, HighlightKind::Keyword);
        match (is_declaration, &words[..]) {
            (true, ["on"]) => keywords(TRIGGERS),
            (true, ["grid", ":"]) => keywords(GRIDS),
            (true, ["deaths", ":"]) => keywords(DEATHS),
            (true, ["slot"]) => {
                let columns = self.setup.units().columns.iter();
                columns
                    .map(|name| option(&name_in_rules(name), HighlightKind::Column, ""))
                    .collect()
            }
            (true, ["slot", _, ":"]) => self.tables().filter(|table| table.text != UNITS).collect(),
            (true, ["state" | "stat" | "to"]) | (_, [.., "for"]) => Vec::new(),
            (_, [.., "for", _]) => vec![option("in", HighlightKind::Keyword, "")],
            (_, [.., "for", _, "in"]) => keywords(GROUPS),
            (_, [.., "do"]) => self
                .rules
                .blocks
                .iter()
                .map(|block| option(&block.name.text, HighlightKind::Name, "Your block"))
                .collect(),
            (false, [] | [.., ":"]) | (true, ["on" | "to", .., ":"]) => {
                let fighters = described(FIGHTERS, HighlightKind::Builtin);
                keywords(STATEMENTS).into_iter().chain(self.locals()).chain(fighters).collect()
            }
            _ => self.values(is_declaration && !matches!(words.first(), Some(&"on" | &"to"))),
        }
    }

    fn tables(&self) -> impl Iterator<Item = Completion> {
        self.setup
            .tables
            .iter()
            .map(|sheet| option(&name_in_rules(&sheet.name), HighlightKind::Name, "A table"))
    }

    fn locals(&self) -> Vec<Completion> {
        let blocks = self.rules.handlers.values().chain(&self.rules.blocks);
        let above = blocks.filter(|block| block.name.span.start < self.at);
        let block: Option<&Block> = above.max_by_key(|block| block.name.span.start);
        let others = block
            .into_iter()
            .flat_map(|block| locals(&block.body))
            .filter(|name| name.span.end != self.at);
        let names: BTreeSet<&str> = others.map(|name| &*name.text).collect();
        names.into_iter().map(|name| option(name, HighlightKind::Name, "A local")).collect()
    }

    fn values(&self, is_outside_blocks: bool) -> Vec<Completion> {
        let mut options = if is_outside_blocks { Vec::new() } else { self.locals() };
        options.extend(described(FIGHTERS, HighlightKind::Builtin));
        let slots = self.rules.slots.iter();
        options.extend(slots.map(|slot| {
            option(&slot.name.text, HighlightKind::Name, &format!("My row of {}", slot.table.text))
        }));
        let settings = self.rules.settings.iter();
        options
            .extend(settings.map(|it| {
                option(&it.name.text, HighlightKind::Name, it.span.of(self.text).trim())
            }));
        options.extend(self.tables());
        options.extend(described(NUMBERS, HighlightKind::Builtin));
        options.extend(FUNCTIONS.map(|(name, form)| option(name, HighlightKind::Function, form)));
        options
    }
}

/// A column's first few cells.
fn examples(sheet: &Sheet, column: usize) -> String {
    let mut cells: Vec<String> = Vec::new();
    for text in sheet.rows.iter().map(|row| cleaned(&cell_text(&row.1[column]))).take(20) {
        if cells.len() < 3 && !text.is_empty() && !cells.contains(&text) {
            cells.push(text);
        }
    }
    shortened(&cells.join(", "), 40)
}
