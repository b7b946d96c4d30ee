// Generated from the Rust by `./run types`.

/**
 * Which generator a scenario asks for.
 */
export type DiceKind = "fast" | "game";
/**
 * Whose rules and catalogue a scenario is played with.
 */
export type Era = "2017" | "today";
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
/**
 * A tile of a square grid, written `[x, y]`.
 * A tile of a square grid.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Square = [number, number];

export interface Scenario {
  $schema?: string;
  about?: string;
  calculator?: {
    [k: string]: unknown;
  };
  catalogue?: string | null;
  custom?: Custom[];
  dice?: DiceKind;
  era?: Era;
  expect?: Check[];
  goal?: Goal | null;
  lab?: {
    [k: string]: unknown;
  };
  /**
   * Width and height. `[0, 0]` is the south-west tile.
   *
   * @minItems 2
   * @maxItems 2
   */
  map?: [number, number];
  name?: string;
  obstacles?: Square[];
  orders?: Order[];
  players?: Player[];
  ruleset: "osrs";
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
 * What a player clicks at `step`. It takes effect as the next tick begins.
 */
export interface Order {
  /**
   * At most one of this and the next three.
   */
  attack?: number | null;
  auto_retaliate?: boolean | null;
  /**
   * Null empties a slot.
   */
  equip?: {
    ammo?: string | null;
    body?: string | null;
    cape?: string | null;
    feet?: string | null;
    hands?: string | null;
    head?: string | null;
    legs?: string | null;
    neck?: string | null;
    ring?: string | null;
    shield?: string | null;
    weapon?: string | null;
  };
  /**
   * An interface, such as "bank".
   */
  open?: string | null;
  player: number;
  /**
   * All that are to be on.
   */
  prayers?: string[] | null;
  run?: boolean | null;
  step: number;
  stop?: boolean;
  style?: number | null;
  walk?: Square | null;
}
/**
 * A player on the map or, without an id and a position, one of the calculator's loadouts.
 */
export interface Player {
  auto_retaliate?: boolean;
  boosts?: string[];
  /**
   * What a blowpipe is loaded with.
   */
  dart?: string | null;
  drained?: BySkill;
  /**
   * Added to those of its gear.
   */
  extra_bonuses?: Bonuses;
  gear?: {
    ammo?: string;
    body?: string;
    cape?: string;
    feet?: string;
    hands?: string;
    head?: string;
    legs?: string;
    neck?: string;
    ring?: string;
    shield?: string;
    weapon?: string;
  };
  /**
   * What it starts with, if not its full level.
   */
  hitpoints?: number | null;
  id?: number | null;
  levels?: Levels;
  /**
   * Whether it casts its spell by hand, whatever its style.
   */
  manual_cast?: boolean;
  name?: string | null;
  options?: Options;
  position?: Square | null;
  prayers?: string[];
  run?: boolean;
  /**
   * Replaces that of its weapon.
   */
  speed?: number | null;
  /**
   * It is cast in an autocast style, or by hand.
   */
  spell?: string | null;
  /**
   * Its button on the combat tab, from 1.
   */
  style?: number;
  /**
   * Teams never fight each other: they compete for drops.
   */
  team?: string | null;
}
export interface BySkill {
  attack?: number;
  defence?: number;
  strength?: number;
}
export interface Bonuses {
  attack?: ByType;
  defence?: ByType;
  strength?: number;
}
export interface ByType {
  crush?: number;
  slash?: number;
  stab?: number;
}
/**
 * A player's base levels.
 */
export interface Levels {
  attack?: number;
  defence?: number;
  hitpoints?: number;
  magic?: number;
  prayer?: number;
  ranged?: number;
  strength?: number;
}
/**
 * The circumstances that some of today's gear and spells ask for.
 */
export interface Options {
  charge?: boolean;
  /**
   * In tiles, and 4 if absent. On the map the real distance counts.
   */
  distance?: number | null;
  forinthry_surge?: boolean;
  /**
   * The Herblore level, on which some boosts depend. 99 if absent.
   */
  herblore?: number | null;
  kandarin_diary?: boolean;
  mark_of_darkness?: boolean;
  on_task?: boolean;
  soul_stacks?: number;
  sunfire_runes?: boolean;
  wilderness?: boolean;
}
export interface Spawn {
  id: number;
  monster: string;
  name?: string | null;
  /**
   * The south-west tile of those that it covers.
   */
  position: Square;
  wander_radius?: number | null;
}
