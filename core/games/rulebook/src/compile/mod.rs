//! Checks rules and tables, and turns them into a [`Program`].
//!
//! It goes on after a mistake, so that all are found at once. Each block, stat, formula cell and
//! dice cell becomes a routine.

mod blocks;
mod circles;
mod declarations;
mod emit;
mod entries;
mod formulas;
mod functions;
mod lookups;
pub(crate) mod mentions;
mod statements;
mod tables;

use hashbrown::HashMap;
use hitsplat_engine::prelude::*;

use crate::limits;
use crate::machine::op::{Address, Register, RoutineId};
use crate::machine::program::{Program, Type};
use crate::mistake::{Fault, Mistake, Place};
use crate::setup::Setup;
use crate::syntax::{Policy, Rules, Span, Trigger, parse_rules};
use circles::{Dependency, Node};
use emit::Scope;
pub(crate) use functions::FUNCTIONS;
use mentions::{Domain, Mentions};

/// Pairs of letters that may be compared in all, in the search for nearest names.
const SPELLING_WORK: usize = 20_000_000;

pub(crate) struct Compilation {
    /// It can be played only if there are no mistakes.
    pub program: Program,
    pub mistakes: Vec<Mistake>,
    pub mentions: Mentions,
}

/// `text` stands for the set-up's rules, and `settings` for the values that they give to settings.
pub(crate) fn compile(setup: &Setup, text: &str, settings: &BTreeMap<String, f64>) -> Compilation {
    let (rules, faults) = parse_rules(text);
    let mut compiler = Compiler::new(&rules, text);
    compiler.mistakes.extend(faults.into_iter().map(|fault| fault.in_rules(text)));
    compiler.read_tables(setup);
    compiler.declare(settings);
    compiler.define();
    compiler.check_dependencies();
    compiler.check_fighters_columns(setup);
    if !setup.orders.is_empty() {
        compiler.program.ordered_target = Some(compiler.add_variable("", None));
    }
    compiler.write_entries();
    compiler.link();
    let Compiler { program, mut mistakes, mentions, .. } = compiler;
    tiny_sort::stable::sort_by_key(&mut mistakes, |mistake| match mistake.place {
        Place::Rules { span, .. } => (1, span.start),
        // Without its table, all else may be a mere consequence.
        Place::Table { .. } => (0, 0),
        Place::Cell { .. } | Place::Fighter { .. } => (2, 0),
    });
    mistakes.dedup();
    Compilation { program, mistakes, mentions }
}

/// Where a formula's value is, and what is known of it.
#[derive(Clone, Debug)]
struct Operand {
    register: Register,
    holds: Type,
    /// Where a word comes from.
    domain: Option<Domain>,
}

impl Operand {
    fn new(register: Register, holds: Type) -> Self {
        Self { register, holds, domain: None }
    }

    fn number(register: Register) -> Self {
        Self::new(register, Type::Number)
    }
}

/// What the compiler knows of a routine.
struct Declared {
    /// As a message names it.
    name: String,
    /// The text of a formula cell, and the first cell that has it. Otherwise it is in the rules.
    cell: Option<(Rc<str>, Place)>,
    may_have_target: bool,
    mentions_target: bool,
}

struct Compiler<'a> {
    rules: &'a Rules,
    /// Where each line of the rules starts.
    line_starts: Vec<usize>,
    program: Program,
    mistakes: Vec<Mistake>,
    mentions: Mentions,
    spelling_work: usize,

    declared: Vec<Declared>,
    dependencies: Vec<(Node, Dependency)>,
    settings: BTreeMap<&'a str, Register>,
    stats: BTreeMap<&'a str, RoutineId>,
    blocks: BTreeMap<&'a str, RoutineId>,
    handlers: BTreeMap<Trigger, RoutineId>,
    policies: BTreeMap<Policy, RoutineId>,
    /// In the order of the rules' states.
    states: Vec<RoutineId>,
    /// By table, once the rules have picked one of its rows with a dot.
    row_keys: BTreeMap<usize, BTreeMap<String, usize>>,
    /// By a cell's text.
    cell_routines: HashMap<String, RoutineId>,
    formula_text: usize,
    mentions_wait: bool,
    mentions_dealt: bool,

    /// By the number's bits.
    constants: HashMap<u64, Register>,
    labels: Vec<Address>,
    scope: Scope,
}

impl<'a> Compiler<'a> {
    fn new(rules: &'a Rules, text: &str) -> Self {
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        Self {
            rules,
            line_starts: [0].into_iter().chain(breaks).collect(),
            program: Program::new(text, rules.grid),
            mistakes: Vec::new(),
            mentions: Mentions::default(),
            spelling_work: 0,
            declared: Vec::new(),
            dependencies: Vec::new(),
            settings: BTreeMap::new(),
            stats: BTreeMap::new(),
            blocks: BTreeMap::new(),
            handlers: BTreeMap::new(),
            policies: BTreeMap::new(),
            states: Vec::new(),
            row_keys: BTreeMap::new(),
            cell_routines: HashMap::new(),
            formula_text: 0,
            mentions_wait: false,
            mentions_dealt: false,
            constants: HashMap::new(),
            labels: Vec::new(),
            scope: Scope::default(),
        }
    }

    /// Notes a mistake in the text that is being compiled.
    fn fault(&mut self, fault: Fault) {
        match &self.scope.cell {
            _ if self.mistakes.len() >= limits::MISTAKES => {}
            Some((_, place)) => self.mistakes.push(fault.at(place.clone())),
            None => self.mistakes.push(fault.in_rules(&self.program.rules)),
        }
    }

    /// Notes a mistake, and gives a value that causes no more.
    fn refuse(&mut self, span: Span, message: impl Into<String>) -> Operand {
        self.fault(Fault::new(span, message));
        self.anything()
    }

    fn anything(&mut self) -> Operand {
        Operand::new(self.constant(0.0), Type::Any)
    }

    fn mistake_at(&mut self, place: Place, fault: Fault) {
        if self.mistakes.len() < limits::MISTAKES {
            self.mistakes.push(fault.at(place));
        }
    }

    /// Adds the nearest of the known names to a fault.
    fn with_nearest(
        &mut self,
        fault: Fault,
        name: &str,
        known: impl FnOnce(&Self) -> Vec<String>,
    ) -> Fault {
        if self.spelling_work > SPELLING_WORK || self.mistakes.len() >= limits::MISTAKES {
            return fault;
        }
        let known = known(self);
        self.spelling_work += name.len().min(200) * known.iter().map(String::len).sum::<usize>();
        fault.suggesting(name, known)
    }

    /// The text at a span, in quotation marks.
    fn quote(&self, span: Span) -> String {
        let text = self.scope.cell.as_ref().map_or(&*self.program.rules, |(text, _)| text);
        crate::mistake::quoted(span.of(text))
    }
}
