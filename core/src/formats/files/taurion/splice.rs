//! Changes one value in text-format bytes, in the style of its neighbours, and no other byte.

use core::ops::Range;

use super::text::{Node, parse, split_step};
use crate::prelude::*;

/// One top-level field, cut out of its file so that an edit need not read the rest again.
pub struct Excerpt {
    pub bytes: Vec<u8>,
    pub line_end: &'static str,
}

impl Excerpt {
    pub fn root(&self) -> Result<Node> {
        let mut nodes = parse(&self.bytes)?;
        let only = nodes.pop().filter(|_| nodes.is_empty());
        only.ok_or_else(|| Problem::new("Entries in a list in square brackets cannot be written."))
    }

    /// Makes the messages on the way.
    pub fn set(&mut self, path: &str, literal: &str) -> Result<()> {
        let root = self.root()?;
        let steps: Vec<_> = path.split('.').collect();
        let found = descent(&root, &steps);
        let (deepest, missing) = (found[found.len() - 1], &steps[found.len() - 1..]);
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
        let Range { start, end } = found[found.len() - 1].span;
        let end = end + usize::from(matches!(self.bytes.get(end), Some(b',' | b';')));
        let line_end = self.end_of_line(end);
        let gone = match self.indent(start) {
            Some(indent) if self.bytes[end..line_end].trim_ascii().is_empty() => {
                let line_break = if self.bytes[line_end..].starts_with(b"\r\n") { 2 } else { 1 };
                start - indent.len()..line_end + line_break
            }
            None if self.bytes[start - 1] == b' ' => start - 1..end,
            _ => start..end,
        };
        self.replace(gone, "");
        Ok(())
    }

    fn append(&mut self, message: &Node, field: &str) {
        let Some(last) = message.children().last() else {
            let inside = message.value.start + 1;
            return self.replace(inside..inside, &format!(" {field} "));
        };
        let line_end = self.end_of_line(last.span.end);
        match self.indent(last.span.start) {
            Some(indent) if line_end < message.value.end => {
                self.replace(line_end..line_end, &format!("{}{indent}{field}", self.line_end));
            }
            _ => self.replace(last.span.end..last.span.end, &format!(" {field}")),
        }
    }

    /// The space before `at`, if nothing else is before it on its line.
    fn indent(&self, at: usize) -> Option<String> {
        let line = self.bytes[..at].rsplit(|byte| *byte == b'\n').next()?;
        line.trim_ascii().is_empty().then(|| String::from_utf8_lossy(line).into())
    }

    fn end_of_line(&self, at: usize) -> usize {
        at + self.bytes[at..].iter().take_while(|byte| !matches!(byte, b'\r' | b'\n')).count()
    }

    fn replace(&mut self, range: Range<usize>, text: &str) {
        self.bytes.splice(range, text.bytes());
    }
}

/// The root, and as many nodes along the path as there are.
fn descent<'a>(root: &'a Node, steps: &[&str]) -> Vec<&'a Node> {
    let mut steps = steps.iter();
    core::iter::successors(Some(root), |node| node.child(steps.next()?)).collect()
}
