// Generated from the Rust by `./run types`.

/**
 * Something that happened in a step.
 */
export type FightEvent = (
  | {
      asked: number;
      by: number;
      dealt: number;
      from: string;
      left: number;
      to: number;
      type: "deal";
    }
  | {
      asked: number;
      by: number;
      healed: number;
      to: number;
      type: "heal";
    }
  | {
      by: number;
      target: number | null;
      type: "miss";
    }
  | {
      by: number;
      type: "say";
      word: string;
    }
  | {
      fighter: number;
      from: number;
      number: string;
      to: number;
      type: "change";
    }
  | {
      fighter: number;
      from: RulebookTile;
      to: RulebookTile;
      towards: number;
      type: "move";
    }
  | {
      fighter: number;
      type: "fall";
    }
  | (Mishap & {
      type: "mishap";
    })
  | {
      count: number;
      type: "more";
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
/**
 * A tile, written `[x, y]`: axial on a hex grid, and with `y` downwards on a square one.
 *
 * @minItems 2
 * @maxItems 2
 */
export type RulebookTile = [number, number];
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
 * Why a fight could not go on. It ends undecided.
 */
export interface Mishap {
  /**
   * For a mishap in a cell, the line that mentioned the cell.
   */
  line: number | null;
  message: string;
}
/**
 * The state of a fight at one step.
 */
export interface State {
  /**
   * The fallen stay listed.
   */
  fighters: Fighter[];
  outcome: Outcome;
  step: number;
}
export interface Fighter {
  alive: boolean;
  hp: number;
  id: number;
  name: string;
  /**
   * Each of the numbers that the rules give it, by name.
   */
  numbers: {
    [k: string]: number;
  };
  /**
   * Null in a game without a grid.
   */
  position: RulebookTile | null;
  side: string;
  /**
   * Its row of `units`.
   */
  unit: string;
}
