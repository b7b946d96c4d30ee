//! Enrolling a fight's sides as its scenario is loaded.

use crate::prelude::*;
use crate::present::words::capitalised;
use crate::problem::ensure;
use crate::ruleset::{MAX_SIDES, Side};

/// Red and blue come first, being the easiest to tell apart.
const USUAL_HUES: [u8; MAX_SIDES] = [0, 2, 1, 3, 4, 5, 6, 7];

/// Each hue as a side may be called by it.
const COLOURS: [&str; MAX_SIDES] =
    ["red", "green", "blue", "yellow", "purple", "cyan", "pink", "brown"];

/// The hue of a side called "Red" or "the blue team".
fn hue_named(name: &str) -> Option<u8> {
    let hue = |word: &str| COLOURS.iter().position(|colour| colour.eq_ignore_ascii_case(word));
    name.split_whitespace().find_map(hue).map(|hue| hue as u8)
}

/// A fight's sides, numbered in the order in which they were first named. No two share a hue.
///
/// ```
/// # use hitsplat_engine::sides::Sides;
/// let mut sides = Sides::default();
/// assert_eq!(sides.enrol_team("knights", &[]), Ok(0));
/// assert_eq!(sides.enrol_team("Orcs", &[0, 1]), Ok(1));
/// assert_eq!(sides.enrol_team("KNIGHTS", &[]), Ok(0));
/// assert_eq!((&*sides[0].name, sides[0].hue), ("Knights", 0));
/// assert_eq!((&*sides[1].id, sides[1].hue), ("orcs", 1));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sides {
    sides: Vec<Side>,
    /// The hues that some side is called by.
    reserved: Vec<u8>,
}

impl Sides {
    /// With no side yet. A colour among these names is kept for the side that is called by it.
    pub fn expecting<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut reserved = Vec::new();
        for hue in names.filter_map(hue_named) {
            reserved.extend((!reserved.contains(&hue)).then_some(hue));
        }
        Self { sides: Vec::new(), reserved }
    }

    /// The place of the side with this id.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.iter().position(|side| side.id == id)
    }

    /// The number of the side with this id, which is added if it is new. It takes the colour that it is
    /// called by, or the first of `preferred_hues` that is free, or else any that is.
    pub fn enrol(&mut self, id: &str, name: &str, preferred_hues: &[u8]) -> Result<usize> {
        if let Some(side) = self.find(id) {
            return Ok(side);
        }
        let hues = preferred_hues.iter().copied().chain(USUAL_HUES);
        let unreserved = hues.filter(|hue| !self.reserved.contains(hue));
        let hue = (hue_named(name).into_iter().chain(unreserved).chain(USUAL_HUES))
            .find(|&hue| usize::from(hue) < MAX_SIDES && self.iter().all(|side| side.hue != hue))
            .ok_or_else(|| Problem::new(format!("There may be {MAX_SIDES} sides at most.")))?;
        self.sides.push(Side::new(id, name, hue));
        Ok(self.len() - 1)
    }

    /// As [`enrol`](Self::enrol), for a name that the user has typed in any case.
    pub fn enrol_team(&mut self, name: &str, preferred_hues: &[u8]) -> Result<usize> {
        ensure!(!name.trim().is_empty(), "", "A team needs a name.");
        self.enrol(&name.to_lowercase(), &capitalised(name), preferred_hues)
    }

    pub fn rename(&mut self, side: usize, name: &str) {
        self.sides[side].name = name.into();
    }

    /// Gives the side that was enrolled last another number, where a game has an order of its own.
    pub fn move_last_to(&mut self, side: usize) {
        self.sides[side..].rotate_right(1);
    }
}

impl core::ops::Deref for Sides {
    type Target = [Side];

    fn deref(&self) -> &[Side] {
        &self.sides
    }
}

/// A fight's units by the numbers that its scenario gives them as ids.
#[derive(Clone, Debug)]
pub struct UnitIds<T>(BTreeMap<u32, T>);

impl<T> Default for UnitIds<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Copy> UnitIds<T> {
    /// Refuses an id that is taken.
    pub fn claim(&mut self, id: u32, unit: T) -> Result<()> {
        ensure!(self.0.insert(id, unit).is_none(), "id", "The id {id} is used twice.");
        Ok(())
    }

    /// By an id as the map and the lab write it.
    pub fn find(&self, id: &str) -> Option<T> {
        self.0.get(&id.parse().ok()?).copied()
    }
}

impl<T> core::ops::Deref for UnitIds<T> {
    type Target = BTreeMap<u32, T>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_that_is_called_by_a_colour_has_it_however_late_it_comes() {
        let names = ["knights", "Red", "the blue team"];
        let mut sides = Sides::expecting(names.into_iter());
        for name in names {
            sides.enrol_team(name, &[2, 1]).unwrap();
        }
        assert!(sides.iter().map(|side| side.hue).eq([1, 0, 2]));
    }

    #[test]
    fn every_side_has_its_own_hue_until_none_is_left() {
        let mut sides = Sides::default();
        for team in 0..MAX_SIDES {
            assert_eq!(sides.enrol_team(&format!("team {team}"), &[5, 200]), Ok(team));
        }
        assert!(sides.iter().map(|side| side.hue).eq([5, 0, 2, 1, 3, 4, 6, 7]));
        let refusal = sides.enrol_team("one more", &[]).unwrap_err();
        assert_eq!(refusal.cause, "There may be 8 sides at most.");
        assert_eq!(sides.enrol_team("Team 3", &[]), Ok(3));
    }
}
