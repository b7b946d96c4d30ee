// Generated from the Rust by `./run types`.

/**
 * A tile, written `[x, y]`: axial on a hex grid, and with `y` downwards on a square one.
 *
 * @minItems 2
 * @maxItems 2
 */
export type RulebookTile = [number, number];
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

export interface Scenario {
  $schema?: string;
  about?: string;
  bounds?: RulebookBounds | null;
  calculator?: {
    [k: string]: unknown;
  };
  catalogue?: string | null;
  custom?: Custom[];
  dice?: DiceKind;
  expect?: Check[];
  fighters?: RulebookFighter[];
  goal?: Goal | null;
  lab?: {
    [k: string]: unknown;
  };
  /**
   * The order of tables, rows and columns. Whatever is not listed follows alphabetically.
   */
  layout?: RulebookLayout[];
  name?: string;
  obstacles?: RulebookTile[];
  orders?: RulebookOrder[];
  /**
   * The rules: text, or a list of lines.
   */
  rulebook?: string | string[];
  ruleset: "rulebook";
  safe_zones?: RulebookSafeZone[];
  seed?: TextOrNumber;
  /**
   * Cells by table, row and column. `units` is required, and needs the column `hp`.
   */
  tables?: {
    [k: string]: {
      [k: string]: {
        [k: string]: unknown;
      };
    };
  };
  /**
   * The longest that the fight may last.
   */
  turns?: number;
  tweaks?: {
    [k: string]: unknown;
  };
  version?: 1;
}
/**
 * The corners of the map, both included.
 */
export interface RulebookBounds {
  max: RulebookTile;
  min: RulebookTile;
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
export interface RulebookFighter {
  id: number;
  name?: string | null;
  /**
   * Without a grid, this only says where it is drawn.
   */
  position?: RulebookTile | null;
  side: string;
  /**
   * A row of `units`.
   */
  unit: string;
  /**
   * Cells that replace its row's.
   */
  with?: {
    [k: string]: unknown;
  };
}
export interface RulebookLayout {
  columns?: string[];
  heading?: string;
  /**
   * How the table was read from a file.
   */
  origin?: {
    [k: string]: unknown;
  };
  rows?: string[];
  table?: string;
}
/**
 * Takes the choice of a fighter's target away from the rules, or gives it back.
 */
export interface RulebookOrder {
  /**
   * An enemy to go for as long as it stands. With null, the rules choose again.
   */
  attack?: number | null;
  fighter: number;
  step: number;
}
/**
 * Nobody walks into it, and whoever starts in it takes no part.
 */
export interface RulebookSafeZone {
  centre: RulebookTile;
  radius: number;
}
