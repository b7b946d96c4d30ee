// The installed package and command: the manual's examples, Vite, and the types.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { folder, installCommand, installPackage, run } from "./installed.mjs";
import { root, serve, visit } from "./site.mjs";
import { sees } from "./user.mjs";

installCommand();
const app = installPackage();
const installed = join(app, "node_modules/hitsplat");
const hitsplat = await import(pathToFileURL(join(installed, "hitsplat.js")));
await hitsplat.default();

const read = (...path) => readFileSync(join(...path), "utf8");
const pages = [read(root, "docs/programs.md"), read(root, "docs/command.md"), read(installed, "README.md")];
const examples = [...pages.join("").matchAll(/^```(.*)\n([^]*?)^```/gm)].map(([, label, code]) => ({ label, code }));
const labelled = (label) => examples.filter((it) => it.label === label).map((it) => it.code);

const tsc = (...files) => run(app, "tsc", "--strict", "--noEmit", "--module", "nodenext", ...files);
const html = (code) => `<link rel="icon" href="data:,"><script type="module">${code}</script>`;

test("every example is of a kind that is run here", () => {
  assert.deepEqual(new Set(examples.map((it) => it.label)), new Set(["js", "js page", "ts", "sh"]));
});

test("the manual's JavaScript runs in Node, and gives the values that it shows", () => {
  for (const code of labelled("js")) {
    const asserted = code.replace(/^(.+); \/\/ → (.+)$/gm, "assert.deepEqual($1, $2);");
    folder("app", { "example.js": `import assert from "node:assert/strict";\n${asserted}` });
    run(app, "node", "example.js");
  }
});

test("the manual's commands run", () => {
  const duel = hitsplat.presets("taurion").find((it) => it.name === "Beam against gun").scenario;
  const fighters = ["red", "blue"].map((side, id) => ({ id, side, unit: "imp" }));
  const shell = folder("shell", {
    "my-game.json": JSON.stringify({ ruleset: "rulebook", rulebook: "on attack:\n  deal d6", tables: { units: { imp: { hp: 10 } } }, fighters }),
    "fitments.pb.text": read(root, "tests/fixtures/guns.pb.text"),
    "balance/duel.json": JSON.stringify({ ...duel, expect: [{ metric: "steps", max: 99 }], lab: { fights: 100 } }),
  });
  for (const line of labelled("sh").join("").trim().split("\n")) {
    const printed = run(shell, "bash", "-c", line);
    assert.ok(printed || line.includes(" > "), line);
  }
});

test("the command finds what is wrong in a folder of somebody's own cases", () => {
  const line = (value) => JSON.stringify({ input: { level: 99, flat: 5, percent: 15 }, expected: { boost: value } });
  const server = folder("server", { "recorded/osrs/cases/boosts.jsonl": `${line(19)}\n${line(20)}` });
  const said = /boosts.jsonl:2\n.*expected.boost: the case has 20, and Hitsplat has 19\n.*\n.*5 \+ ⌊99 × 15%⌋ → 19\n\n1 passed, 1 failed/;
  assert.throws(() => run(server, "hitsplat", "cases", "recorded"), said);
});

test("the manual's pages work under Vite's dev server and its build, and fetch only what they use", async (t) => {
  const [alone, today] = labelled("js page");
  const files = { "alone.html": html(alone), "today.html": html(today) };
  const shown = { alone: /^Red wins \d+ of 100$/, today: hitsplat.calculate({ ruleset: "osrs", era: "today" }).verdict.sentence };
  const fetched = { alone: ["taurion_bg"], today: ["hitsplat_bg", "osrs_today"] };
  folder("app", files);
  const settings = { root: app, configFile: false, logLevel: "error" };
  const server = await (await createServer({ ...settings, server: { host: "127.0.0.1" } })).listen();
  t.after(() => server.close());
  await build({ ...settings, base: "./", build: { rolldownOptions: { input: Object.keys(files).map((it) => join(app, it)) } } });

  for (const site of [server.resolvedUrls.local[0], await serve(join(app, "dist"))]) {
    for (const name of ["alone", "today"]) {
      const page = await visit(t, `${name}.html`, { site });
      await sees(page, "body", shown[name]);
      const addresses = await page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name));
      assert.deepEqual(addresses.flatMap((it) => it.match(/\w+_bg|osrs_today/) ?? []), fetched[name]);
    }
  }
});

test("a plain page plays a fight, and is told when it lacks the catalogue", async (t) => {
  folder("app", {
    "plain.html": html(`import init, { Sandbox, presets } from "./node_modules/hitsplat/hitsplat.js";
      const [one, other] = await Promise.all([init(), init()]);
      const fight = new Sandbox(presets().find((it) => it.name === "Tied damage").scenario);
      fight.seek(9);
      try {
        new Sandbox({ ruleset: "osrs", era: "today" });
      } catch (error) {
        document.body.textContent = [one === other, fight.inspect().outcome.side, error.message];
      }`),
  });
  await sees(await visit(t, "plain.html", { site: await serve(app) }), "body", /^true,rook,era: .*await loadCatalogue\(\)/);
});

test("a game's own module has no other game in it", async () => {
  const taurion = await import(pathToFileURL(join(installed, "taurion.js")));
  await taurion.default();
  assert.deepEqual(taurion.presets(), hitsplat.presets("taurion"));
  assert.throws(() => new taurion.Sandbox({ ruleset: "osrs" }), /no ruleset “osrs”/);
  const wasm = readFileSync(join(installed, "taurion_bg.wasm"));
  const within = hitsplat.presets().filter((it) => wasm.includes(`"${it.name}"`));
  assert.deepEqual(new Set(within.map((it) => it.scenario.ruleset)), new Set(["taurion"]));
  assert.ok(wasm.length < 0.7 * statSync(join(installed, "hitsplat_bg.wasm")).size);
});

test("the package has its licences, its README and its repository", () => {
  const files = readdirSync(installed).filter((name) => /^(LICENSE|README)/.test(name));
  assert.deepEqual(files.sort(), ["LICENSE-APACHE", "LICENSE-CATALOGUE.md", "LICENSE-MIT", "README.md"]);
  const { version, repository } = JSON.parse(read(installed, "package.json"));
  assert.equal(`hitsplat ${version}\n`, run(app, "hitsplat", "--version"));
  assert.match(repository.url, /^git\+\w+:\/\//);
});

test("the games' types are those that the Rust gives", () => {
  const fresh = folder("types");
  run(root, "node", "scripts/types.mjs", "hitsplat", fresh);
  const contents = (path) => readdirSync(path).map((name) => read(path, name)).join("");
  assert.ok(contents(fresh) === contents(join(installed, "types/games")), "write them anew with `./run types`");
});

/** One for each set of keys and kinds of value, so that a long fight does not make a long file. */
function varied(values) {
  const shape = (key, it) => (it === null || typeof it === "object" || /type|kind/.test(key) ? it : typeof it);
  return [...new Map(values.map((it) => [JSON.stringify(it, shape), it])).values()].slice(0, 60);
}

test("real scenarios, states, events and results fit their types, and wrong ones do not", () => {
  const real = [];
  const fits = (type, value) => real.push(`(${JSON.stringify(value)}) satisfies types.${type};`);
  for (const { scenario } of hitsplat.presets().filter((it) => JSON.stringify(it).length < 20_000)) {
    const game = `<"${scenario.ruleset}">`;
    const fight = new hitsplat.Sandbox(scenario);
    fits(`Scenario${game}`, scenario);
    fits(`Order${game}[]`, scenario.orders ?? []);
    fits(`State${game}`, fight.inspect());
    fits(`FightEvent${game}[]`, varied([...fight.events(), ...fight.step(40)]));
    fits(`State${game}`, fight.inspect());
    if (scenario.ruleset === "arena") {
      fight.seek(1);
      fits("ArenaView", fight.view(scenario.players[0].name));
    }
  }
  const duel = hitsplat.presets("taurion").find((it) => it.name === "Beam against gun").scenario;
  const path = "fitments.lf gun.attack.damage.max";
  const studied = { ...duel, tweaks: { [path]: 20 }, expect: [{ metric: "steps", max: 99 }], lab: { fights: 20, slot: 1, entrants: ["lf gun", "lf beam"] } };
  const results = {
    odds: ["Odds"], sweep: ["Sweep", { x: { path } }], solve: ["Solution", { path }],
    influence: ["Influence"], rank: ["Rank"], counter: ["Counter"], matchups: ["Matchups"], niches: ["Matchups"],
    cost: ["Cost"], balance: ["Balance", { vary: [path] }], patch: ["Patch"], check: ["Judged[]"],
  };
  fits("Report", hitsplat.calculate({ ruleset: "osrs" }));
  for (const [name, [type, options]] of Object.entries(results)) fits(type, hitsplat[name](studied, options));

  const wrong = [
    'new Sandbox({ ruleset: "taurion", plyers: [] })',
    'new Sandbox({ ruleset: "taurion", spawns: [] })',
    'new Sandbox({ ruleset: "ultima", players: [{ position: [1, 2, 3] }] })',
    'new Sandbox({ ruleset: "arena", objects: [{ id: 1, owner: "a", position: "here" }] })',
    'new Sandbox({ ruleset: "darker" }).inspect().fighters',
    'new Sandbox({ ruleset: "osrs" }).order({ player: 1, atack: 2 })',
    'new Sandbox<"rulebook">("").step().filter((it) => it.type === "strike")',
    'new Sandbox<"rulebook">("").step().map((it) => it.type === "miss" && it.dealt)',
    'new Sandbox<"arena">("").view("a").objects.map((it) => it.kind === "UNIT" && it.shield)',
    'new alone.Sandbox({ ruleset: "osrs" })',
    "alone.exactOdds",
    'odds("", { fights: "many" })',
  ];
  const examples = Object.fromEntries(labelled("ts").map((code, index) => [`example${index}.ts`, code]));
  folder("app", {
    ...examples,
    "real.ts": `import type * as types from "hitsplat";\n${real.join("\n")}`,
    "wrong.ts": `import { Sandbox, odds } from "hitsplat";
      import * as alone from "hitsplat/taurion";
      new Sandbox({ ruleset: "osrs", seed: 7 }).order({ player: 1, attack: 2 });
      new alone.Sandbox("").inspect().fighters[0].hp.shield satisfies number;
      ${wrong.map((line) => `// @ts-expect-error\n${line};`).join("\n")}`,
  });
  tsc("real.ts", "wrong.ts", ...Object.keys(examples));
  run(app, "tsc", "--module", "nodenext", "--outDir", "compiled", ...Object.keys(examples));
  for (const name of Object.keys(examples)) assert.match(run(app, "node", `compiled/${name.replace(/ts$/, "js")}`), /\d/);
});
