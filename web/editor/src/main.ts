// What web/src/games/rulebook/rules/bundle.rs calls.

export { openEditor } from "./editor";
export { showReference } from "./reference";
