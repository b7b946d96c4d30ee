//! How large a rulebook may be, and how much work it may ask for. Rulebooks arrive in links.

/// Characters of the rules, and again of all the different formula cells together.
pub const TEXT: usize = 100_000;
/// Brackets, signs and bodies within each other. It bounds the compiler's use of the stack.
pub const NESTING: usize = 40;
pub const LOCALS_IN_A_BLOCK: usize = 200;
pub const SETTINGS: usize = 200;
/// States, stats and slots, each.
pub const DECLARATIONS: usize = 100;
/// Past this many, further mistakes are not listed.
pub const MISTAKES: usize = 200;

pub const TABLES: usize = 32;
pub const ROWS: usize = 2_000;
pub const COLUMNS: usize = 200;
/// Rows times columns, over all the tables.
pub const CELLS: usize = 100_000;
/// Characters of a cell that holds a word or a list of words.
pub const WORD: usize = 2_000;

pub const FIGHTERS: usize = 200;
pub const OBSTACLES: usize = 20_000;
pub const SAFE_ZONES: usize = 100;
pub const ZONE_RADIUS: u32 = 50;
/// How far a tile may be from the origin, along either axis.
pub const COORDINATE: i32 = 500;

/// In one term of dice notation.
pub const DICE: u32 = 1_000;
pub const SIDES: u32 = 1_000_000_000;
/// How often one exploding die adds another roll.
pub const EXPLOSIONS: u32 = 9;

pub const STATEMENTS_IN_A_TURN: u64 = 100_000;
/// Instructions, dice and tiles searched in one step, which cannot be cut short by the page.
pub const WORK_IN_A_STEP: u64 = 20_000_000;
/// The same in a whole fight, which then ends undecided.
pub const WORK_IN_A_FIGHT: u64 = 500_000_000;
/// How many of one step's events the log and the map show.
pub const EVENTS_SHOWN_IN_A_STEP: usize = 5_000;
