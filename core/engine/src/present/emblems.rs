//! Small pictures that tell kinds of unit apart. A program holds only those that it names.

/// A picture in one colour: an SVG path from −20 to 20 each way, with y downwards. A part that winds
/// the other way is a hole. A game may draw its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emblem(pub &'static str);

impl Emblem {
    /// From the middle of a picture to its edge.
    pub const RADIUS: f64 = 20.0;
}

pub const SWORD: Emblem = Emblem(
    "M19-19 17-11-3 9 2 13-1 17-7 11-12 16-13 19-18 18-19 13-16 12-11 7-17 1-13-2-9 3 11-17Z",
);
pub const DAGGER: Emblem =
    Emblem("M16-16 8 0 1 5 4 8 1 12-4 8-11 16-13 13-16 11-8 4-12-1-8-4-5-1 0-8Z");
pub const AXE: Emblem =
    Emblem("M9-20 13-18-10 22-14 20ZM9-12 15-11 22-13 22-4 20 1 16 6 10 9 9 1 5-4-3-10 0-16Z");
/// Or a hammer.
pub const MACE: Emblem = Emblem("M15-15 23-6 19-1 13 4 6-2-16 20-18 18-20 16 2-6-4-13 1-19 6-23Z");
pub const SPEAR: Emblem = Emblem("M20-20 14-4 7-4-18 21-19 19-21 18 4-7 4-14Z");
pub const BOW: Emblem = Emblem(
    "M-20-10-10-14 1-13 8-8 13-1 14 10 10 20-20-10ZM8 13 9 8 8 1 5-5-1-8-8-9-13-8ZM18-18 15-7 12-10-9 12-10 17-14 20-15 15-20 14-17 10-12 9 10-12 7-15Z",
);
pub const STAFF: Emblem =
    Emblem("M4-4 6-3-17 20-18 18-20 17 3-6ZM20-7 11-3 7 6 3-3-6-7 3-11 7-20 11-11Z");
pub const SHIELD: Emblem = Emblem(
    "M0-19 7-15 16-15 16 2 11 12 0 20-11 12-16 2-16-15-7-15ZM0 14 7 9 11 1 11-10 6-10 0-13Z",
);
pub const PICK: Emblem =
    Emblem("M14-14 20-6 21 8 16-1 11-7-16 20-18 18-20 16 7-11 1-16-8-21 6-20Z");

pub const PERSON: Emblem =
    Emblem("M-8-9a8 8 0 1 1 16 0 8 8 0 1 1-16 0ZM0 2 9 3 14 8 16 18 0 18-16 18-14 8-9 3Z");
/// For a monster that nothing else suits.
pub const CREATURE: Emblem =
    Emblem("M0-10 7-10 17-19 17 4 8 15 0 19-8 15-17 4-17-19-7-10ZM11 3 12-4 3 2ZM-3 2-12-4-11 3Z");
/// Or an orc.
pub const GOBLIN: Emblem = Emblem(
    "M0-15 7-13 11-6 22-11 17 1 11 4 9 13 4 17 0 17-4 17-9 13-11 4-17 1-22-11-11-6-7-13ZM8 2 9-4 2 0ZM-2 0-9-4-8 2ZM-3 9-5 5-6 12 0 12 6 12 5 5 3 9 0 9Z",
);
/// Or an ogre or a troll.
pub const GIANT: Emblem = Emblem(
    "M-6-14a6 6 0 1 1 12 0 6 6 0 1 1-12 0ZM0-7 13-8 19-1 20 12 13 12 12 2 9 4 10 20 3 20 2 12 0 12-2 12-3 20-10 20-9 4-12 2-13 12-20 12-19-1-13-8Z",
);
pub const SKULL: Emblem = Emblem(
    "M0-18 9-16 15-9 16 0 13 7 9 9 9 18 5 18 5 13 2 13 2 18 0 18-2 18-2 13-5 13-5 18-9 18-9 9-13 7-16 0-15-9-9-16ZM-11-3a4 4 0 1 0 8 0 4 4 0 1 0-8 0ZM3-3a4 4 0 1 0 8 0 4 4 0 1 0-8 0ZM-3 8 3 8 0 2Z",
);
pub const GHOST: Emblem = Emblem(
    "M0-19 8-17 13-11 15-3 15 19 10 13 5 19 0 13-5 19-10 13-15 19-15-3-13-11-8-17ZM-9-5a3 3 0 1 0 6 0 3 3 0 1 0-6 0ZM3-5a3 3 0 1 0 6 0 3 3 0 1 0-6 0Z",
);
pub const DEMON: Emblem = Emblem(
    "M0-7 6-8 11-12 11-21 18-12 17-4 13 1 11 10 4 15 0 21-4 15-11 10-13 1-17-4-18-12-11-21-11-12-6-8ZM8 6 10-1 2 4ZM-2 4-10-1-8 6Z",
);
pub const DRAGON: Emblem = Emblem(
    "M-21-3-19-8-9-9-4-14 12-21 6-12 21-13 12-5 20 1 13 3 19 11 13 11 15 20-2 20 3 10-4 9-17 12-18 8-6 2-13 0-15 4-17 0ZM0-4 2-9-6-6Z",
);
/// A wolf, a bear or another hunter on four legs.
pub const BEAST: Emblem = Emblem(
    "M-21-4-15-9-13-16-9-9-4-6 11-6 16-9 19-15 21-7 15-1 17 15 12 15 9 5-3 6-5 15-10 15-10 3-13-1-20 0Z",
);
pub const CATTLE: Emblem = Emblem(
    "M0-8 8-8 14-11 15-19 20-10 15-4 20 0 10 2 7 10 8 17 4 20 0 20-4 20-8 17-7 10-10 2-20 0-15-4-20-10-15-19-14-11-8-8ZM-7 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0ZM3 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0Z",
);
pub const RAT: Emblem = Emblem(
    "M-21 4-12-4-4-6 3-9 10-7 15-1 15 6 19 8 20 13 15 17-4 17 14 14 16 11 13 9-9 9ZM-14-7a5 5 0 1 1 10 0 5 5 0 1 1-10 0ZM-14 2a1 1 0 1 0 2 0 1 1 0 1 0-2 0Z",
);
pub const BIRD: Emblem = Emblem(
    "M0-15 3-11 4-6 12-13 22-13 18-3 12 2 4 5 8 17 0 14-8 17-4 5-12 2-18-3-22-13-12-13-4-6-3-11Z",
);
pub const SPIDER: Emblem = Emblem(
    "M-8 6a8 8 0 1 1 16 0 8 8 0 1 1-16 0ZM-5-6a5 5 0 1 1 10 0 5 5 0 1 1-10 0ZM2-6 9-12 8-20 13-11 4-2ZM-4-2-13-11-8-20-9-12-2-6ZM3-2 15-6 20-12 17-2 4 2ZM-4 2-17-2-20-12-15-6-3-2ZM4 2 17 3 21 11 15 7 4 6ZM-4 6-15 7-21 11-17 3-4 2ZM4 7 13 11 13 20 10 13 3 11ZM-3 11-10 13-13 20-13 11-4 7Z",
);
pub const SERPENT: Emblem = Emblem(
    "M-17-12-9-19 4-19 12-14 13-6 8 0-5 4-7 8-3 11 9 11 19 6 12 17-5 19-13 15-15 7-10-1 3-5 5-8 2-11-4-10-10-7ZM-8-15a1 1 0 1 0 2 0 1 1 0 1 0-2 0Z",
);
pub const GOLEM: Emblem = Emblem(
    "M-5-20 5-20 6-11-6-11ZM0-9 11-9 8 7 0 7-8 7-11-9ZM13-11 19-7 21 9 13 9ZM-13 9-21 9-19-7-13-11ZM2 9 9 9 11 20 2 20ZM-2 20-11 20-9 9-2 9Z",
);
pub const SLIME: Emblem = Emblem(
    "M0-14 7-12 13-5 15 5 21 10 19 14 0 15-19 14-21 10-15 5-13-5-7-12ZM-8-1a3 3 0 1 0 6 0 3 3 0 1 0-6 0ZM2-1a3 3 0 1 0 6 0 3 3 0 1 0-6 0Z",
);

/// A base.
pub const KEEP: Emblem = Emblem(
    "M0-17 3-17 3-11 8-11 8-17 15-17 15-5 12-2 14 17 5 17 5 7 0 3-5 7-5 17-14 17-12-2-15-5-15-17-8-17-8-11-3-11-3-17Z",
);
pub const GEM: Emblem = Emblem("M0-14 10-14 17-5 0-5-17-5-10-14ZM0-2 17-2 0 17-17-2Z");
pub const FLAG: Emblem = Emblem("M-13-19-9-19-9-17 17-17 10-8 17 1-9 1-9 19-13 19Z");
pub const SHIP: Emblem = Emblem("M-20 7 21 7 13 17-15 17ZM1-20 10-10 15 4 1 4ZM-2-15-2 4-15 4Z");
