// CodeMirror's own parts, in the colours of static/theme.css.

import { EditorView } from "@codemirror/view";

export const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code)", lineHeight: "1.6" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--plain)" },
  // What wraps is set well in, so that it is not taken for a line of its own.
  ".cm-line": { padding: "0 8px 0 calc(8px + 6ch)", textIndent: "-6ch" },
  ".cm-gutters": { border: "0", backgroundColor: "var(--ground)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "32px", padding: "0 4px 0 8px" },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": {
    backgroundColor: "color-mix(in srgb, var(--accent-fill) 11%, transparent)",
  },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--track)" },
  ".cm-lintRange-error": {
    backgroundImage: "none",
    textDecoration: "underline wavy var(--hit)",
    textDecorationSkipInk: "none",
    textUnderlineOffset: "3px",
  },
  ".cm-tooltip": {
    overflow: "hidden",
    border: "1px solid var(--line)",
    borderRadius: "8px",
    backgroundColor: "var(--panel)",
    boxShadow: "0 8px 24px var(--shadow)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxHeight: "16em", fontFamily: "var(--code)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 10px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    backgroundColor: "var(--active)",
    color: "var(--plain)",
  },
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "12px", color: "var(--muted)", font: "12px system-ui, sans-serif" },
  ".cm-diagnostic": { maxWidth: "420px", padding: "6px 10px" },
  ".cm-diagnostic-error": { borderLeft: "3px solid var(--hit)" },
  ".cm-diagnosticAction": { minHeight: "24px", backgroundColor: "var(--active)", color: "var(--plain)" },
});
