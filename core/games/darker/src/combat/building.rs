//! Buildings have no hit points. One accepted hit ruins them, and any number of others do nothing.

use hitsplat_engine::prelude::*;

use super::space::Position;
use super::sweep::Units;
use crate::catalogue::Action;

/// How a collision volume answers a hit. The game numbers them from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "u8", into = "u8")]
pub enum Category {
    Target,
    Protected,
    Fragile,
    Diffuser,
}

impl Category {
    pub const ALL: [Self; 4] = [Self::Target, Self::Protected, Self::Fragile, Self::Diffuser];
}

impl TryFrom<u8> for Category {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(number)).copied().ok_or("A category is 0, 1, 2 or 3")
    }
}

impl From<Category> for u8 {
    fn from(category: Category) -> Self {
        category as u8
    }
}

/// A box measured from a building's anchor, written `[category, min, max]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Volume {
    pub category: Category,
    pub min: Units,
    pub max: Units,
}

impl Volume {
    /// On the map, grown on all six sides.
    pub(crate) fn corners(&self, anchor: Position, margin: i32) -> (Units, Units) {
        let placed = |corner: Units, grown: i32| {
            [0, 1, 2].map(|axis| anchor.units()[axis] + corner[axis] + grown)
        };
        (placed(self.min, -margin), placed(self.max, margin))
    }
}

/// A cell's state byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellState(pub u8);

impl CellState {
    const DAMAGED: u8 = 0x20;
    const PERMITTED: u8 = 0x40;
    const ALTERNATE: u8 = 0x80;

    pub fn new(damaged: bool, permitted: bool, alternate: bool) -> Self {
        let bit = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
        Self(
            bit(damaged, Self::DAMAGED)
                | bit(permitted, Self::PERMITTED)
                | bit(alternate, Self::ALTERNATE),
        )
    }

    pub(crate) fn is_damaged(self) -> bool {
        self.0 & Self::DAMAGED != 0
    }

    /// Whether a mission has named it as a target. Damage leaves this bit, and so the ring, alone.
    pub fn is_permitted(self) -> bool {
        self.0 & Self::PERMITTED != 0
    }

    /// Whether a hangar in this state sends out reinforcements.
    pub fn launches(self) -> bool {
        self.0 & (Self::PERMITTED | Self::ALTERNATE) != 0 && !self.is_damaged()
    }

    /// Takes the damage, if the verdict is that there is any.
    pub fn suffer(&mut self, verdict: Verdict) {
        if verdict == Verdict::Destroyed {
            self.0 = self.0.wrapping_add(Self::DAMAGED);
        }
    }
}

/// Which of the game's handlers a hit on a building goes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BuildingRule {
    /// The gun.
    #[default]
    None,
    /// Air weapons, and the player's own craft.
    Light,
    Permitted,
    Heavy,
    Diffuser,
}

/// What hit a building. Its strength does not matter.
#[derive(Clone, Copy)]
pub struct Cause {
    pub rule: BuildingRule,
    pub action: Action,
}

impl Cause {
    pub const CRAFT: Self = Self { rule: BuildingRule::Light, action: Action::Single };
}

/// What was hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Struck {
    pub category: Category,
    /// Whether the present model has a damaged one to move on to.
    pub linked: bool,
    pub permitted: bool,
}

/// What came of a hit on a building, or why nothing did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Destroyed,
    Gassed,
    AlreadyGassed,
    /// The weapon harms no building.
    Harmless,
    NoLink,
    WrongCategory,
    NotPermitted,
    NoGas,
    TooEarly,
    TooLate,
}

impl BuildingRule {
    /// Whether the hit counts. For the Diffuser that is only the first of two questions.
    pub(crate) fn admit(self, struck: Struck, redux: bool) -> Result<(), Verdict> {
        let needs_link = self != Self::Diffuser || redux;
        match (self, struck.category) {
            (Self::None, _) => Err(Verdict::Harmless),
            _ if needs_link && !struck.linked => Err(Verdict::NoLink),
            (_, Category::Protected) => Err(Verdict::WrongCategory),
            (Self::Diffuser, _) | (Self::Permitted, Category::Target) if redux => Ok(()),
            (Self::Diffuser, Category::Diffuser) | (Self::Permitted, Category::Target) => {
                struck.permitted.then_some(()).ok_or(Verdict::NotPermitted)
            }
            (Self::Heavy, _) | (Self::Light | Self::Permitted, Category::Fragile) => Ok(()),
            _ => Err(Verdict::WrongCategory),
        }
    }
}
