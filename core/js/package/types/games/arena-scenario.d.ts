// Generated from the Rust by `./run types`.

export type Beacon =
  | {
      position: Cell;
    }
  | {
      carrier: Uuid;
    };
/**
 * Written `[x, y]`, and ordered by `x`, then `y`.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Cell = [number, number];
/**
 * A scenario may write `7` for `00000000-0000-4000-8000-000000000007`.
 */
export type Uuid = TextOrNumber;
/**
 * Stands for a seed or an id, which people write with or without quotes.
 */
export type TextOrNumber = string | number;
/**
 * Which generator a scenario asks for.
 */
export type DiceKind = "fast" | "game";
/**
 * Written as `steps`, or with a side as `wins.red`.
 */
export type Metric = string;
/**
 * What wins a fight, in place of the game's usual goal.
 */
export type Goal =
  | "last_side_standing"
  | "first_death"
  | {
      destroy: TextOrNumber;
    }
  | {
      survive: {
        side: string;
        steps: number;
      };
    };
export type Direction = "UP" | "RIGHT" | "DOWN" | "LEFT";
/**
 * SANDBOX: what a player's objects do when they have no order. The game has only `None`.
 */
export type Stance = "none" | "hold" | "raid" | "defend";
/**
 * SANDBOX: how a Core with no order spends its stock to last.
 */
export type Defence = ("wait" | "heal" | "repair") | "both";
/**
 * Kept as text, since JavaScript would round a 64-bit number.
 */
export type WorldSeed = TextOrNumber;

export interface Scenario {
  $schema?: string;
  about?: string;
  beacon?: Beacon | null;
  bounds?: Bounds | null;
  calculator?: {
    [k: string]: unknown;
  };
  catalogue?: string | null;
  custom?: Custom[];
  dice?: DiceKind;
  expect?: Check[];
  /**
   * The game's number for the first tick to be resolved, if not 1.
   */
  first_tick?: number | null;
  goal?: Goal | null;
  lab?: {
    [k: string]: unknown;
  };
  name?: string;
  objects?: Object[];
  obstacles?: Cell[];
  orders?: Order[];
  piles?: Pile[];
  players?: Player[];
  regrow?: boolean;
  resource_points?: Cell[];
  ruleset: "arena";
  seed?: TextOrNumber;
  /**
   * The longest that the fight may last.
   */
  ticks?: number;
  tweaks?: {
    [k: string]: unknown;
  };
  version?: 1;
  /**
   * Without it, the world's seed is drawn from the scenario's dice.
   */
  world_seed?: WorldSeed | null;
}
/**
 * Inclusive. Every cell outside is an obstacle.
 */
export interface Bounds {
  max: Cell;
  min: Cell;
}
/**
 * An item of the user's own: a copy of one of the game's, under a new name.
 */
export interface Custom {
  /**
   * By field key.
   */
  changes?: {
    [k: string]: unknown;
  };
  /**
   * A table and an item of the game's catalogue, as in `fitments.lf beam`.
   */
  from: string;
  /**
   * Also its id.
   */
  name: string;
}
/**
 * Both bounds are inclusive, and a chance runs from 0 to 1.
 */
export interface Check {
  max?: number | null;
  metric: Metric;
  min?: number | null;
}
/**
 * A Core or a Unit.
 */
export interface Object {
  cargo?: number;
  /**
   * A Core with no `shield` starts at its cap, even where the Beacon raises that.
   */
  full_shield?: boolean;
  hp?: number | null;
  id: Uuid;
  migration?: Migration | null;
  /**
   * A player's name.
   */
  owner: string;
  position: Cell;
  shield?: number | null;
  type: string;
}
export interface Migration {
  direction: Direction;
  progress: number;
}
/**
 * An `action` for an `object`, or a `stance` for a `player`.
 */
export interface Order {
  action?: Action | null;
  /**
   * An id, or `new 3` for the third object that the fight makes.
   */
  object?: TextOrNumber;
  player?: string | null;
  stance?: Stance | null;
  step: number;
}
export interface Action {
  direction?: Direction | null;
  expected_cell?: Cell | null;
  target_id?: Uuid | null;
  type: string;
  unit_type?: string | null;
}
export interface Pile {
  amount: number;
  position: Cell;
}
/**
 * One who has no Core is waiting to respawn.
 */
export interface Player {
  defence?: Defence;
  id: Uuid;
  name: string;
  resources?: number;
  stance?: Stance;
}
