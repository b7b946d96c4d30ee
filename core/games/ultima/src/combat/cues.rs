//! The client's ids for sounds, animations and graphics. Events carry them, and nothing plays them.

use super::{Kind, Weapon};

pub const PARRY_SPARKLE: u16 = 0x37B9;
pub const BLOOD: [u16; 7] = [0x1645, 0x122A, 0x122B, 0x122C, 0x122D, 0x122E, 0x122F];

impl Weapon {
    pub(crate) fn sound(&self, hits: bool) -> u16 {
        let (hit, miss) = match self.kind {
            Kind::Fists => (0x135, 0x239),
            Kind::Sword => (0x23B, 0x23A),
            Kind::Axe => (0x232, 0x23A),
            Kind::PoleArm => (0x237, 0x238),
            Kind::Mace | Kind::Staff => (0x233, 0x239),
            Kind::Fencing => (0x23B, 0x238),
            Kind::Bow | Kind::Crossbow => (0x234, 0x238),
        };
        if hits { hit } else { miss }
    }

    /// A human body's, where the server's manual gives it.
    pub(crate) fn animation(&self) -> Option<u16> {
        let (one_hand, two_hands) = match self.kind {
            Kind::Sword | Kind::Axe => (9, 13),
            Kind::PoleArm => (13, 13),
            Kind::Mace | Kind::Staff => (11, 12),
            Kind::Fencing => (10, 14),
            Kind::Fists | Kind::Bow | Kind::Crossbow => return None,
        };
        Some(if self.two_handed { two_hands } else { one_hand })
    }

    pub(crate) fn projectile(&self) -> Option<u16> {
        match self.kind {
            Kind::Bow => Some(0x0F42),
            Kind::Crossbow => Some(0x1BFE),
            _ => None,
        }
    }
}
