//! Protocol Buffers' text format, read without a schema and with the place of every value.

use core::ops::Range;

use hitsplat_engine::prelude::*;

use super::quoting::unescape;

const MAX_NAME_LENGTH: usize = 100;
const MAX_DEPTH: usize = 32;
const VERTICAL_TAB: u8 = 0x0b;

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub name: String,
    pub line: usize,
    /// From the name to the end of the value, or of the list that the value is in.
    pub span: Range<usize>,
    /// With its quotes or braces.
    pub value: Range<usize>,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// A number, a word, or a string without its quotes.
    Scalar(String),
    Message(Vec<Node>),
}

impl Node {
    pub(crate) fn scalar(&self) -> Option<&str> {
        match &self.content {
            Content::Scalar(text) => Some(text),
            Content::Message(_) => None,
        }
    }

    pub fn children(&self) -> &[Node] {
        match &self.content {
            Content::Scalar(_) => &[],
            Content::Message(children) => children,
        }
    }

    pub fn all(&self, name: &str) -> impl DoubleEndedIterator<Item = &Node> {
        self.children().iter().filter(move |child| child.name == name)
    }

    /// A step is a field's name, or `name[key]` for an entry of a map, where the last one counts.
    pub(crate) fn child(&self, step: &str) -> Option<&Node> {
        match split_step(step) {
            (name, None) => self.all(name).next(),
            (name, key) => self.all(name).rfind(|child| child.key() == key),
        }
    }

    /// Whether it is one of several values in square brackets.
    pub(crate) fn is_in_list(&self) -> bool {
        self.span.end != self.value.end
    }

    pub fn at(&self, path: &str) -> Option<&Node> {
        path.split('.').try_fold(self, Node::child)
    }

    /// Of an entry of a map.
    pub fn key(&self) -> Option<&str> {
        self.child("key")?.scalar()
    }
}

pub fn split_step(step: &str) -> (&str, Option<&str>) {
    let keyed = step.strip_suffix(']').and_then(|step| step.split_once('['));
    keyed.map_or((step, None), |(name, key)| (name, Some(key)))
}

/// Takes bytes, so that whatever is in comments survives a write-back.
pub fn parse(bytes: &[u8]) -> Result<Vec<Node>> {
    let at = if bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
    let mut parser = Parser { bytes, at, line: 1 };
    let nodes = parser.fields(0)?;
    match parser.peek() {
        None => Ok(nodes),
        Some(_) => Err(parser.expected("the name of a field")),
    }
}

/// Reads what stands between a pair of braces, and those braces, as a field without a name.
pub fn parse_message(bytes: &[u8]) -> Result<Node> {
    let (value, content) = Parser { bytes, at: 0, line: 1 }.value(0)?;
    Ok(Node { name: String::new(), line: 1, span: value.clone(), value, content })
}

/// Whether the text starts with this field's name, and with what may follow a name.
pub fn opens_field(bytes: &[u8], name: &str) -> bool {
    let mut parser = Parser { bytes, at: name.len(), line: 1 };
    bytes.starts_with(name.as_bytes()) && parser.eat(b":{<[")
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    bytes: &'a [u8],
    at: usize,
    line: usize,
}

impl Parser<'_> {
    fn fields(&mut self, depth: usize) -> Result<Vec<Node>> {
        let mut nodes = Vec::new();
        while self.peek().is_some_and(|byte| byte.is_ascii_alphabetic() || b"_[".contains(&byte)) {
            let start = self.at;
            let line = self.line;
            let name = self.name()?;
            if name.len() > MAX_NAME_LENGTH {
                let cause = format!("A field’s name may have {MAX_NAME_LENGTH} letters at most.");
                return Err(self.problem(cause));
            }
            let has_colon = self.eat(b":");
            if !has_colon && !matches!(self.peek(), Some(b'{' | b'<' | b'[')) {
                return Err(self.expected(&format!("a colon after “{name}”")));
            }
            let values = if self.eat(b"[") { self.list(depth)? } else { vec![self.value(depth)?] };
            let span = start..self.at;
            nodes.extend(values.into_iter().map(|(value, content)| Node {
                name: name.clone(),
                line,
                span: span.clone(),
                value,
                content,
            }));
            self.eat(b",;");
        }
        Ok(nodes)
    }

    /// An extension's is in square brackets, which are kept.
    fn name(&mut self) -> Result<String> {
        if !self.eat(b"[") {
            return Ok(self.word());
        }
        let mut name = String::from("[");
        while !self.eat(b"]") {
            match self.peek() {
                Some(byte) if is_in_word(byte) || byte == b'/' => name.push(byte.into()),
                _ => return Err(self.expected("the “]” after an extension’s name")),
            }
            self.at += 1;
        }
        Ok(name + "]")
    }

    fn list(&mut self, depth: usize) -> Result<Vec<(Range<usize>, Content)>> {
        let mut values = Vec::new();
        while !self.eat(b"]") {
            values.push(self.value(depth)?);
            if !self.eat(b",") && self.peek() != Some(b']') {
                return Err(self.expected("a comma or the “]” of a list"));
            }
        }
        Ok(values)
    }

    fn value(&mut self, depth: usize) -> Result<(Range<usize>, Content)> {
        let first = self.peek();
        let start = self.at;
        let content = match first {
            Some(b'{') => Content::Message(self.message(b'}', depth + 1)?),
            Some(b'<') => Content::Message(self.message(b'>', depth + 1)?),
            Some(b'"' | b'\'') => Content::Scalar(self.strings()?),
            Some(b'-') => {
                self.at += 1;
                if !self.peek().is_some_and(is_in_word) {
                    return Err(self.expected("a number"));
                }
                Content::Scalar(format!("-{}", self.word()))
            }
            Some(byte) if is_in_word(byte) => Content::Scalar(self.word()),
            _ => return Err(self.expected("a value")),
        };
        Ok((start..self.at, content))
    }

    fn message(&mut self, closer: u8, depth: usize) -> Result<Vec<Node>> {
        if depth > MAX_DEPTH {
            return Err(self.problem(format!("Braces may nest {MAX_DEPTH} deep at most.")));
        }
        let opened = self.line;
        self.at += 1;
        let fields = self.fields(depth)?;
        if !self.eat(&[closer]) {
            let closer = char::from(closer);
            return Err(self.expected(&format!("a field or the “{closer}” for line {opened}")));
        }
        Ok(fields)
    }

    /// Strings that follow one another are one.
    fn strings(&mut self) -> Result<String> {
        let mut text = Vec::new();
        let mut after_last = *self;
        while let Some(quote @ (b'"' | b'\'')) = self.peek() {
            text.extend(self.string(quote)?);
            after_last = *self;
        }
        *self = after_last;
        Ok(String::from_utf8_lossy(&text).into())
    }

    fn string(&mut self, quote: u8) -> Result<Vec<u8>> {
        let start = self.at + 1;
        loop {
            self.at += 1;
            let is_escaped = self.bytes.get(self.at) == Some(&b'\\');
            self.at += usize::from(is_escaped);
            match self.bytes.get(self.at) {
                None | Some(b'\n') => return Err(self.problem("A quotation mark is never closed.")),
                Some(&byte) if byte == quote && !is_escaped => break,
                Some(_) => {}
            }
        }
        self.at += 1;
        unescape(&self.bytes[start..self.at - 1]).map_err(|problem| self.problem(problem.cause))
    }

    fn word(&mut self) -> String {
        let rest = self.bytes[self.at..].iter().copied();
        let word: String = rest.take_while(|byte| is_in_word(*byte)).map(char::from).collect();
        self.at += word.len();
        word
    }

    fn eat(&mut self, any_of: &[u8]) -> bool {
        let is_there = self.peek().is_some_and(|byte| any_of.contains(&byte));
        self.at += usize::from(is_there);
        is_there
    }

    /// Passes over space and comments.
    fn peek(&mut self) -> Option<u8> {
        let mut in_comment = false;
        loop {
            let byte = *self.bytes.get(self.at)?;
            in_comment = (in_comment || byte == b'#') && !matches!(byte, b'\n' | b'\r');
            if !in_comment && !byte.is_ascii_whitespace() && byte != VERTICAL_TAB {
                return Some(byte);
            }
            self.line += usize::from(byte == b'\n');
            self.at += 1;
        }
    }

    fn expected(&self, what: &str) -> Problem {
        self.problem(match self.bytes.get(self.at) {
            None => format!("The file ends where {what} should be."),
            Some(byte) if byte.is_ascii_graphic() => {
                format!("Found “{}” where {what} should be.", char::from(*byte))
            }
            Some(_) => format!("Found a special character where {what} should be. Is this UTF-8?"),
        })
    }

    fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem::new(cause).on_line(self.line)
    }
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_-+.".contains(&byte)
}
