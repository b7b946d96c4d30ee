// Generated from the Rust by `./run types`.

/**
 * Written `[x, y, height]`.
 *
 * @minItems 3
 * @maxItems 3
 */
export type Position = [number, number, number];
/**
 * A tile of a square grid, written `[x, y]`.
 * A tile of a square grid.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Square = [number, number];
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
/**
 * Stands for a seed or an id, which people write with or without quotes.
 */
export type TextOrNumber = string | number;
export type Pull = ("hold" | "release") | "click";

export interface Scenario {
  $schema?: string;
  about?: string;
  aircraft?: Aircraft[];
  buildings?: Building[];
  calculator?: {
    [k: string]: unknown;
  };
  catalogue?: string | null;
  custom?: Custom[];
  dice?: DiceKind;
  expect?: Check[];
  /**
   * The longest that the fight may last.
   */
  frames?: number;
  goal?: Goal | null;
  lab?: {
    [k: string]: unknown;
  };
  name?: string;
  orders?: Order[];
  /**
   * One at most.
   */
  players?: Player[];
  ruleset: "darker";
  seed?: TextOrNumber;
  tweaks?: {
    [k: string]: unknown;
  };
  underground?: boolean;
  version?: 1;
}
export interface Aircraft {
  /**
   * Towards its first waypoint unless given.
   */
  heading?: number | null;
  id: number;
  name?: string | null;
  position: Position;
  /**
   * It flies to each of these, back to its start, and round again.
   */
  route?: Position[];
  /**
   * Unless given, its type's if it has a route, and 0 if not.
   */
  speed?: number | null;
  type: string;
}
export interface Building {
  cell: Square;
  damaged?: boolean;
  id: number;
  /**
   * The type of aircraft that occupies a hangar.
   */
  launches?: string | null;
  name?: string | null;
  /**
   * A beacon's. Fully lit, 255, unless given.
   */
  output?: number | null;
  permitted?: boolean;
  type: string;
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
 * What the pilot does at `step`. It applies before the next frame.
 */
export interface Order {
  /**
   * Points the nose once. This, a heading or a pitch lets go of the target.
   */
  aim?: Position | null;
  heading?: number | null;
  pitch?: number | null;
  roll?: number | null;
  speed?: number | null;
  step: number;
  /**
   * Keeps the nose on an aircraft or a building, and so locks on to it if the weapon can.
   */
  target?: number | null;
  trigger?: Pull | null;
  weapon?: string | null;
}
export interface Player {
  heading?: number;
  id: number;
  name?: string | null;
  pitch?: number;
  position: Position;
  /**
   * Full unless given.
   */
  reserve?: number | null;
  /**
   * At 0 it hovers.
   */
  speed?: number;
  /**
   * What it keeps its nose on.
   */
  target?: number | null;
  weapon: string;
}
