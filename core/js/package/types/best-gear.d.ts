import type { Player } from "./games/osrs-scenario.js";

export type GearSlot = keyof NonNullable<Player["gear"]>;

/** Whatever is absent is as the scenario's `calculator` has it. */
export interface BestGearOptions {
  /** What is owned: item ids, or an export of Bank Memory, Bank Tags, Inventory Setups or the wiki's calculator. */
  bank?: string | string[];
  /** In coins, for what the bank lacks. With neither this nor a bank, anything may be chosen. */
  budget?: number;
  monster?: string;
  /** These stay as the selected loadout has them. */
  locked?: GearSlot[];
  /** Whether items with no price count as owned. Otherwise no budget buys them. */
  unpriced_are_owned?: boolean;
  /** Whether to try minigame, removed and unmodelled items. */
  include_unusual?: boolean;
}

export interface BestGear {
  verdict: string;
  monster: string;
  monster_name: string;
  /** The date of the prices. */
  as_of: string;
  /** Melee, ranged and magic. `best` is null if nothing harms the monster. The best buy is the first upgrade. */
  styles: { style: "melee" | "ranged" | "magic"; best: GearSetUp | null; upgrades: GearUpgrade[] }[];
  /** What a pasted bank held, and what was left out. */
  notes: string[];
}

export interface GearSetUp {
  /** As a calculator's loadout, or with an id and a position as a fight's player. */
  loadout: Player;
  pieces: GearPiece[];
  /** Its button or its spell, then its prayers and boosts, by name. */
  uses: string[];
  dps: number;
  max_hit: number;
  accuracy: number;
  seconds_an_attack: number;
  /** On average, as the calculator counts it. Null if it never kills. */
  seconds_to_kill: number | null;
  /** Of the pieces that are not owned and have a price. */
  cost: number;
  /** Why its figures may be wrong. */
  caveats: string[];
}

export interface GearPiece {
  id: string;
  name: string;
  /** A blowpipe's darts are a weapon too. */
  slot: GearSlot;
  price: number | null;
  owned: boolean;
}

export interface GearUpgrade {
  buy: GearPiece[];
  /** Null if a piece has no price. */
  price: number | null;
  /** Of `loadout`, the best set-up once they are owned. */
  dps: number;
  gain: number;
  gain_a_million: number | null;
  /** The name of an owned weapon that it makes the best, in place of the present one. */
  switches_to: string | null;
  loadout: Player;
}
