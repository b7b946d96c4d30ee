//! Special moves: what they need and cost.

use hitsplat_engine::prelude::*;

use super::{Fighter, Skill};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Move {
    ArmorIgnore,
    BleedAttack,
    ConcussionBlow,
    CrushingBlow,
    Disarm,
    DoubleStrike,
    MortalStrike,
    MovingShot,
    ParalyzingBlow,
    ShadowStrike,
    WhirlwindAttack,
    Dismount,
    InfectiousStrike,
}

impl Move {
    /// Together these make moves cheaper.
    pub(crate) const THRIFTY_SKILLS: [Skill; 8] = {
        use Skill::*;
        [Swordsmanship, MaceFighting, Fencing, Archery, Parry, Lumberjacking, Stealth, Poisoning]
    };

    /// Of the blow's damage.
    pub fn percent(self) -> u32 {
        match self {
            Move::ArmorIgnore | Move::DoubleStrike => 90,
            Move::ShadowStrike => 125,
            Move::CrushingBlow => 150,
            _ => 100,
        }
    }

    pub fn mana(self, skill_sum: f64, follows_another: bool) -> u32 {
        let listed = match self {
            Move::MovingShot | Move::WhirlwindAttack | Move::InfectiousStrike => 15,
            Move::Disarm | Move::ShadowStrike | Move::Dismount => 20,
            Move::ConcussionBlow | Move::CrushingBlow => 25,
            _ => 30,
        };
        let saved = 5 * (u32::from(skill_sum >= 200.0) + u32::from(skill_sum >= 300.0));
        (listed - saved) * if follows_another { 2 } else { 1 }
    }
}

impl Fighter {
    /// Its weapon's first or second move, or what it lacks for that, mana aside.
    pub fn special_move(&self, number: usize) -> core::result::Result<Move, &'static str> {
        let (needed, lack) = match number {
            1 => (70.0, "it takes 70 in the weapon’s skill"),
            _ => (90.0, "it takes 90 in the weapon’s skill"),
        };
        match self.weapon.moves[number - 1].ok_or("the weapon has none")? {
            Move::Dismount => Err("there are no mounts here"),
            Move::InfectiousStrike => Err("there is no poison here"),
            _ if self.weapon_skill() < needed => Err(lack),
            Move::ShadowStrike if self.skills.points(Skill::Stealth) < 80.0 => {
                Err("it takes 80 in Stealth")
            }
            special => Ok(special),
        }
    }
}
