// Generated from the Rust by `./run types`.

/**
 * Something that happened in a step.
 */
export type FightEvent = (
  | {
      attacker: number;
      ready_at: number;
      swing: Swing;
      target: number;
      type: "swing";
    }
  | {
      player: number;
      tenths: Experience;
      type: "experience";
    }
  | (Hit & {
      type: "hit";
    })
  | {
      player: number;
      ready_at: number;
      type: "flinch";
    }
  | {
      closed: string;
      player: number;
      type: "interrupted";
    }
  | {
      ready_at: number;
      target: number;
      type: "retaliation";
      unit: number;
    }
  | {
      monster: number;
      target: number;
      type: "aggression";
    }
  | {
      monster: number;
      target: number;
      type: "leashed";
    }
  | {
      player: number;
      type: "refused";
    }
  | {
      player: number;
      to: Square;
      type: "no_route";
    }
  | {
      type: "death";
      victim: number;
    }
  | {
      credit: Credit;
      damage: number;
      monster: number;
      player: number;
      type: "drop";
    }
  | {
      player: number;
      reason: string;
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
export type AttackType = "stab" | "slash" | "crush";
/**
 * A tile of a square grid, written `[x, y]`.
 * A tile of a square grid.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Square = [number, number];
/**
 * Why a drop is addressed to its owner.
 */
export type Credit = "most_damage" | "last_hit";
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
/**
 * All that a defender is told of an attacker.
 */
export interface Swing {
  attack_roll: number;
  max_hit: number;
  speed: number;
  type: AttackType;
}
/**
 * In tenths of a point, as the game stores it.
 */
export interface Experience {
  attack: number;
  defence: number;
  hitpoints: number;
  strength: number;
}
export interface Hit {
  attacker: number;
  blow: Blow;
  hitpoints_left: number;
  victim: number;
}
/**
 * A swing that has been rolled.
 */
export interface Blow {
  attack_draw: number;
  /**
   * The one number behind the splat, the experience and the kill credit.
   */
  damage: number;
  /**
   * None if the swing failed.
   */
  damage_roll: number | null;
  defence_draw: number;
  defence_roll: number;
  swing: Swing;
  uncapped: number;
}
/**
 * The state of a fight at one step.
 */
export interface State {
  monsters: Monster[];
  outcome: Outcome;
  players: Player[];
  step: number;
}
export interface Monster {
  combat_level: number;
  /**
   * By the player's id.
   */
  damage_by: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^\d+$".
     */
    [k: string]: number;
  };
  drop_for: number | null;
  hitpoints: number;
  id: number;
  /**
   * Whose attacks are on their way to it.
   */
  incoming: number[];
  max_hitpoints: number;
  monster: string;
  name: string;
  position: Square;
  /**
   * The first tick on which it may attack.
   */
  ready_at: number;
  side: string;
  target: number | null;
}
export interface Player {
  combat_level: number;
  experience_tenths: Experience;
  gear: {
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
  hitpoints: number;
  id: number;
  /**
   * Whose attacks are on their way to it.
   */
  incoming: number[];
  max_hitpoints: number;
  name: string;
  /**
   * The interface that it has open, such as the bank.
   */
  open: string | null;
  position: Square;
  prayers: string[];
  /**
   * The first tick on which it may attack.
   */
  ready_at: number;
  side: string;
  style: number;
  target: number | null;
  walking_to: Square | null;
}
