// An option that is not given is as the scenario's `lab` has it, or else as the page would choose.

import type { Scenario } from "./fight.js";
import type { Figure, LeftOut, Metric, OddsOptions } from "./studies.js";

export interface RankOptions extends OddsOptions {
  unit?: string | number;
  /** Its place among the unit's slots, which the result lists. */
  slot?: number;
}

export interface CounterOptions extends OddsOptions {
  unit?: string | number;
  /** Whether it may also change what cannot be left out, such as a hull. */
  changeAll?: boolean;
  /** The most that a fit may cost, and the only items that it may take. */
  budget?: number;
  allowed?: string[];
  /** By table: the key of its cost column, or a price for each item. */
  costs?: Record<string, string | Record<string, number>>;
}

export interface Candidate {
  name: string;
  /** The unit has this now. */
  current: boolean;
  /** The wins of the unit's side. */
  figure: Figure | null;
  /** How many were played, and how many of those were undecided. */
  fights: number;
  undecided: number;
  health: Figure | null;
  steps: Figure | null;
  /** The wins that it is paired with, and its own less those: in `rank` the baseline's, in `counter` the present fit's. */
  before: Figure | null;
  change: Figure | null;
  cost: number | null;
}

interface Ranking<More> {
  unit: string;
  metric: Metric;
  /** The best first. */
  candidates: (Candidate & More)[];
  leftOut: LeftOut[];
  /** With the best. */
  scenario: Scenario;
  text: string;
}

/** The `id` of an empty slot is null. */
export interface Rank extends Ranking<{ id: string | null }> {
  slot: number | null;
  /** The names of the unit's slots. */
  slots: string[];
}

/** The best few on fresh seeds, and the present fit even if it is not `allowed`. */
export interface Counter extends Ranking<{ items: string[]; allowed: boolean }> {
  /** How many fits were played. */
  tried: number;
}

export interface InfluenceOptions extends OddsOptions {
  metric?: Metric;
}

export interface Influence {
  metric: Metric;
  /** The greatest effect first. */
  numbers: {
    path: string;
    label: string;
    value: number;
    down: { value: number; figure: Figure | null };
    up: { value: number; figure: Figure | null };
    /** Up less down. The intervals are wide enough for all of them to hold at once. */
    effect: Figure | null;
  }[];
  leftOut: LeftOut[];
  text: string;
}
