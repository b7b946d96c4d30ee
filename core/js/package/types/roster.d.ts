import type { Scenario } from "./fight.js";
import type { Figure, LeftOut, Metric } from "./studies.js";

/** Without `unit`, `rival`, `slot` and `entrants`, the roster is the one in the scenario's `lab`, if it has one. */
export interface MatchupsOptions {
  /** The unit whose slot is varied, and its rival: the first of each unless given. */
  unit?: string | number;
  rival?: string | number;
  /** Its place among the unit's slots. Unless given, the first with something that is carried. */
  slot?: number;
  /** Items for the slot, or without `slot` units to match as whole fits. All that fit unless given. */
  entrants?: (string | number)[];
  situations?: Situations;
  /** The key of a column, or a price for each item. The game's own cost unless given. */
  cost?: string | Record<string, number>;
  /** The most that a pair plays in each seat: 10,000 unless given. */
  fights?: number;
}

/** Every combination is played. */
export interface Situations {
  /** What the entrants are carried by: items for another of the unit's slots. */
  hulls?: { slot: number; items: string[] };
  /** Items for one of the rival's slots. Each entrant then fights these, and not the others. */
  opponents?: { slot: number; items: string[] };
  distances?: number[];
  groups?: number[];
  /** Other fights, in which each entrant takes part with this scenario's figures. */
  scenarios?: Scenario[];
}

export interface Entrant {
  id: string;
  name: string;
  /** Its share of the wins against the others, in both seats, draws aside. Null if none was decided. */
  average: number | null;
  /** The same with its interval, in the baseline, and the difference. */
  figure: Figure | null;
  before: Figure | null;
  change: Figure | null;
  tier: "S" | "A" | "B" | "C" | "D" | null;
  flag: "dominant" | "useless" | null;
  outclassedBy: string | null;
  handicap: "out_of_range" | "harmless" | null;
  /** Its share against each of the others, by id. */
  against: Record<string, Figure | null>;
  /** If it has a price. */
  cost?: { price: number; deal: Deal | null; fair: number | null };
}

export interface Matchups {
  /** The best first. */
  entrants: Entrant[];
  /** Ids, of which each beats the next and the last beats the first. */
  cycles: string[][];
  situations: { label: string; best: string[]; figures: Record<string, Figure | null> }[];
  leftOut: LeftOut[];
  text: string;
}

export interface Cost {
  /** The name of the cost column. */
  label: string;
  /** The strongest first. `figure` is its average share of the wins, and `fair` what that costs at the going rate. */
  entrants: { id: string; name: string; price: number | null; figure: Figure | null; deal: Deal | null; fair: number | null }[];
  leftOut: LeftOut[];
  text: string;
}

export type Deal = "bargain" | "fair" | "overpriced";

/** A number that may move. In its path, `*` stands for each entrant. */
export interface Vary {
  path: string;
  from?: number;
  to?: number;
  /** A new value is a whole number of steps from `from`, or else from 0. */
  step?: number;
}

/** Without `slot` or `entrants` there is no roster, and the goals are the scenario's own `expect`. */
export interface BalanceOptions extends MatchupsOptions {
  /** Unless given, the numbers that the page would tick. */
  vary?: (string | Vary)[];
  /** The paths of numbers that stay as they are, though `vary` names them. */
  keep?: string[];
  /** Bounds each entrant's average share of the wins: [0.45, 0.55] for a roster with no other goal. */
  band?: [number, number];
  bestSomewhere?: boolean;
  inLineWithCost?: boolean;
  /** Whether the scenario's own checks must pass: unless given, only if there is no roster. */
  checks?: boolean;
  /** Others whose checks must pass too. */
  scenarios?: Scenario[];
  /** For each entrant and each check in the search, and more to confirm: 10,000 unless given. */
  fights?: number;
}

export interface Balance {
  /** `found`: every goal holds on fresh seeds. */
  status: "found" | "closest";
  /** Only the values that changed, by path. */
  tweaks: Record<string, number>;
  text: string;
  /** With those tweaks. */
  scenario: Scenario;
  changes: { path: string; label: string; before: number; after: number; isAtBound: boolean }[];
  goals: { label: string; isMet: boolean; missedBy: string[] }[];
  /** The labels of goals that the search could not meet together. */
  conflicts: string[][];
  /** Each one's average, and the situations in which it is best. */
  entrants: { id: string; name: string; before: Figure | null; after: Figure | null; bestIn: string[] }[];
  checks: { label: string; metric: Metric; before: Figure | null; after: Figure | null }[];
  leftOut: LeftOut[];
  /** All that were played. */
  fights: number;
}
