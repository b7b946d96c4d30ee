// Generated from the Rust by `./run types`.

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
export type Action =
  | ("war" | "peace" | "hide")
  | {
      attack: number;
    }
  | {
      walk: Square;
    }
  | {
      /**
       * @minItems 3
       * @maxItems 3
       */
      jump: [number, number, number];
    }
  | {
      arm: number;
    }
  | "leave";
/**
 * A tile of a square grid, written `[x, y]`.
 * A tile of a square grid.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Square = [number, number];
/**
 * SANDBOX: how much a player does unasked, standing in for the person at the keyboard.
 */
export type Conduct = "manual" | "pursue" | "hunt";
export type Notoriety = "innocent" | "attackable" | "criminal" | "murderer" | "invulnerable";
export type Quality = "low" | "regular" | "exceptional";

export interface Scenario {
  $schema?: string;
  about?: string;
  calculator?: {
    [k: string]: unknown;
  };
  catalogue?: string | null;
  custom?: Custom[];
  dice?: DiceKind;
  expect?: Check[];
  goal?: Goal | null;
  lab?: {
    [k: string]: unknown;
  };
  /**
   * Width and height. `[0, 0]` is the top left tile.
   *
   * @minItems 2
   * @maxItems 2
   */
  map?: [number, number];
  name?: string;
  orders?: Order[];
  players?: Player[];
  ruleset: "ultima";
  seed?: TextOrNumber;
  spawns?: Spawn[];
  /**
   * The longest that the fight may last.
   */
  ticks?: number;
  tweaks?: {
    [k: string]: unknown;
  };
  version?: 1;
  /**
   * Each is `[x, y, bottom, top]`.
   */
  walls?: [number, number, number, number][];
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
 * Given at `step`, and applied as the next tick begins.
 */
export interface Order {
  do: Action;
  step: number;
  who: number;
}
/**
 * A player on the map or, without an id and a position, one of the calculator's loadouts.
 */
export interface Player {
  /**
   * Arrows or bolts, whichever its weapon takes.
   */
  ammo?: number;
  conduct?: Conduct;
  dexterity?: number;
  /**
   * The hits left in items that start worn.
   */
  durability?: {
    arms?: number;
    chest?: number;
    hands?: number;
    head?: number;
    legs?: number;
    neck?: number;
    shield?: number;
    weapon?: number;
  };
  gear?: {
    arms?: string;
    chest?: string;
    hands?: string;
    head?: string;
    legs?: string;
    neck?: string;
    shield?: string;
    weapon?: string;
  };
  hidden?: boolean;
  /**
   * Where they are not its strength.
   */
  hits?: number | null;
  id?: number | null;
  intelligence?: number;
  /**
   * Murders reported against it.
   */
  kills?: number;
  name?: string | null;
  notoriety?: Notoriety;
  position?: Square | null;
  quality?: {
    arms?: Quality;
    chest?: Quality;
    hands?: Quality;
    head?: Quality;
    legs?: Quality;
    neck?: Quality;
    shield?: Quality;
    weapon?: Quality;
  };
  skills?: {
    anatomy?: number;
    archery?: number;
    fencing?: number;
    lumberjacking?: number;
    mace_fighting?: number;
    parry?: number;
    poisoning?: number;
    stealth?: number;
    swordsmanship?: number;
    tactics?: number;
    wrestling?: number;
  };
  /**
   * The move, 1 or 2, that it arms whenever it can.
   */
  special?: number;
  strength?: number;
  team?: string | null;
  walks?: boolean;
  z?: number;
}
export interface Spawn {
  creature: string;
  hidden?: boolean;
  /**
   * A weapon, in place of its kind's.
   */
  holds?: string | null;
  id: number;
  name?: string | null;
  position: Square;
  /**
   * Or summoned.
   */
  tamed?: boolean;
  team?: string | null;
  z?: number;
}
