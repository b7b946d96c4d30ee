// Generated from the Rust by `./run types`.

export type Faction = "r" | "g" | "b";
/**
 * A tile in axial coordinates, written `[x, y]`. On screen `x` runs right and `y` up and right.
 * A tile of a hex grid, in axial coordinates.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Hex = [number, number];
export type TradeSide = "ask" | "bid";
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
  accounts?: Account[];
  allow_illegal_fits?: boolean;
  /**
   * The longest that the fight may last.
   */
  blocks?: number;
  buildings?: Building[];
  calculator?: {
    [k: string]: unknown;
  };
  catalogue?: string | null;
  characters?: Character[];
  custom?: Custom[];
  dice?: DiceKind;
  expect?: Check[];
  goal?: Goal | null;
  lab?: {
    [k: string]: unknown;
  };
  /**
   * What already lies on the ground.
   */
  loot?: Pile[];
  name?: string;
  obstacles?: Hex[];
  orders?: Order[];
  /**
   * Adds the real map's 26 safe zones and its ancient buildings, which have the ids 1 to 26.
   * Each also answers to its id plus 1,000,000, and goes by that if a fighter has taken its own.
   */
  real_map?: boolean;
  ruleset: "taurion";
  safe_zones?: SafeZone[];
  seed?: TextOrNumber;
  /**
   * The tiles that a type of building covers around its centre, in place of the catalogue's.
   */
  shapes?: {
    [k: string]: Hex[];
  };
  /**
   * Whom each fighter fires at in block 1, by their ids. If given, the others hold fire in it.
   */
  targets?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^\d+$".
     */
    [k: string]: number;
  } | null;
  tweaks?: {
    [k: string]: unknown;
  };
  version?: 1;
}
export interface Account {
  balance?: number;
  /**
   * Without one it can trade and store items, but own no vehicle or building.
   */
  faction?: Faction | null;
  fame?: number | null;
  kills?: number;
  name: string;
}
export interface Building {
  centre: Hex;
  combat_data?: CombatData | null;
  construction_inventory?: {
    [k: string]: number;
  };
  effects?: Effects;
  foundation?: boolean;
  hp?: Hp | null;
  id: number;
  /**
   * By account.
   */
  inventories?: {
    [k: string]: {
      [k: string]: number;
    };
  };
  name?: string | null;
  ongoings?: Ongoing[];
  orders?: Trade[];
  /**
   * A building without one is ancient.
   */
  owner?: string | null;
  regen_data?: RegenData | null;
  rotation?: number;
  type: string;
}
export interface CombatData {
  attacks?: Attack[];
  hit_chance_modifier?: Modifier;
  low_hp_boosts?: LowHpBoost[];
  received_damage_modifier?: Modifier;
  self_destructs?: SelfDestruct[];
  target_size?: number | null;
}
export interface Attack {
  area?: number | null;
  damage?: Damage | null;
  effects?: Effects | null;
  friendlies?: boolean;
  /**
   * A syphon: the shield that it takes goes to the shooter.
   */
  gain_hp?: boolean;
  /**
   * Without it the attack is centred on the shooter. That is not the same as 0.
   */
  range?: number | null;
}
export interface Damage {
  armour_percent?: number | null;
  max?: number;
  min?: number;
  shield_percent?: number | null;
  weapon_size?: number | null;
}
/**
 * What attacks leave on their victims, for one block.
 */
export interface Effects {
  hit_chance?: Modifier;
  /**
   * The victim no longer tells friend from enemy.
   */
  mentecon?: boolean;
  range?: Modifier;
  shield_regen?: Modifier;
  speed?: Modifier;
}
/**
 * Several are added field to field, and then applied once.
 */
export interface Modifier {
  absolute?: number;
  percent?: number;
}
export interface LowHpBoost {
  damage?: Modifier;
  max_hp_percent?: number;
  range?: Modifier;
}
export interface SelfDestruct {
  area?: number;
  damage?: Damage;
}
export interface Hp {
  armour?: number;
  mhp?: Pools;
  shield?: number;
}
export interface Pools {
  armour?: number;
  shield?: number;
}
/**
 * Work under way in a building. It never finishes here, but its original can drop as loot.
 */
export interface Ongoing {
  account: string;
  count: number;
  kind: string;
  original?: string | null;
  output: string;
}
/**
 * An open order on a building's market.
 */
export interface Trade {
  account: string;
  item: string;
  price: number;
  quantity: number;
  side: TradeSide;
}
export interface RegenData {
  max_hp?: Pools;
  /**
   * In thousandths of a point each block.
   */
  regeneration_mhp?: Pools;
}
export interface Character {
  /**
   * The characters on its damage list, as if they had hit it in block 0.
   */
  attackers?: number[];
  /**
   * For how many blocks its way has been barred.
   */
  blocked_turns?: number;
  chosen_speed?: number | null;
  combat_data?: CombatData | null;
  /**
   * In place of waypoints: tiles to find a way to, and then on to any building to enter.
   */
  destinations?: Hex[] | null;
  /**
   * In force until block 1 replaces them.
   */
  effects?: Effects;
  enter_building?: number | null;
  fitments?: string[];
  hp?: Hp | null;
  id: number;
  in_building?: number | null;
  inventory?: {
    [k: string]: number;
  };
  name?: string | null;
  owner: string;
  /**
   * The movement points that it has saved towards its next step.
   */
  partial_step?: number;
  position?: Hex | null;
  regen_data?: RegenData | null;
  /**
   * This and the next two each replace the derived value whole.
   */
  speed?: number | null;
  vehicle: string;
  /**
   * As the game takes them: each in a straight line from the last.
   */
  waypoints?: Hex[];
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
export interface Pile {
  items: {
    [k: string]: number;
  };
  position: Hex;
}
/**
 * What a player tells a character at `step`. It applies before the next block.
 */
export interface Order {
  character: number;
  /**
   * In place of waypoints. The way is found from wherever the character then is.
   */
  destinations?: Hex[] | null;
  enter_building?: number | null;
  leave_building?: boolean;
  step: number;
  /**
   * An empty list stops it.
   */
  waypoints?: Hex[] | null;
}
export interface SafeZone {
  centre: Hex;
  /**
   * Makes it that faction's starter zone.
   */
  faction?: Faction | null;
  radius: number;
}
