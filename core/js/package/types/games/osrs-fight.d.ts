// Generated from the Rust by `./run types`.

/**
 * Something that happened in a step.
 */
export type FightEvent = (
  | {
      attacker: number;
      /**
       * The tick on which an arrow or a spell lands. Melee lands on the next.
       */
      lands_at?: number | null;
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
      attacker: number;
      hitpoints_left: number;
      type: "burn";
      victim: number;
    }
  | {
      after: Drains;
      before: Drains;
      drain: Drain;
      monster: number;
      type: "drained";
    }
  | {
      energy_left: number;
      player: number;
      type: "special";
      weapon: string;
    }
  | {
      player: number;
      type: "switched";
      weapon: string;
    }
  | (Meal & {
      type: "ate";
    })
  | {
      player: number;
      type: "prayer_ran_out";
    }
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
      reason?: string | null;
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
export type DamageType = "stab" | "slash" | "crush" | "ranged" | "magic";
/**
 * One hit of a swing, rolled.
 */
export type Blow = Blow1 & {
  /**
   * The one number behind the splat, the experience and the kill credit.
   */
  damage: number;
  defence_roll: number;
  swing: Swing;
  uncapped: number;
};
export type Blow1 =
  | {
      attack_draw: number;
      /**
       * None if the swing failed.
       */
      damage_roll: number | null;
      defence_draw: number;
    }
  | {
      /**
       * Which of the swing's hits it is, from 0.
       */
      hit: number;
      landed: boolean;
    };
/**
 * In the order in which they are applied.
 */
export type Drain =
  | "accursed_sceptre"
  | "vulnerability"
  | "elder_maul"
  | "dragon_warhammer"
  | "arclight"
  | "emberlight"
  | "tonalztics"
  | "seercull"
  | "bandos_godsword"
  | "eye_of_ayak";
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
 * An attack as it is made.
 */
export interface Swing {
  attack_roll: number;
  /**
   * What its damage is drawn up to. Today, gear may then split the damage or add to it.
   */
  max_hit: number;
  special?: boolean;
  speed: number;
  type: DamageType;
}
/**
 * In tenths of a point, as the game stores it.
 */
export interface Experience {
  attack: number;
  defence: number;
  hitpoints: number;
  magic?: number;
  ranged?: number;
  strength: number;
}
export interface Hit {
  attacker: number;
  blow: Blow;
  hitpoints_left: number;
  victim: number;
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
export interface Meal {
  /**
   * How many ticks it adds to the player's cooldown.
   */
  delay: number;
  food: string;
  food_left: number;
  healed: number;
  /**
   * What the food heals, and how much of that there was room for.
   */
  heals: number;
  player: number;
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
  drains?: Drains;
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
  /**
   * Only in today's era.
   */
  supplies?: Supplies | null;
  target: number | null;
  walking_to: Square | null;
}
/**
 * What a player has left.
 */
export interface Supplies {
  /**
   * How many of each.
   */
  food: {
    [k: string]: number;
  };
  /**
   * With none, its prayers are off.
   */
  prayer_points: number;
  /**
   * In percent.
   */
  special_energy: number;
}
