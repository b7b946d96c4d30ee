/** The keys that every game shares. The others say who stands where, in that game's terms. */
export interface Scenario {
  ruleset: string;
  version?: number;
  name?: string;
  about?: string;
  seed?: string | number;
  dice?: "game" | "fast";
  goal?: Goal;
  /** By path, as in `"fitments.lf beam.attack.damage.min": 7`. */
  tweaks?: Record<string, TweakValue>;
  custom?: { name: string; from: string; changes?: Record<string, TweakValue> }[];
  expect?: { metric: Metric; min?: number; max?: number }[];
  /** What `calculate` is asked. A report's `question` shows every key. */
  calculator?: Record<string, unknown>;
  [key: string]: unknown;
}

export type TweakValue = number | boolean | string | null;

export type Goal =
  | "last_side_standing"
  | "first_death"
  | { destroy: string | number }
  | { survive: { side: string; steps: number } };

export interface Preset {
  name: string;
  scenario: Scenario;
}

/** Once a fight has ended this no longer changes, though stepping may go on. */
export type Outcome =
  | { status: "running" }
  | { status: "won"; side: string; step: number }
  | { status: "drawn"; step: number }
  | { status: "undecided"; reason: string; step: number };

export interface State {
  step: number;
  outcome: Outcome;
  /** In Taurion: the living vehicles and buildings. */
  fighters?: Fighter[];
  [key: string]: unknown;
}

export interface Fighter {
  id: number;
  hp: { armour: number; shield: number };
  /** Whom it fires at in the next block. */
  target: number | null;
  [key: string]: unknown;
}

export interface FightEvent {
  step: number;
  type: string;
  /** Its line in the log, if it has one. */
  text?: string;
  /** What the log shows beside the text, such as the damage. */
  figure?: string;
  [key: string]: unknown;
}

/** Chances from 0 to 1, which add up to 1. */
export interface ExactOdds {
  /** By side. */
  wins: Record<string, number>;
  draws: number;
  undecided: number;
  /** The mean length. An undecided fight counts the whole limit. */
  steps: number;
}

/** What the Calculator view shows. Ids are stable, and wording is not. */
export interface Report {
  /** The scenario's `calculator`, with the usual values filled in. */
  question: Record<string, unknown>;
  verdict: {
    id: string;
    figure: Shown;
    /** The rest of the sentence that the figure begins. */
    sentence: string;
    /** "exact", or how it was sampled. */
    basis: string;
    baseline?: Shown;
  };
  /** Each path is a place in the question, as in `loadouts.0.levels.attack`. */
  inputs: { path: string; label: string; value: TweakValue; min?: number; max?: number; unit?: string; table?: string }[];
  tables: ReportTable[];
  charts: ReportChart[];
  notes: { section?: string; style: "inline" | "paragraph" | "hint" | "caution" | "warning" | "code"; text: string }[];
}

/** Text as the page has it, and the unrounded number behind it. Chances run from 0 to 1. */
export interface Shown {
  text: string;
  value: number | null;
}

export interface ReportTable {
  id: string;
  title: string;
  /** Over the rows' labels. */
  heading: string;
  columns: { id: string; label: string }[];
  /** `current` marks what the question has chosen. There is a cell for each column, with `trials` if it was sampled. */
  rows: { id: string; label: string; note?: string; current: boolean; cells: (Shown & { baseline?: Shown; trials?: number })[] }[];
}

/** Lines or bars have `series`, and a heat map has `tiles`. */
export interface ReportChart {
  id: string;
  title: string;
  /** The axes' titles. */
  x: string;
  y: string;
  series?: { name: string; baseline: boolean; points: [x: number, y: number][] }[];
  tiles?: [x: number, y: number, value: number | null][];
}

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
  cost?: { price: number; deal: "bargain" | "fair" | "overpriced" | null; fair: number | null };
}

export interface Matchups {
  /** The best first. */
  entrants: Entrant[];
  /** Ids, of which each beats the next and the last beats the first. */
  cycles: string[][];
  situations: { label: string; best: string[]; figures: Record<string, Figure | null> }[];
  leftOut: { name: string; reason: string }[];
  text: string;
}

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
  leftOut: { name: string; reason: string }[];
  /** All that were played. */
  fights: number;
}

/** One entry of a scenario's `orders`. Its `step` may be left out. */
export type Order = { step?: number; [key: string]: unknown };

/** The state that a bot receives in Arena Hero. */
export interface ArenaView {
  status: "ACTIVE" | "RESPAWNING";
  respawn_at_tick?: number;
  resources: number;
  population: number;
  champion_beacon: Record<string, unknown>;
  objects: Record<string, unknown>[];
  events: Record<string, unknown>[];
}
