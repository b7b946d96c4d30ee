// What the core knows of a text, as CodeMirror's extensions. Nothing here knows the language's words.
// Offsets count UTF-16 units.

import { autocompletion, type Completion, type CompletionSource } from "@codemirror/autocomplete";
import { indentService, indentUnit } from "@codemirror/language";
import type { Diagnostic } from "@codemirror/lint";
import { EditorState, type Extension, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

interface Span {
  from: number;
  to: number;
}

export interface Mistake extends Span {
  message: string;
  /** A known name that could stand in its place. */
  nearest: string | null;
}

export type Highlight = (text: string) => (Span & { kind: string })[];
export type Complete = (text: string, offset: number) => (Span & { options: Completion[] }) | null;

const INDENT = "  ";

export const tokenClass = (kind: string): string => `token-${kind}`;

export function highlighting(highlight: Highlight): Extension {
  const decorate = ({ doc }: EditorState) =>
    Decoration.set(
      highlight(doc.toString()).map(({ from, to, kind }) => Decoration.mark({ class: tokenClass(kind) }).range(from, to)),
    );
  return StateField.define({
    create: decorate,
    update: (marks, change) => (change.docChanged ? decorate(change.state) : marks),
    provide: (field) => EditorView.decorations.from(field),
  });
}

export function completion(complete: Complete): Extension {
  const source: CompletionSource = (context) => {
    if (!context.explicit && !context.matchBefore(/[\p{L}\p{N}_.[]/u)) return null;
    const found = complete(context.state.doc.toString(), context.pos);
    if (!found) return null;
    // After a whole name, Enter must start a line and not pick a longer name.
    const typed = context.state.sliceDoc(found.from, context.pos).toLowerCase();
    return !context.explicit && found.options.some(({ label }) => label === typed) ? null : found;
  };
  return autocompletion({ override: [source], icons: false, optionClass: ({ type = "" }) => tokenClass(type) });
}

/** A new line starts under the one above, or further in if that ends in a colon. */
export const indentation: Extension = [
  indentUnit.of(INDENT),
  indentService.of((context, position) => {
    const above = context.lineAt(position, -1);
    const opensBody = /^[^#]*:\s*(#.*)?$/.test(above.text);
    return context.lineIndent(above.from, -1) + (opensBody ? INDENT.length : 0);
  }),
  EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
];

export function diagnostic({ from, to, message, nearest }: Mistake): Diagnostic {
  const actions = (nearest === null ? [] : [nearest]).map((insert) => ({
    name: `Write ${insert}`,
    apply: (view: EditorView, from: number, to: number) => view.dispatch({ changes: { from, to, insert } }),
  }));
  return { from, to, message, actions, severity: "error" };
}
