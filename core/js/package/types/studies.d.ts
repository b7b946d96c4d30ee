/** `share` is a side's wins out of its own and its strongest rival's. Chances run from 0 to 1.
 * `said.Critical` is how often in a fight a designer's rules say that word. */
export type Metric =
  | "steps"
  | "draws"
  | "undecided"
  | `${"wins" | "share" | "health" | "survivors" | "damage" | "said"}.${string}`;

/** An estimate with its 95% interval. */
export interface Figure {
  value: number;
  /** Both are null for the average of a single sampled fight. */
  low: number | null;
  high: number | null;
  /** How many it counts: for `steps` those that were won or drawn, and for `share` those won. */
  fights: number;
}

export interface OddsOptions {
  /** 10,000 unless given. */
  fights?: number;
}

export interface Odds {
  fights: number;
  /** The fight was played and no roll had a bearing on it, so one run stands for all. */
  exact: boolean;
  wins: Record<string, number>;
  draws: number;
  undecided: number;
  /** Why fights were undecided, and how many for each reason. */
  reasons: Record<string, number>;
  /** Each metric but `damage` and those with no fight to count, such as `steps` if none finished. */
  figures: Partial<Record<Metric, Figure>>;
}

/** Without ends, it runs from 0 to three times the present value, but a minimum stops at its maximum. */
export interface Axis {
  /** Or `"distance"`, for the starting distance in tiles. */
  path: string;
  from?: number;
  to?: number;
  points?: number;
}

export interface SweepOptions extends OddsOptions {
  x: Axis;
  y?: Axis;
  /** The first side's wins unless given. */
  metric?: Metric;
}

export interface Point {
  x: number;
  y?: number;
  /** Null if there is nothing to measure, or if that value is invalid, and then `problem` says why. */
  figure: Figure | null;
  /** How many were played, and how many of those were undecided. */
  fights: number;
  undecided: number;
  problem: string | null;
}

export interface Sweep {
  metric: Metric;
  points: Point[];
  /** The values of `x` at which the curve steps. */
  breakpoints: number[];
}

export interface SolveOptions extends OddsOptions {
  path: string;
  from?: number;
  to?: number;
  /** The first side's share unless given. */
  metric?: Metric;
  /** 0.5 unless given. */
  target?: number;
}

export interface Solution {
  /** `between`: the metric jumps past the target. `unconfirmed`: fresh seeds disagree, or are too few to tell. */
  status: "found" | "between" | "unconfirmed" | "unreached";
  value: number | null;
  bracket: [number, number] | null;
  /** At `value`, on fresh seeds. */
  figure: Figure | null;
  /** How many were played at `value`, and how many of those were undecided. */
  fights: number | null;
  undecided: number | null;
  monotonic: boolean;
  text: string;
  points: Point[];
}

/** What a study did not play. */
export interface LeftOut {
  name: string;
  reason: string;
}

/** One of the scenario's balance checks, and how it came out. */
export interface Judged {
  check: string;
  found: string;
  metric: Metric;
  figure: Figure | null;
  /** The figure in the baseline, and the difference from that on paired seeds. */
  baseline: Figure | null;
  difference: Figure | null;
  passes: boolean;
  /** A bound lies within the figure's interval. */
  is_close: boolean;
  reason: string | null;
}

/** The tables of the patch report as they are shown, headings first. */
export interface Patch {
  text: string;
  sections: { title: string; rows: string[][]; notes: string[] }[];
}
