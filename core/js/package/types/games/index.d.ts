// Generated from the Rust by `./run types`.

export interface Games {
  taurion: { scenario: import("./taurion-scenario.js").Scenario } & import("./taurion-fight.js").Fight;
  darker: { scenario: import("./darker-scenario.js").Scenario } & import("./darker-fight.js").Fight;
  osrs: { scenario: import("./osrs-scenario.js").Scenario } & import("./osrs-fight.js").Fight;
  ultima: { scenario: import("./ultima-scenario.js").Scenario } & import("./ultima-fight.js").Fight;
  arena: { scenario: import("./arena-scenario.js").Scenario } & import("./arena-fight.js").Fight;
  rulebook: { scenario: import("./rulebook-scenario.js").Scenario } & import("./rulebook-fight.js").Fight;
}
