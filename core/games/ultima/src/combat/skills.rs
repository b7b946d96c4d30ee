//! Skills, and how they are learnt.

use hitsplat_engine::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Swordsmanship,
    MaceFighting,
    Fencing,
    Archery,
    Wrestling,
    Tactics,
    Anatomy,
    Parry,
    Lumberjacking,
    Stealth,
    Poisoning,
}

impl Skill {
    pub const ALL: [Skill; 11] = {
        use Skill::*;
        [
            Swordsmanship,
            MaceFighting,
            Fencing,
            Archery,
            Wrestling,
            Tactics,
            Anatomy,
            Parry,
            Lumberjacking,
            Stealth,
            Poisoning,
        ]
    };

    /// How much a success with it favours strength, dexterity and intelligence.
    pub(crate) fn stat_weights(self) -> [f64; 3] {
        match self {
            Skill::Swordsmanship | Skill::Parry => [0.75, 0.25, 0.0],
            Skill::MaceFighting | Skill::Wrestling => [0.9, 0.1, 0.0],
            Skill::Fencing => [0.45, 0.55, 0.0],
            Skill::Archery => [0.25, 0.75, 0.0],
            Skill::Anatomy => [0.15, 0.15, 0.7],
            _ => [0.0; 3],
        }
    }
}

/// In tenths of a point, in the order of [`Skill::ALL`].
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Skills(pub [u32; 11]);

impl Skills {
    pub fn from_points(points: impl IntoIterator<Item = (Skill, f64)>) -> Self {
        let mut skills = Self::default();
        for (skill, points) in points {
            skills.0[skill as usize] = libm::round(points * 10.0) as u32;
        }
        skills
    }

    pub fn points(&self, skill: Skill) -> f64 {
        self.sum([skill])
    }

    pub fn sum(&self, skills: impl IntoIterator<Item = Skill>) -> f64 {
        f64::from(skills.into_iter().map(|skill| self.0[skill as usize]).sum::<u32>()) / 10.0
    }
}

/// How likely a try that had this `chance` is to teach something.
pub fn gain_chance(skill: f64, total: f64, total_cap: f64, chance: f64, success: bool) -> f64 {
    if chance >= 1.0 {
        return 0.0;
    }
    if skill < 10.0 {
        return 1.0;
    }
    let room = ((total_cap - total) / total_cap + (100.0 - skill) / 100.0) / 2.0;
    ((room + (1.0 - chance) * if success { 0.5 } else { 0.2 }) / 2.0).max(0.01)
}
