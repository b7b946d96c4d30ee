// Writes each game's TypeScript types, from the JSON Schemas that the command derives from the Rust.
//
// Usage: node scripts/types.mjs COMMAND FOLDER

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { compile } = createRequire(new URL("../tests/", import.meta.url))("json-schema-to-typescript");

const BANNER = "// Generated from the Rust by `./run types`.";
const OPTIONS = { bannerComment: BANNER, additionalProperties: false, style: { printWidth: 120 } };
/** The parts of a game's `fight` schema, and what their types are called. */
const NAMES = { state: "State", event: "FightEvent", view: "View" };

const [command, folder] = process.argv.slice(2);

/** The generator would take a default for the only type that is allowed, as if a seed had to be text. */
function withoutDefault(/** @type {string} */ _key, /** @type {any} */ part) {
  if (part?.allOf) delete part.default;
  return part;
}

/** @param {string[]} options */
const schema = (...options) => JSON.parse(execFileSync(command, ["schema", ...options], { encoding: "utf8" }), withoutDefault);

/** @param {string} game */
async function writeGame(game) {
  const { scenario, fight } = schema("--game", game);
  for (const [part, title] of Object.entries(NAMES)) {
    if (fight.properties[part]) fight.properties[part].title = title;
  }
  fight.required = Object.keys(fight.properties);
  writeFileSync(join(folder, `${game}-scenario.d.ts`), await compile(scenario, "Scenario", OPTIONS));
  writeFileSync(join(folder, `${game}-fight.d.ts`), await compile(fight, "Fight", OPTIONS));
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
/** @type {string[]} */
const games = schema().properties.ruleset.enum;
await Promise.all(games.map(writeGame));
const entries = games.map(
  (game) => `  ${game}: { scenario: import("./${game}-scenario.js").Scenario } & import("./${game}-fight.js").Fight;\n`,
);
writeFileSync(join(folder, "index.d.ts"), `${BANNER}\n\nexport interface Games {\n${entries.join("")}}\n`);
