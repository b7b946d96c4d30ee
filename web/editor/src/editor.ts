// The editor as the page drives it. The page owns the text: this reports changes and shows the outcome.

import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { type EditorSelection, type StateEffect, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { type Complete, completion, diagnostic, type Highlight, highlighting, indentation, type Mistake } from "./language";
import { theme } from "./theme";
import { Bursts, difference } from "./typing";

export interface RulesEditor {
  /** Shows the page's text, which differs from what was typed after an Undo or a rename. */
  show(text: string, mistakes: Mistake[]): void;
  /** Puts the cursor at a place, and takes the focus. */
  reveal(offset: number): void;
  close(): void;
}

/** Where the editor was when it last closed, as people go to and fro between the rules and a table. */
let left: { doc: string; selection: EditorSelection; scrollTo: StateEffect<unknown> } | undefined;

/** `onChange` is told whether the change goes on from the one before. */
export function openEditor(
  parent: HTMLElement,
  text: string,
  highlight: Highlight,
  complete: Complete,
  onChange: (text: string, continues: boolean) => void,
): RulesEditor {
  const bursts = new Bursts();
  const view = new EditorView({
    parent,
    ...(left?.doc === text ? left : { doc: text }),
    extensions: [
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      bracketMatching(),
      tooltips({ tooltipSpace: () => parent.getBoundingClientRect() }),
      highlighting(highlight),
      completion(complete),
      indentation,
      theme,
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab, ...defaultKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Rules", tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        const isUsers = !update.transactions.some((change) => change.annotation(Transaction.remote));
        if (update.docChanged && isUsers) onChange(update.state.doc.toString(), bursts.continues(update));
      }),
    ],
  });
  return {
    show(text, mistakes) {
      const shown = view.state.doc.toString();
      if (text !== shown) {
        const changes = difference(shown, text);
        const selection = { anchor: changes.from + changes.insert.length };
        view.dispatch({ changes, selection, scrollIntoView: view.hasFocus, annotations: Transaction.remote.of(true) });
      }
      view.dispatch(setDiagnostics(view.state, mistakes.map(diagnostic)));
    },
    reveal(anchor) {
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    },
    close() {
      left = { doc: view.state.doc.toString(), selection: view.state.selection, scrollTo: view.scrollSnapshot() };
      view.destroy();
    },
  };
}
