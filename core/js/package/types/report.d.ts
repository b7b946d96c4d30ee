export type TweakValue = number | boolean | string | null;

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
