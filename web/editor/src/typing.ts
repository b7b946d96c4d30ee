// The page has the only Undo. This says which changes it should take back together.

import type { ChangeSpec } from "@codemirror/state";
import type { ViewUpdate } from "@codemirror/view";

const PAUSE_MS = 1_500;

/** A burst of typing is one step. A pause, a new line, a paste or a move of the cursor ends it. */
export class Bursts {
  private last: { time: number; cursor: number } | undefined;

  continues({ transactions, startState, state }: ViewUpdate): boolean {
    const kinds = ["input.type", "input.complete", "delete.backward", "delete.forward"];
    const isTyping = transactions.every((change) => kinds.some((kind) => change.isUserEvent(kind)));
    const startsLine = state.doc.lines > startState.doc.lines;
    const { empty, head } = startState.selection.main;
    const time = performance.now();
    const follows = this.last !== undefined && empty && head === this.last.cursor && time - this.last.time < PAUSE_MS;
    this.last = isTyping || startsLine ? { time, cursor: state.selection.main.head } : undefined;
    return isTyping && follows && !startsLine;
  }
}

/** The one replacement that leaves the common start and end alone. */
export function difference(from: string, to: string): ChangeSpec & { from: number; insert: string } {
  const shorter = Math.min(from.length, to.length);
  let head = 0;
  while (head < shorter && from[head] === to[head]) head++;
  let tail = 0;
  while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return { from: head, to: from.length - tail, insert: to.slice(head, to.length - tail) };
}
