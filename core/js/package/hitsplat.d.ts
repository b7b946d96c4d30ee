// wasm-bindgen's types use Symbol.dispose, which TypeScript does not yet know unasked.
/// <reference lib="esnext.disposable" />

import * as bindings from "./hitsplat_bindings.js";
import type * as anyGame from "./types/fight.js";

export * from "./hitsplat_bindings.js";
export type * from "./types/index.js";

/** The games that this module has. */
export type Ruleset = anyGame.Ruleset;

export type Scenario<R extends Ruleset = Ruleset> = anyGame.Scenario<R>;
export type State<R extends Ruleset = Ruleset> = anyGame.State<R>;
export type FightEvent<R extends Ruleset = Ruleset> = anyGame.FightEvent<R>;
export type Order<R extends Ruleset = Ruleset> = anyGame.Order<R>;
export type Preset<R extends Ruleset = Ruleset> = anyGame.Preset<R>;

/** Loads the wasm that lies beside this module, or the one that it is given. Await it before anything else. */
export default function init(...source: Parameters<typeof bindings.default>): Promise<bindings.InitOutput>;

/** The ready-made scenarios of one game, or of every game. */
export function presets<R extends Ruleset = Ruleset>(game?: R): Preset<R>[];

/** A scenario being played. Its types are those of the scenario's game. For text or a link, name the game: `new Sandbox<"arena">(link)`. */
export class Sandbox<R extends Ruleset = Ruleset> extends bindings.Sandbox {
  constructor(scenario: (Scenario<R> & { ruleset: R }) | string);
  step(count?: number): FightEvent<R>[];
  events(): FightEvent<R>[];
  inspect(): State<R>;
  order(order: Order<R>): void;
  scenario(): Scenario<R>;
}
