// Generated from the Rust by `./run types`.

/**
 * Something that happened in a step.
 */
export type FightEvent = (
  | {
      order: number;
      reason: string;
      type: "refused";
      who: number;
    }
  | {
      attacker: number;
      cause: Cause;
      target: number;
      type: "engaged";
    }
  | {
      criminal: number;
      type: "crime";
      victim: number;
    }
  | {
      type: "no_ammo";
      who: number;
    }
  | {
      attacker: number;
      dropped: boolean;
      from: Square;
      graphic: number;
      to: Square;
      type: "shot";
    }
  | (Attempt & {
      type: "miss";
    })
  | (Hit & {
      type: "hit";
    })
  | {
      attacker: number;
      cause: Move;
      damage: number;
      dealt: number;
      type: "wound";
      victim: number;
    }
  | {
      attacker: number;
      mana: number;
      special: Move;
      type: "special";
    }
  | {
      at: Square;
      graphic: number;
      type: "blood";
      victim: number;
    }
  | {
      durability: Durability;
      slot: Slot;
      type: "worn";
      wear: Wear;
      who: number;
    }
  | {
      type: "health_low";
      who: number;
    }
  | {
      type: "mana_low";
      who: number;
    }
  | {
      killer: number;
      looter: number | null;
      type: "death";
      victim: number;
    }
  | {
      kills: number;
      murderer: number;
      type: "murder_reported";
      victim: number;
    }
  | {
      from: number;
      type: "fled";
      who: number;
    }
  | {
      prey: number;
      type: "gave_up";
      who: number;
    }
  | {
      count: number;
      type: "picked_up";
      who: number;
    }
  | {
      points: number;
      skill: Skill;
      type: "skill_gained";
      who: number;
    }
  | {
      stat: string;
      type: "stat_gained";
      value: number;
      who: number;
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
export type Cause = "ordered" | "provoked" | "closer_attacker";
/**
 * A tile of a square grid, written `[x, y]`.
 * A tile of a square grid.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Square = [number, number];
export type Zone = "neck" | "hands" | "arms" | "head" | "legs" | "chest";
export type Move =
  | "armor_ignore"
  | "bleed_attack"
  | "concussion_blow"
  | "crushing_blow"
  | "disarm"
  | "double_strike"
  | "mortal_strike"
  | "moving_shot"
  | "paralyzing_blow"
  | "shadow_strike"
  | "whirlwind_attack"
  | "dismount"
  | "infectious_strike";
/**
 * Hits and their maximum. Both are 0 for an item that never wears.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Durability = [number, number];
/**
 * Where a player holds or wears an item.
 */
export type Slot = "weapon" | "shield" | "neck" | "hands" | "arms" | "head" | "legs" | "chest";
export type Wear = ("worn" | "destroyed") | "damaged";
export type Skill =
  | "swordsmanship"
  | "mace_fighting"
  | "fencing"
  | "archery"
  | "wrestling"
  | "tactics"
  | "anatomy"
  | "parry"
  | "lumberjacking"
  | "stealth"
  | "poisoning";
export type Ammo = "arrow" | "bolt";
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^\d+$".
 */
export type Notoriety = "innocent" | "attackable" | "criminal" | "murderer" | "invulnerable";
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
 * A roll to hit.
 */
export interface Attempt {
  animation: number | null;
  attacker: number;
  chance: number;
  draw: number;
  /**
   * The attacker's and the victim's.
   *
   * @minItems 2
   * @maxItems 2
   */
  skills: [number, number];
  sound: number;
  victim: number;
}
/**
 * The damage as it stood after each stage.
 */
export interface Hit {
  attacker: number;
  /**
   * `None` for those caught in a whirlwind.
   */
  attempt: Attempt | null;
  blocked: number;
  /**
   * The sum of the other bonuses, as a fraction.
   */
  bonus: number;
  boosted: number;
  /**
   * The weapon's, in percent.
   */
  condition: number;
  damage: number;
  /**
   * The damage, less what was more than the victim had left.
   */
  dealt: number;
  empowered: number;
  halved: number;
  hits_left: number;
  parry_chance: number | null;
  raised: number;
  rated: number;
  /**
   * Of the armour on the zone, as it was then.
   */
  rating: number;
  reduced: number;
  /**
   * Where the shard has resistances, the physical one stands in for the armour.
   */
  resistance: number | null;
  rolls: Rolls;
  sparkle: number | null;
  special: Move | null;
  /**
   * What the armour or the resistance took off.
   */
  stopped: number;
  tactics: number;
  victim: number;
}
/**
 * What the dice decided about a hit.
 */
export interface Rolls {
  absorbed: number;
  base: number;
  parried: boolean;
  zone: Zone;
}
/**
 * The state of a fight at one step.
 */
export interface State {
  blood: Square[];
  dropped: DroppedAmmo[];
  /**
   * The dead stay listed, with 0 hits.
   */
  mobiles: Mobile[];
  outcome: Outcome;
  step: number;
}
export interface DroppedAmmo {
  count: number;
  kind: Ammo;
  position: Square;
}
/**
 * What a player has, and a creature has not.
 */
export interface Mobile {
  ammo?: number;
  /**
   * How it sees each of those that it has attacked, by their ids.
   */
  attacked?: {
    [k: string]: Notoriety;
  };
  criminal?: boolean;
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
  /**
   * Of the items that wear.
   */
  durability?: {
    arms?: Durability;
    chest?: Durability;
    hands?: Durability;
    head?: Durability;
    legs?: Durability;
    neck?: Durability;
    shield?: Durability;
    weapon?: Durability;
  };
  hidden: boolean;
  hits: number;
  id: number;
  kills?: number;
  mana: number;
  max_hits: number;
  name: string;
  notoriety: Notoriety;
  position: Square;
  side: string;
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
  stamina: number;
  target: number | null;
  war_mode?: boolean;
  z: number;
}
