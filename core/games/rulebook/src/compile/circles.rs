//! Follows what each routine leads to: it may not lead back to itself, nor to a target that it lacks.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::some_of;

use super::Compiler;
use crate::machine::op::RoutineId;
use crate::machine::program::Cell;
use crate::mistake::quoted;
use crate::syntax::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Node {
    Routine(RoutineId),
    /// Any cell of a column.
    Column {
        table: usize,
        column: usize,
    },
    /// Any cell of a table.
    Table(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Dependency {
    on: Node,
    /// Where a routine mentions it.
    span: Span,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    /// It is at this place on the path that is being followed.
    Open(usize),
    Done {
        needs_target: bool,
    },
}

type Graph = BTreeMap<Node, Vec<Dependency>>;

impl Compiler<'_> {
    pub(super) fn depend(&mut self, on: Node, span: Span) {
        self.dependencies.push((Node::Routine(self.scope.routine), Dependency { on, span }));
    }

    /// A chain of blocks can be thousands long, so this keeps its own stack.
    pub(super) fn check_dependencies(&mut self) {
        let mut graph = Graph::new();
        for (node, dependency) in core::mem::take(&mut self.dependencies) {
            graph.entry(node).or_default().push(dependency);
        }
        let mut visits = BTreeMap::new();
        for root in graph.keys().copied().collect::<Vec<_>>() {
            let mut path: Vec<(Node, usize)> = Vec::new();
            let mut next = Some(root);
            loop {
                match next.map(|node| (node, visits.get(&node))) {
                    Some((node, None)) => {
                        graph.entry(node).or_insert_with(|| self.contents(node));
                        visits.insert(node, Visit::Open(path.len()));
                        path.push((node, 0));
                    }
                    Some((_, Some(Visit::Open(start)))) => {
                        self.report_circle(&path[*start..], &graph)
                    }
                    _ => {}
                }
                let Some((node, followed)) = path.last_mut() else { break };
                next = graph[node].get(*followed).map(|dependency| dependency.on);
                *followed += 1;
                if next.is_none() {
                    let needs_target = self.check_target(*node, &graph[node], &visits);
                    visits.insert(*node, Visit::Done { needs_target });
                    path.pop();
                }
            }
        }
    }

    fn contents(&self, node: Node) -> Vec<Dependency> {
        let nodes: BTreeSet<Node> = match node {
            Node::Routine(_) => BTreeSet::new(),
            Node::Column { table, column } => self
                .program
                .cells_in(table, column)
                .filter_map(Cell::routine)
                .map(Node::Routine)
                .collect(),
            Node::Table(table) => {
                let columns = 0..self.program.tables[table].columns.len();
                columns.map(|column| Node::Column { table, column }).collect()
            }
        };
        nodes.into_iter().map(|on| Dependency { on, span: Span::default() }).collect()
    }

    /// Whether it needs a target. A column does if all its cells do: otherwise only play can tell.
    fn check_target(
        &mut self,
        node: Node,
        dependencies: &[Dependency],
        visits: &BTreeMap<Node, Visit>,
    ) -> bool {
        let needs = |node: Node| visits[&node] == Visit::Done { needs_target: true };
        match node {
            Node::Routine(routine) => {
                self.scope.routine = routine;
                self.scope.cell = self.declared[routine as usize].cell.clone();
                for dependency in dependencies.iter().filter(|dependency| needs(dependency.on)) {
                    self.target(dependency.span);
                }
                let routine = &self.declared[routine as usize];
                routine.mentions_target && routine.may_have_target
            }
            Node::Column { table, column } => {
                let mut cells = self.program.cells_in(table, column);
                !dependencies.is_empty()
                    && cells.all(|cell| cell.routine().is_some_and(|it| needs(Node::Routine(it))))
            }
            Node::Table(_) => false,
        }
    }

    fn report_circle(&mut self, circle: &[(Node, usize)], graph: &Graph) {
        if self.mistakes.len() >= crate::limits::MISTAKES {
            return;
        }
        let routines: Vec<_> = circle
            .iter()
            .filter_map(|(node, followed)| match node {
                Node::Routine(routine) => Some((*routine as usize, graph[node][followed - 1].span)),
                _ => None,
            })
            .collect();
        let Some((first, span)) = routines.first().copied() else { return };
        let name = |node: Node| match node {
            Node::Routine(routine) => self.declared[routine as usize].name.clone(),
            Node::Column { table, column } => {
                format!("the column {}", quoted(&self.program.tables[table].columns[column].name))
            }
            Node::Table(table) => format!("the table {}", quoted(&self.program.tables[table].name)),
        };
        let start = Node::Routine(first as RoutineId);
        let others: Vec<_> =
            circle.iter().filter(|step| step.0 != start).map(|step| name(step.0)).collect();
        let way = match others.is_empty() {
            true => String::new(),
            false => format!(", by way of {}", some_of(others.iter().map(String::as_str))),
        };
        let message =
            format!("Here {} leads back to itself{way}, so it would never end.", name(start));
        self.scope.cell = self.declared[first].cell.clone();
        self.refuse(span, message);
    }
}
