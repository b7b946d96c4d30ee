export * from "./best-gear.js";
export * from "./fight.js";
export * from "./report.js";
export * from "./roster.js";
export * from "./search.js";
export * from "./studies.js";
