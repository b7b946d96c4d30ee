// Generated from the Rust by `./run types`.

/**
 * Something that happened in a step.
 */
export type FightEvent = (
  | {
      area: number;
      attacker: number;
      centre: Hex;
      from: Hex;
      type: "blast";
      weapon: Weapon;
    }
  | (Strike & {
      type: "strike";
    })
  | {
      at: Hex;
      attacker: number;
      effects: Effects;
      from: Hex;
      in_area: boolean;
      type: "affected";
      victim: number;
      weapon: Weapon;
    }
  | {
      at: Hex;
      attacker: number;
      drained: number;
      gained: number;
      type: "drained";
      victim: number;
    }
  | {
      attacker: number;
      drained: number;
      type: "drain_forfeited";
      victim: number;
    }
  | {
      account: number;
      change: number;
      type: "fame";
      victim: number;
    }
  | {
      at: Hex;
      inside: number | null;
      type: "destroyed";
      victim: number;
    }
  | {
      at: Hex;
      count: number;
      item: string;
      type: "loot";
      victim: number;
    }
  | {
      at: Hex;
      character: number;
      reason: StopReason;
      type: "stopped";
    }
  | {
      building: number;
      character: number;
      type: "entered";
    }
  | {
      at: Hex;
      building: number;
      character: number;
      type: "left";
    }
  | {
      character: number;
      reason: string;
      type: "order_skipped";
    }
  | {
      fighter: number;
      kind: HaltKind;
      type: "server_halt";
    }
) & {
  /**
   * What the log shows beside the text, such as the damage.
   */
  figure?: string;
  step: number;
  /**
   * Its line in the log, if it has one.
   */
  text?: string;
};
/**
 * A tile in axial coordinates, written `[x, y]`. On screen `x` runs right and `y` up and right.
 * A tile of a hex grid, in axial coordinates.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Hex = [number, number];
/**
 * By its place among the fighter's attacks or self-destructs.
 */
export type Weapon =
  | {
      attack: number;
    }
  | {
      self_destruct: number;
    };
export type StopReason = "arrived" | "not_straight" | "blocked";
/**
 * A failed internal check of the real server that legal fits can cause.
 */
export type HaltKind = "zero-drain" | "full-pool-milli" | "friendly-flag-indoors";
export type FighterKind = "character" | "building";
/**
 * How a fight stands. Once it has ended this no longer changes, though stepping may go on.
 */
export type Outcome =
  | {
      status: "running";
    }
  | {
      side: string;
      status: "won";
      step: number;
    }
  | {
      status: "drawn";
      step: number;
    }
  | {
      reason: string;
      status: "undecided";
      step: number;
    };

export interface Fight {
  event: FightEvent;
  state: State;
}
export interface Strike {
  aim: Aim;
  at: Hex;
  attacker: number;
  drain: boolean;
  from: Hex;
  hardening: Modifier;
  in_area: boolean;
  roll: Roll;
  /**
   * `None` for a miss.
   */
  split: Split | null;
  victim: number;
  weapon: Weapon;
}
export interface Aim {
  base: number;
  chance: number;
  modifier: Modifier;
  /**
   * From 0 to 99. A sure hit or miss is not rolled.
   */
  roll: number | null;
  target_size: number | null;
}
/**
 * Several are added field to field, and then applied once.
 */
export interface Modifier {
  absolute?: number;
  percent?: number;
}
/**
 * One roll of a weapon, which all of its victims share.
 */
export interface Roll {
  amount: number;
  /**
   * From active low-HP boosts, and already part of `damage`.
   */
  boost: Modifier;
  damage: Damage;
}
export interface Damage {
  armour_percent?: number | null;
  max: number;
  min: number;
  shield_percent?: number | null;
  weapon_size?: number | null;
}
/**
 * How an amount divides between shield and armour.
 */
export interface Split {
  amount: number;
  armour_due: number;
  armour_lost: number;
  before: Pools;
  /**
   * What is left of the amount once the shield is gone. `None` while some shield remains.
   */
  carried: number | null;
  shield_due: number;
  shield_lost: number;
}
export interface Pools {
  armour: number;
  shield: number;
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
 * The state of a fight at one step.
 */
export interface State {
  /**
   * By name.
   */
  accounts: {
    [k: string]: Ledger;
  };
  /**
   * The living vehicles and buildings.
   */
  fighters: Fighter[];
  loot: Pile[];
  outcome: Outcome;
  /**
   * The first time that the real server would have stopped, for each reason.
   */
  server_halts: Halt[];
  step: number;
}
export interface Ledger {
  balance: number;
  fame: number;
  kills: number;
}
export interface Fighter {
  /**
   * Those on its damage list.
   */
  attackers: number[];
  effects: Effects;
  enter_building: number | null;
  friends_in_reach: boolean;
  hp: Pools;
  id: number;
  in_building: number | null;
  kind: FighterKind;
  max_hp: Pools;
  /**
   * The thousandths between whole points.
   */
  milli_hp: Pools;
  movement: Movement;
  name: string;
  /**
   * Null while it is in a building.
   */
  position: Hex | null;
  side: string | null;
  /**
   * Whom it fires at in the next block.
   */
  target: number | null;
}
export interface Movement {
  blocked: number;
  points: number;
  waypoints: Hex[];
}
export interface Pile {
  items: {
    [k: string]: number;
  };
  position: Hex;
}
export interface Halt {
  block: number;
  kind: HaltKind;
}
