// Generated from the Rust by `./run types`.

/**
 * Something that happened in a step.
 */
export type FightEvent = (
  | {
      event_type: "UNIT_SELF_DESTRUCTED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "UNIT_SELF_DESTRUCTED";
    }
  | {
      event_type: "WORKER_CARGO_DROPPED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "WORKER_CARGO_DROPPED";
      values: {
        amount: number;
      };
    }
  | {
      event_type: "CORE_RESOURCE_OVERFLOW_DESTROYED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_RESOURCE_OVERFLOW_DESTROYED";
      values: {
        amount: number;
        capacity: number;
      };
    }
  | {
      event_type: "UNIT_MOVE_SUCCEEDED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "UNIT_MOVE_SUCCEEDED";
    }
  | {
      event_type: "UNIT_MOVE_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "UNIT_MOVE_FAILED";
    }
  | {
      event_type: "CORE_MOVE_SUCCEEDED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_MOVE_SUCCEEDED";
    }
  | {
      event_type: "CORE_MOVE_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_MOVE_FAILED";
    }
  | {
      event_type: "CORE_MOVE_START_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_MOVE_START_FAILED";
    }
  | {
      event_type: "CORE_MOVE_STARTED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_MOVE_STARTED";
      values: {
        destination: Cell;
        progress: number;
        required: number;
      };
    }
  | {
      event_type: "CORE_MOVE_PROGRESS";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_MOVE_PROGRESS";
      values: {
        progress: number;
        required: number;
      };
    }
  | {
      event_type: "CORE_MOVE_CANCELLED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_MOVE_CANCELLED";
    }
  | {
      event_type: "CORE_ACTION_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_ACTION_FAILED";
    }
  | {
      event_type: "BEACON_PICKED_UP";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "BEACON_PICKED_UP";
    }
  | {
      event_type: "BEACON_DROPPED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "BEACON_DROPPED";
    }
  | {
      event_type: "BEACON_DROPPED_ON_DEATH";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "BEACON_DROPPED_ON_DEATH";
    }
  | {
      event_type: "BEACON_PICKUP_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "BEACON_PICKUP_FAILED";
    }
  | {
      event_type: "BEACON_DROP_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "BEACON_DROP_FAILED";
    }
  | {
      event_type: "HARVEST_SUCCEEDED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "HARVEST_SUCCEEDED";
      values: {
        amount: number;
        source: string;
      };
    }
  | {
      event_type: "BEACON_HARVEST_BONUS";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "BEACON_HARVEST_BONUS";
      values: {
        amount: number;
      };
    }
  | {
      event_type: "HARVEST_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "HARVEST_FAILED";
    }
  | {
      event_type: "DEPOSIT_SUCCEEDED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "DEPOSIT_SUCCEEDED";
      values: {
        amount: number;
        capacity: number;
        remaining: number;
      };
    }
  | {
      event_type: "DEPOSIT_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "DEPOSIT_FAILED";
      values?: {
        capacity?: number | null;
      };
    }
  | {
      event_type: "SWEEP_RESOLVED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "SWEEP_RESOLVED";
      values: {
        targets_hit: number;
      };
    }
  | {
      event_type: "SHOT_HIT";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "SHOT_HIT";
      values: {
        damage: number;
      };
    }
  | {
      event_type: "SHOT_MISSED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "SHOT_MISSED";
      values?: {};
    }
  | {
      event_type: "UNIT_DAMAGED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "UNIT_DAMAGED";
      values: {
        damage: number;
        hp: number;
      };
    }
  | {
      event_type: "CORE_DAMAGED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_DAMAGED";
      values: {
        damage: number;
        hp_damage: number;
        shield_damage: number;
      };
    }
  | {
      event_type: "DESTRUCTION_PARTICIPATION";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "DESTRUCTION_PARTICIPATION";
    }
  | {
      event_type: "CORE_DESTROYED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_DESTROYED";
      values?: {
        destroyed_by?: string[] | null;
      };
    }
  | {
      event_type: "CORE_RESOURCES_CAPTURED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_RESOURCES_CAPTURED";
      values: Capture;
    }
  | {
      event_type: "UNIT_HEAL_SUCCEEDED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "UNIT_HEAL_SUCCEEDED";
      values: {
        amount: number;
        cost: number;
        hp: number;
      };
    }
  | {
      event_type: "UNIT_HEAL_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "UNIT_HEAL_FAILED";
    }
  | {
      event_type: "CORE_HEAL_SUCCEEDED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_HEAL_SUCCEEDED";
      values: {
        amount: number;
        cost: number;
        hp: number;
      };
    }
  | {
      event_type: "CORE_HEAL_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_HEAL_FAILED";
    }
  | {
      event_type: "CORE_REPAIR_SUCCEEDED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_REPAIR_SUCCEEDED";
      values: {
        cost: number;
        shield: number;
      };
    }
  | {
      event_type: "CORE_REPAIR_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_REPAIR_FAILED";
    }
  | {
      event_type: "CORE_SPAWN_SUCCEEDED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_SPAWN_SUCCEEDED";
      values: {
        cost: number;
        unit_type: Role;
      };
    }
  | {
      event_type: "CORE_SPAWN_FAILED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_SPAWN_FAILED";
      values?: {
        limit?: number | null;
        required?: number | null;
      };
    }
  | {
      event_type: "CORE_RESPAWNED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "CORE_RESPAWNED";
      values: {
        resources: number;
        workers: number;
      };
    }
  | {
      event_type: "RESPAWN_DELAYED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "RESPAWN_DELAYED";
      values?: {};
    }
  | {
      event_type: "DESTRUCTION_SETTLED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "DESTRUCTION_SETTLED";
      values?: {};
    }
  | {
      event_type: "ORDER_SKIPPED";
      /**
       * Who is told. The sandbox’s notes may have nobody.
       */
      player?: string;
      type: "ORDER_SKIPPED";
      values: {
        object: string;
      };
    }
) & {
  actor_id?: string | null;
  /**
   * The sandbox's notes have none.
   */
  event_id?: string | null;
  /**
   * What the log shows beside the text, such as the damage.
   */
  figure?: string;
  position?: Cell | null;
  reason_code?: Reason | null;
  step: number;
  target_id?: string | null;
  /**
   * Its line in the log, if it has one.
   */
  text?: string;
  tick: number;
};
/**
 * Written `[x, y]`, and ordered by `x`, then `y`.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Cell = [number, number];
export type Role = "CORE" | "WORKER" | "VANGUARD" | "RANGER";
export type Reason =
  | "MOVE_BLOCKED_TERRAIN"
  | "MOVE_OUT_OF_BOUNDS"
  | "MOVE_SWAP_BLOCKED"
  | "MOVE_CONTESTED"
  | "MOVE_DESTINATION_OCCUPIED"
  | "MOVE_DEPENDENCY_FAILED"
  | "CELL_UNIT_LIMIT"
  | "CORE_DESTINATION_OUT_OF_BOUNDS"
  | "CORE_DESTINATION_TERRAIN_BLOCKED"
  | "CORE_DESTINATION_OCCUPIED"
  | "CORE_NOT_MOVING"
  | "CORE_ALREADY_MOVING"
  | "CORE_MOVING"
  | "NOT_BEACON_CARRIER"
  | "ALREADY_CARRIED"
  | "BEACON_NOT_PRESENT"
  | "CARGO_FULL"
  | "RESOURCE_DEPLETED"
  | "NOT_RESOURCE_CELL"
  | "WORKER_EMPTY"
  | "CORE_NOT_PRESENT"
  | "CORE_RESOURCE_FULL"
  | "SHOT_MISSED"
  | "ATTACK"
  | "SELF_DESTRUCT"
  | "UNIT"
  | "CORE"
  | "NOT_AT_OWN_CORE"
  | "HP_FULL"
  | "SHIELD_FULL"
  | "INSUFFICIENT_RESOURCES"
  | "NO_LEGAL_SPAWN";
export type BeaconStatus = "CARRIED" | "GROUND";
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
export type Direction = "UP" | "RIGHT" | "DOWN" | "LEFT";
export type CoreState = "NORMAL" | "MOVING";
export type PlayerStatus = "ACTIVE" | "RESPAWNING";
/**
 * An event in the game's own form, which leaves out what it does not use.
 */
export type GameEvent = {
  actor_id?: string | null;
  /**
   * The sandbox's notes have none.
   */
  event_id?: string | null;
  position?: Cell | null;
  reason_code?: Reason | null;
  target_id?: string | null;
  tick: number;
} & GameEvent1;
export type GameEvent1 =
  | {
      event_type: "UNIT_SELF_DESTRUCTED";
    }
  | {
      event_type: "WORKER_CARGO_DROPPED";
      values: {
        amount: number;
      };
    }
  | {
      event_type: "CORE_RESOURCE_OVERFLOW_DESTROYED";
      values: {
        amount: number;
        capacity: number;
      };
    }
  | {
      event_type: "UNIT_MOVE_SUCCEEDED";
    }
  | {
      event_type: "UNIT_MOVE_FAILED";
    }
  | {
      event_type: "CORE_MOVE_SUCCEEDED";
    }
  | {
      event_type: "CORE_MOVE_FAILED";
    }
  | {
      event_type: "CORE_MOVE_START_FAILED";
    }
  | {
      event_type: "CORE_MOVE_STARTED";
      values: {
        destination: Cell;
        progress: number;
        required: number;
      };
    }
  | {
      event_type: "CORE_MOVE_PROGRESS";
      values: {
        progress: number;
        required: number;
      };
    }
  | {
      event_type: "CORE_MOVE_CANCELLED";
    }
  | {
      event_type: "CORE_ACTION_FAILED";
    }
  | {
      event_type: "BEACON_PICKED_UP";
    }
  | {
      event_type: "BEACON_DROPPED";
    }
  | {
      event_type: "BEACON_DROPPED_ON_DEATH";
    }
  | {
      event_type: "BEACON_PICKUP_FAILED";
    }
  | {
      event_type: "BEACON_DROP_FAILED";
    }
  | {
      event_type: "HARVEST_SUCCEEDED";
      values: {
        amount: number;
        source: string;
      };
    }
  | {
      event_type: "BEACON_HARVEST_BONUS";
      values: {
        amount: number;
      };
    }
  | {
      event_type: "HARVEST_FAILED";
    }
  | {
      event_type: "DEPOSIT_SUCCEEDED";
      values: {
        amount: number;
        capacity: number;
        remaining: number;
      };
    }
  | {
      event_type: "DEPOSIT_FAILED";
      values?: {
        capacity?: number | null;
      };
    }
  | {
      event_type: "SWEEP_RESOLVED";
      values: {
        targets_hit: number;
      };
    }
  | {
      event_type: "SHOT_HIT";
      values: {
        damage: number;
      };
    }
  | {
      event_type: "SHOT_MISSED";
      values?: {};
    }
  | {
      event_type: "UNIT_DAMAGED";
      values: {
        damage: number;
        hp: number;
      };
    }
  | {
      event_type: "CORE_DAMAGED";
      values: {
        damage: number;
        hp_damage: number;
        shield_damage: number;
      };
    }
  | {
      event_type: "DESTRUCTION_PARTICIPATION";
    }
  | {
      event_type: "CORE_DESTROYED";
      values?: {
        destroyed_by?: string[] | null;
      };
    }
  | {
      event_type: "CORE_RESOURCES_CAPTURED";
      values: Capture;
    }
  | {
      event_type: "UNIT_HEAL_SUCCEEDED";
      values: {
        amount: number;
        cost: number;
        hp: number;
      };
    }
  | {
      event_type: "UNIT_HEAL_FAILED";
    }
  | {
      event_type: "CORE_HEAL_SUCCEEDED";
      values: {
        amount: number;
        cost: number;
        hp: number;
      };
    }
  | {
      event_type: "CORE_HEAL_FAILED";
    }
  | {
      event_type: "CORE_REPAIR_SUCCEEDED";
      values: {
        cost: number;
        shield: number;
      };
    }
  | {
      event_type: "CORE_REPAIR_FAILED";
    }
  | {
      event_type: "CORE_SPAWN_SUCCEEDED";
      values: {
        cost: number;
        unit_type: Role;
      };
    }
  | {
      event_type: "CORE_SPAWN_FAILED";
      values?: {
        limit?: number | null;
        required?: number | null;
      };
    }
  | {
      event_type: "CORE_RESPAWNED";
      values: {
        resources: number;
        workers: number;
      };
    }
  | {
      event_type: "RESPAWN_DELAYED";
      values?: {};
    }
  | {
      event_type: "DESTRUCTION_SETTLED";
      values?: {};
    }
  | {
      event_type: "ORDER_SKIPPED";
      values: {
        object: string;
      };
    };
/**
 * `controlled` marks the viewer's own.
 */
export type Seen =
  | {
      kind: "OBSTACLE";
      positions: Cell[];
    }
  | {
      kind: "RESOURCE";
      positions: Cell[];
    }
  | {
      controlled: boolean;
      destination?: Cell | null;
      hp: number;
      id: string;
      kind: "CORE";
      move_direction?: Direction;
      move_progress?: number;
      move_required_ticks?: number;
      owner_username: string;
      position: Cell;
      shield: number;
      state: CoreState;
    }
  | {
      /**
       * A Worker's, which a bot is told only of its own.
       */
      cargo?: number | null;
      controlled: boolean;
      hp: number;
      id: string;
      kind: "UNIT";
      position: Cell;
      unit_type: Role;
    };

export interface Fight {
  event: FightEvent;
  state: State;
  view: View;
}
/**
 * A fallen Core's inventory, as the surviving winner takes it.
 */
export interface Capture {
  amount: number;
  available: number;
  capacity: number;
  destroyed: number;
}
/**
 * The state of a fight at one step.
 */
export interface State {
  champion_beacon: Beacon;
  next_tick: number;
  outcome: Outcome;
  piles: Pile[];
  players: Player[];
  resource_points: Cell[];
  step: number;
  world_seed: string;
}
export interface Beacon {
  carrier_id?: string | null;
  position: Cell;
  /**
   * A player who has no Core is not told.
   */
  status?: BeaconStatus | null;
}
export interface Pile {
  amount: number;
  position: Cell;
}
export interface Player {
  core?: Core | null;
  id: string;
  population: number;
  resources: number;
  respawn_at_tick?: number | null;
  status: PlayerStatus;
  units: Unit[];
  username: string;
}
export interface Core {
  destination?: Cell | null;
  hp: number;
  id: string;
  move_direction?: Direction;
  move_progress?: number;
  move_required_ticks?: number;
  position: Cell;
  shield: number;
  state: CoreState;
}
export interface Unit {
  /**
   * A Worker's, which a bot is told only of its own.
   */
  cargo?: number | null;
  hp: number;
  id: string;
  position: Cell;
  unit_type: Role;
}
/**
 * The game's own state message, as one player's bot receives it.
 */
export interface View {
  champion_beacon: Beacon;
  /**
   * Those of the last tick.
   */
  events: GameEvent[];
  objects: Seen[];
  population: number;
  resources: number;
  respawn_at_tick?: number | null;
  status: PlayerStatus;
}
