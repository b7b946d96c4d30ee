//! The effects under which damage is not simply higher with more attack bonus and more strength
//! bonus. Best gear's pruning relies on this list being whole.

use super::effects::{Effect, How, Stage};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quirk {
    /// A higher hit can come out lower, though never above what it was.
    CapsHits,
    /// A miss deals damage that armour does not reduce, and so can be worth more than a hit.
    HurtsOnAMiss,
    /// This much defence bonus gives a point of strength bonus.
    StrengthFromDefence(i32),
}

impl Effect {
    pub(crate) fn quirk(&self) -> Option<Quirk> {
        let change = self.change?;
        match (self.stage, change.how) {
            (Stage::Damage, How::RedrawOver) => Some(Quirk::CapsHits),
            (Stage::Damage, How::FromLevel | How::Add) if self.on_miss => Some(Quirk::HurtsOnAMiss),
            (Stage::Bonuses, How::FromDefence) => Some(Quirk::StrengthFromDefence(change.over)),
            _ => None,
        }
    }
}
