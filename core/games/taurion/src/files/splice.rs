//! Changes one value in text-format bytes, in the style of its neighbours, and no other byte.

use core::ops::Range;

use hitsplat_engine::prelude::*;

use super::text::{Node, parse_message, split_step};

/// The braces of one top-level field, cut out of its file so that an edit need not read the rest again.
pub struct Excerpt {
    pub bytes: Vec<u8>,
    pub line_end: &'static str,
}

impl Excerpt {
    fn root(&self) -> Result<Node> {
        parse_message(&self.bytes)
    }

    /// Makes the messages on the way.
    pub fn set(&mut self, path: &str, literal: &str) -> Result<()> {
        let root = self.root()?;
        let steps: Vec<_> = path.split('.').collect();
        let found = descent(&root, &steps);
        let deepest = found[found.len() - 1];
        let missing = &steps[found.len() - 1..];
        let Some((leaf, parents)) = missing.split_last() else {
            self.replace(deepest.value.clone(), literal);
            return Ok(());
        };
        if deepest.scalar().is_some() {
            return Err(Problem::new(format!("“{}” should be followed by braces.", deepest.name)));
        }
        let field = parents.iter().rfold(format!("{leaf}: {literal}"), |inner, step| {
            match split_step(step) {
                (name, Some(key)) => format!("{name}: {{ key: \"{key}\" {inner} }}"),
                (name, None) => format!("{name}: {{ {inner} }}"),
            }
        });
        self.append(deepest, &field);
        Ok(())
    }

    /// Also removes the messages that this leaves empty, apart from the first `kept` on the path.
    pub fn remove(&mut self, path: &str, kept: usize) -> Result<()> {
        let root = self.root()?;
        let steps: Vec<_> = path.split('.').collect();
        let mut found = descent(&root, &steps);
        if found.len() <= steps.len() {
            return Ok(());
        }
        while found.len() > kept + 2 && found[found.len() - 2].children().len() == 1 {
            found.pop();
        }
        self.replace(extent(&self.bytes, &found[found.len() - 1].span), "");
        Ok(())
    }

    /// Puts these values in place of all that the message at `path` has of a repeated field.
    pub(crate) fn set_all(&mut self, path: &str, name: &str, literals: &[String]) -> Result<()> {
        let root = self.root()?;
        let Some(message) = root.at(path) else { return Ok(()) };
        let mut spans: Vec<_> = message.all(name).map(|node| &node.span).collect();
        spans.dedup();
        let indent = spans.first().and_then(|first| indent(&self.bytes, first.start));
        let gap = indent.map_or(" ".into(), |indent| format!("{}{indent}", self.line_end));
        let fields: Vec<_> = literals.iter().map(|value| format!("{name}: {value}")).collect();
        let Some((&first, others)) = spans.split_first() else {
            self.append(message, &fields.join(&gap));
            return Ok(());
        };
        for span in others.iter().rev() {
            self.replace(extent(&self.bytes, span), "");
        }
        self.replace(first.clone(), &fields.join(&gap));
        Ok(())
    }

    fn append(&mut self, message: &Node, field: &str) {
        let Some(last) = message.children().last() else {
            let inside = message.value.start + 1;
            return self.replace(inside..inside, &format!(" {field} "));
        };
        let line_end = end_of_line(&self.bytes, last.span.end);
        match indent(&self.bytes, last.span.start) {
            Some(indent) if line_end < message.value.end => {
                self.replace(line_end..line_end, &format!("{}{indent}{field}", self.line_end));
            }
            _ => self.replace(last.span.end..last.span.end, &format!(" {field}")),
        }
    }

    fn replace(&mut self, range: Range<usize>, text: &str) {
        self.bytes.splice(range, text.bytes());
    }
}

/// What goes when a field is removed: it, its separator, and its lines if it has them to itself.
pub fn extent(bytes: &[u8], span: &Range<usize>) -> Range<usize> {
    let Range { start, mut end } = *span;
    let line_end = end_of_line(bytes, end);
    if let [b',' | b';', rest @ ..] = bytes[end..line_end].trim_ascii_start() {
        end = line_end - rest.len();
    }
    match indent(bytes, start) {
        Some(indent) if bytes[end..line_end].trim_ascii().is_empty() => {
            let line_break = if bytes[line_end..].starts_with(b"\r\n") { 2 } else { 1 };
            start - indent.len()..(line_end + line_break).min(bytes.len())
        }
        None if bytes[start - 1] == b' ' => start - 1..end,
        _ => start..end,
    }
}

/// The space before `at`, if nothing else is before it on its line.
fn indent(bytes: &[u8], at: usize) -> Option<String> {
    let width = bytes[..at].iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    let (before, space) = bytes[..at].split_at(at - width);
    matches!(before.last(), None | Some(b'\n')).then(|| String::from_utf8_lossy(space).into())
}

fn end_of_line(bytes: &[u8], at: usize) -> usize {
    at + bytes[at..].iter().take_while(|byte| !matches!(byte, b'\r' | b'\n')).count()
}

/// The root, and as many nodes along the path as there are.
fn descent<'a>(root: &'a Node, steps: &[&str]) -> Vec<&'a Node> {
    let mut steps = steps.iter();
    core::iter::successors(Some(root), |node| node.child(steps.next()?)).collect()
}
