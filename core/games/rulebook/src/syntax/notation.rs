//! Dice notation, such as `3d6`, `4d6kh3` and `d6!`.

use core::fmt;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;

use crate::limits;

/// Dice of one kind that are rolled together and added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pool {
    pub count: u32,
    pub sides: u32,
    pub keep: Keep,
    pub explodes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Keep {
    All,
    Highest(u32),
    Lowest(u32),
}

/// The whole number that a text starts with, and what follows it.
fn number(text: &str) -> (Option<u32>, &str) {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    ((!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX)), rest)
}

fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// `d6!=3` asks whether a plain die is not 3.
fn after_explosion(text: &str) -> Option<&str> {
    text.strip_prefix('!').filter(|rest| !rest.starts_with('=') || rest.starts_with("=="))
}

impl Pool {
    pub fn plain(count: u32, sides: u32) -> Self {
        Self { count, sides, keep: Keep::All, explodes: false }
    }

    /// The dice that a text starts with, and what follows them.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let (count, rest) = number(text);
        let (sides, mut rest) = number(after(rest, "d")?);
        let mut pool = Self::plain(count.unwrap_or(1), sides?);
        if let Some(more) = after_explosion(rest) {
            pool.explodes = true;
            rest = more;
        }
        if let Some((kept, more)) = after(rest, "kh").map(number) {
            pool.keep = Keep::Highest(kept.unwrap_or(1));
            rest = more;
        } else if let Some((kept, more)) = after(rest, "kl").map(number) {
            pool.keep = Keep::Lowest(kept.unwrap_or(1));
            rest = more;
        }
        if let Some(more) = after_explosion(rest).filter(|_| !pool.explodes) {
            pool.explodes = true;
            rest = more;
        }
        Some((pool, rest))
    }

    pub fn kept(self) -> u32 {
        match self.keep {
            Keep::All => self.count,
            Keep::Highest(kept) | Keep::Lowest(kept) => kept.min(self.count),
        }
    }

    /// Why these dice cannot be rolled, if they cannot.
    pub fn flaw(self) -> Option<String> {
        if self.sides == 0 {
            Some("A die needs at least one side.".into())
        } else if self.sides > limits::SIDES {
            Some(format!("A die may have {} sides at most.", grouped(limits::SIDES)))
        } else if self.count > limits::DICE {
            Some(format!("At most {} dice can be rolled at once.", grouped(limits::DICE)))
        } else {
            None
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count != 1 {
            write!(f, "{}", self.count)?;
        }
        write!(f, "d{}{}", self.sides, if self.explodes { "!" } else { "" })?;
        match self.keep {
            Keep::All => Ok(()),
            Keep::Highest(kept) => write!(f, "kh{kept}"),
            Keep::Lowest(kept) => write!(f, "kl{kept}"),
        }
    }
}

/// A cell such as `2d6+3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DiceCell {
    pub pool: Pool,
    pub bonus: f64,
}

impl DiceCell {
    pub fn read(text: &str) -> Option<Self> {
        let (pool, rest) = Pool::read(text.trim())?;
        let mut letters = rest.trim_start().chars();
        let sign = match letters.next() {
            None => return Some(Self { pool, bonus: 0.0 }),
            Some('+') => 1.0,
            Some('-' | '−') => -1.0,
            Some(_) => return None,
        };
        let digits = letters.as_str().trim_start();
        let is_plain = digits.chars().all(|letter| letter.is_ascii_digit() || letter == '.');
        let size = digits.parse::<f64>().ok().filter(|size| is_plain && size.is_finite())?;
        Some(Self { pool, bonus: sign * size })
    }
}

impl fmt::Display for DiceCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.pool)?;
        if self.bonus == 0.0 { Ok(()) } else { write!(f, "{:+}", self.bonus) }
    }
}
