// Generated from the Rust by `./run types`.

/**
 * Something that happened in a step.
 */
export type FightEvent = (
  | {
      target: number;
      type: "locked";
    }
  | {
      target: number;
      type: "lock_lost";
    }
  | {
      from: Position;
      lifetime: number;
      target: number | null;
      type: "fired";
      weapon: string;
    }
  | {
      from: Position;
      to: Position;
      type: "gun_fired";
      weapon: string;
    }
  | {
      cost: number;
      reason: Misfire;
      reserve: number;
      type: "misfired";
      weapon: string;
    }
  | (Hit & {
      type: "hit";
    })
  | {
      at: Position;
      ticks_left: number;
      type: "fizzled";
      victim: number;
      weapon: string;
    }
  | (Impact & {
      type: "impact";
    })
  | {
      at: Position;
      type: "hit_ground";
      weapon: string;
    }
  | {
      at: Position;
      type: "expired";
      weapon: string;
    }
  | {
      centre: Position;
      separation: number;
      type: "detonated";
    }
  | {
      building: number;
      type: "gas_ready";
    }
  | {
      building: number;
      type: "gas_cleared";
    }
  | {
      aircraft: number;
      hangar: number;
      type: "launched";
    }
  | {
      already_falling: boolean;
      at: Position;
      building: number | null;
      craft: number;
      type: "crashed";
    }
  | {
      craft: number;
      type: "removed";
    }
  | {
      order: number;
      type: "order_skipped";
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
 * Written `[x, y, height]`.
 *
 * @minItems 3
 * @maxItems 3
 */
export type Position = [number, number, number];
/**
 * Why no shot left.
 */
export type Misfire = ("no_slot" | "no_energy" | "no_rounds" | "no_lock") | "loading" | "charge_wasted" | "no_capsule";
/**
 * Where a hit's strength came from.
 */
export type Source =
  | {
      kind: "weapon";
    }
  | {
      kind: "charge";
      ticks_left: number;
    }
  | {
      base: number;
      kind: "beacon";
      power: number;
    }
  | {
      kind: "blast";
      spread: number;
    }
  | {
      kind: "ram";
    }
  | {
      kind: "collision";
    };
/**
 * How a collision volume answers a hit. The game numbers them from 0.
 */
export type Category = number;
/**
 * What came of a hit on a building, or why nothing did.
 */
export type Verdict =
  | (
      | "destroyed"
      | "gassed"
      | "already_gassed"
      | "no_link"
      | "wrong_category"
      | "not_permitted"
      | "no_gas"
      | "too_early"
      | "too_late"
    )
  | "harmless";
/**
 * A tile of a square grid, written `[x, y]`.
 * A tile of a square grid.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Square = [number, number];
export type Gas = "spreading" | "ready";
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
export interface Hit {
  at: Position;
  attacker: number;
  blow: Blow;
  source: Source;
  victim: number;
  /**
   * None in a collision.
   */
  weapon: string | null;
}
/**
 * One hit, and what it did.
 */
export interface Blow {
  after: number;
  already_falling: boolean;
  before: number;
  /**
   * How long the wreck has left, if the hit was fatal.
   */
  fall_ticks: number | null;
  increment: number;
  resistance: number;
  strength: number;
}
export interface Impact {
  at: Position;
  building: number;
  /**
   * Until the gas on it could be set off, if it was still spreading.
   */
  gas_ready_in: number | null;
  struck: Struck;
  verdict: Verdict;
  /**
   * Counted from 1, among the `volumes` that the building had.
   */
  volume: number;
  volumes: number;
  /**
   * None for the player's own craft.
   */
  weapon: string | null;
}
/**
 * What was hit.
 */
export interface Struck {
  category: Category;
  /**
   * Whether the present model has a damaged one to move on to.
   */
  linked: boolean;
  permitted: boolean;
}
/**
 * The state of a fight at one step.
 */
export interface State {
  aircraft: Aircraft[];
  buildings: Building[];
  outcome: Outcome;
  /**
   * At most one.
   */
  players: Player[];
  projectiles: Projectile[];
  step: number;
  tick: number;
}
/**
 * Angles are in degrees, as in a scenario.
 */
export interface Aircraft {
  /**
   * Its accumulator.
   */
  damage: number;
  falling: boolean;
  heading: number;
  id: number;
  name: string;
  pitch: number;
  position: Position;
  roll: number;
  speed: number;
  /**
   * Until its wreck is removed.
   */
  ticks_left: number | null;
  type: string;
}
export interface Building {
  cell: Square;
  damaged: boolean;
  gas: Gas | null;
  id: number;
  name: string;
  permitted: boolean;
  type: string;
}
/**
 * Angles are in degrees, as in a scenario.
 */
export interface Player {
  charge: number;
  crashed: boolean;
  heading: number;
  id: number;
  lock: number | null;
  name: string;
  pitch: number;
  position: Position;
  reserve: number;
  roll: number;
  /**
   * Null for a weapon that has no limit.
   */
  rounds: number | null;
  speed: number;
  target: number | null;
  weapon: string;
}
/**
 * Angles are in degrees, as in a scenario.
 */
export interface Projectile {
  heading: number;
  pitch: number;
  position: Position;
  roll: number;
  speed: number;
  spent: boolean;
  ticks_left: number;
  weapon: string;
}
