// Each type takes a game's id, as in `State<"arena">`. Without one it is that of any game.

import type { Games } from "./games/index.js";

export type Ruleset = keyof Games;

export type Scenario<R extends Ruleset = Ruleset> = Games[R]["scenario"];

export type State<R extends Ruleset = Ruleset> = Games[R]["state"];

/** Its `type` says which other keys it has. */
export type FightEvent<R extends Ruleset = Ruleset> = Games[R]["event"];

/** One entry of a scenario's `orders`. Its `step` may be left out. */
export type Order<R extends Ruleset = Ruleset> = StepOptional<NonNullable<Scenario<R>["orders"]>[number]>;

type StepOptional<Written> = Written extends unknown ? Omit<Written, "step"> & { step?: number } : never;

/** The state that a bot receives in Arena Hero. */
export type ArenaView = Games["arena"]["view"];

export interface Preset<R extends Ruleset = Ruleset> {
  name: string;
  scenario: Scenario<R>;
}

export type Goal = NonNullable<Scenario["goal"]>;

export type Outcome = State["outcome"];
