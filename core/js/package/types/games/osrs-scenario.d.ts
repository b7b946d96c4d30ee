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
  /**
   * Nobody can stand on one, but attacks pass over it.
   */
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
  /**
   * Obstacles that also block the line of sight.
   */
  walls?: Square[];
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
  dart?: string | null;
  /**
   * Foods that it carries, of each of which it eats one.
   */
  eat?: string[];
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
  manual_cast?: boolean | null;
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
  /**
   * Whether its next attack is to be its weapon's special one.
   */
  special?: boolean | null;
  spell?: string | null;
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
  /**
   * What it carries to eat: two kinds at most, of which the first is tried first.
   */
  food?: Food[];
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
  /**
   * In the calculator, whether its levels are set apart from the other loadouts'.
   */
  own_levels?: boolean;
  position?: Square | null;
  prayers?: string[];
  run?: boolean;
  /**
   * When it uses a special attack without being ordered to.
   */
  special?: SpecialPlan | null;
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
export interface Food {
  count: number;
  /**
   * It eats one whenever it has fewer hitpoints than this. With 0 it waits for an order.
   */
  eat_below?: number;
  item: string;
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
/**
 * The player uses the special attack whenever it has the energy, within these limits, and its
 * usual gear otherwise.
 */
export interface SpecialPlan {
  /**
   * That weapon's button, from 1. The first if absent.
   */
  style?: number | null;
  /**
   * The most that it uses on each monster.
   */
  times?: number | null;
  /**
   * Whether it uses no more on a monster once one has dealt damage.
   */
  until_hit?: boolean;
  /**
   * What it switches to. Without one it uses the weapon that it holds.
   */
  weapon?: string | null;
}
export interface Spawn {
  /**
   * The drains that it has suffered before the fight.
   */
  drains?: Drains;
  /**
   * What it starts with, if not all of them.
   */
  hitpoints?: number | null;
  id: number;
  monster: string;
  name?: string | null;
  /**
   * The south-west tile of those that it covers.
   */
  position: Square;
  /**
   * From how many tiles away it attacks: if absent, 1 in melee and 7 otherwise.
   */
  range?: number | null;
  wander_radius?: number | null;
}
/**
 * All that has been done to one monster.
 */
export interface Drains {
  accursed_sceptre?: boolean;
  arclight?: number;
  bandos_godsword?: number;
  dragon_warhammer?: number;
  /**
   * This and the next four count hits.
   */
  elder_maul?: number;
  emberlight?: number;
  eye_of_ayak?: number;
  /**
   * This and the next two count damage.
   */
  seercull?: number;
  tonalztics?: number;
  vulnerability?: boolean;
}
