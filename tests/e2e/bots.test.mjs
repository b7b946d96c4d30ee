// Bots against the built command, in a folder outside the checkout.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import test, { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { root } from "./site.mjs";

const cwd = mkdtempSync(join(tmpdir(), "hitsplat-bots-"));
after(() => rmSync(cwd, { recursive: true }));
cpSync(join(root, "examples/bots"), cwd, { recursive: true });
const command = join(cwd, "hitsplat");
symlinkSync(resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/hitsplat"), command);

const manual = readFileSync(join(root, "docs/bots.md"), "utf8");
const examples = (language) => [...manual.matchAll(new RegExp("```" + language + "\n(.*?)```", "gs"))].map((it) => it[1]);

const run = (words, input) => spawnSync(command, words, { cwd, input, encoding: "utf8", maxBuffer: 1e8 });

function printed(words, input) {
  const { status, stdout, stderr } = run(words, input);
  assert.deepEqual([status, stderr], [0, ""]);
  return stdout;
}

const versus = (...words) => JSON.parse(printed(["versus", "A raid", ...words, "--json"]));
const replay = (link) => JSON.parse(printed(["run", "-", "--quiet", "--json"], link)).outcome;
const play = (words, lines) => printed(["play", ...words], lines.join("\n")).trimEnd().split("\n").map(JSON.parse);

let scripts = 0;
/** A bot in the shell, with a child that would live on. Each notes its id in a file. */
function shellBot(script) {
  const name = `bot-${scripts++}`;
  writeFileSync(join(cwd, name), `sleep 600 > /dev/null 2>&1 &\necho $$ $! >> ${name}.ids\n${script}`);
  const file = join(cwd, `${name}.ids`);
  const ids = () => (existsSync(file) ? readFileSync(file, "utf8").match(/\d+/g) ?? [] : []);
  return { line: `sh ${name}`, ids };
}

function isRunning(id) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", id], { encoding: "utf8" }).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 600, `never: ${condition}`);
    await setTimeout(50);
  }
}

test("the Python bot and the JavaScript bot meet in both seats, and each link replays its fight", () => {
  const { contestants, fights } = versus("python3 raider.py", "node guard.mjs", "--seeds", "1", "--time-limit", "60");
  assert.deepEqual(fights.map((fight) => fight.seats), [["rook", "heron"], ["heron", "rook"]]);
  assert.deepEqual(contestants.map((it) => it.forfeits), [0, 0]);
  assert.equal(contestants[0].wins_as.rook.count, 1);
  assert.deepEqual(replay(fights[0].link), { status: "won", side: "rook", step: fights[0].ticks });
  assert.equal(replay(fights[1].link).status, fights[1].result);
});

test("stances give the same odds on any number of threads, as text, JSON and CSV", () => {
  const words = ["raid", "defend", "--seeds", "10"];
  const { contestants, draws, undecided, fights } = versus(...words, "--threads", "1");
  assert.deepEqual(versus(...words, "--threads", "3").fights, fights);
  const shares = [...contestants.map((it) => it.wins), draws, undecided];
  assert.equal(shares.reduce((sum, share) => sum + share.count, 0), 20);
  for (const { count, value, low, high } of shares) assert.ok(value === count / 20 && low <= value && value <= high && low < high);

  // In the preset itself rook raids and heron defends.
  const odds = JSON.parse(printed(["odds", "A raid", "--fights", "10", "--json"]));
  assert.equal(contestants[0].wins_as.rook.count, odds.wins.rook);

  const loss = fights.find((fight) => fight.winner === 0);
  const text = printed(["versus", "A raid", ...words]);
  assert.ok(text.includes(`defend lost on seed “${loss.seed}” as ${loss.seats[1]}, after ${loss.ticks} ticks:\n${loss.link}\n`), text);
  const rows = printed(["versus", "A raid", ...words, "--csv"]).trimEnd().split(/\r?\n/);
  assert.deepEqual(rows.slice(1).map((row) => row.split(",").at(-1)), fights.map((fight) => fight.link));
});

test("a bot that misbehaves forfeits with the reason, and is ended with its children", async () => {
  const theirs = "00000000-0000-4000-8000-000000000063";
  for (const [script, kind, reason, ticks = 0] of [
    ["read s; echo {}; read s; echo 'no such key' >&2; exit 3", "crash", /status: 3.*“no such key”/, 1],
    ["exec >&-; sleep 600", "crash", /closed its output/],
    ["read s; echo {}; sleep 600", "stall", /no answer within 0.5 s/, 1],
    ["yes {}", "flood", /several lines/],
    ["yes | tr -d '\\n'", "flood", /1,000,000 bytes/],
    ["read s; echo hello; read s", "nonsense", /“hello”.*not valid JSON/],
    [`read s; echo '{"unit_actions":{"${theirs}":{"type":"WAIT"}}}'; read s`, "nonsense", /not one of your living Units/],
  ]) {
    const bot = shellBot(script);
    const limit = kind === "stall" ? "0.5" : "60";
    const { contestants, fights } = versus("hold", bot.line, "--seeds", "1", "--time-limit", limit);
    assert.deepEqual([contestants[0].wins.count, contestants[1].forfeits], [2, 2], script);
    const [forfeit] = fights[0].forfeits;
    assert.deepEqual([forfeit.contestant, forfeit.kind, fights[0].ticks], [1, kind, ticks], script);
    assert.match(forfeit.reason, reason);
    assert.equal(bot.ids().length, 4);
    await until(() => !bot.ids().some(isRunning));
  }
  assert.equal(versus("false", "true", "--seeds", "1").draws.count, 2);
});

test("a bot's text stays text", () => {
  const bot = shellBot("read s; printf '\\033[2Jlog\\n' >&2; sleep 0.2; printf '\\033]0;title\\007\\n'; read s");
  const { stdout, stderr } = run(["versus", "A raid", bot.line, "hold", "--seeds", "1", "--logs", "--time-limit", "60"]);
  assert.ok(stdout.includes("It sent “]0;title”") && stderr.includes("dawn-0, rook: [2Jlog"), stdout + stderr);
  assert.doesNotMatch(stdout + stderr, /[\x00-\x09\x0b-\x1f]/);
});

test("Ctrl-C ends the bots and their children", async () => {
  const bot = shellBot("sleep 600");
  const contest = spawn(command, ["versus", "A raid", bot.line, bot.line, "--time-limit", "600", "--threads", "2"], { cwd });
  await until(() => bot.ids().length === 8);
  assert.ok(bot.ids().every(isRunning));
  contest.kill("SIGINT");
  assert.deepEqual(await once(contest, "exit"), [130, null]);
  await until(() => !bot.ids().some(isRunning));
});

test("a contest that cannot be held says why", () => {
  for (const [words, cause] of [
    [["A raid", "raide", "hold"], /“raide” is not a stance \(none, hold, raid, defend\), and cannot be run/],
    [["A raid", "raid", "hold", "--seats", "rook,herron"], /Did you mean “heron”/],
    [["The orc camp", "raid", "hold"], /Bots meet in Arena Hero/],
  ]) {
    const { status, stderr } = run(["versus", ...words]);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("a bot plays a whole fight through `play`, and is shown only its own view", async () => {
  const fight = spawn(command, ["play", "A raid", "--as", "rook"], { cwd });
  const bot = spawn("python3", ["raider.py"], { cwd });
  let output = "";
  fight.stdout.setEncoding("utf8").on("data", (text) => (output += text)).pipe(bot.stdin);
  bot.stdout.pipe(fight.stdin);
  await Promise.all([once(fight, "close"), once(bot, "close")]);
  const messages = output.trimEnd().split("\n").map(JSON.parse);
  const { outcome, link } = messages.pop().data;
  assert.deepEqual([outcome.side, messages.length], ["rook", outcome.step]);
  assert.deepEqual(replay(link), outcome);
  for (const { type, data } of messages) {
    assert.equal(type, "state");
    assert.deepEqual(Object.keys(data), ["champion_beacon", "events", "objects", "population", "resources", "status"]);
    assert.ok(data.objects.every((object) => object.controlled || !("cargo" in object)));
  }
});

test("`play` reports what it refuses and goes on, and a plan is refused whole", () => {
  const id = (number) => `00000000-0000-4000-8000-${number.toString(16).padStart(12, "0")}`;
  const up = { type: "MOVE", direction: "UP" };
  const plans = [{ [id(12)]: up, [id(23)]: up }, { [id(12)]: up }].map((it) => JSON.stringify({ unit_actions: it }));
  const arena = play(["A raid"], plans);
  assert.deepEqual(arena.map((it) => it.type), ["state", "refused", "state", "state", "end"]);
  assert.deepEqual(arena.at(-1).data.scenario.orders, [{ step: 1, object: "12", action: up }]);

  const lines = ['[{"player": 1, "attack": 9}, {"player": 1, "walk": [4, 3]}]', "", "x".repeat(2e6), "{", "[]"];
  const osrs = play(["A slow weapon against a fast monster"], lines);
  const refusals = osrs.filter((it) => it.type === "refused").map((it) => it.data);
  assert.deepEqual(refusals.map((it) => it.step), [0, 1, 2]);
  assert.equal(refusals[0].reason, "[0].attack: No monster has the id 9.");
  assert.deepEqual(osrs.at(-1).data.scenario.orders, [{ step: 0, player: 1, walk: [4, 3] }]);
  assert.equal(osrs.at(-1).data.state.step, 4);
});

test("the manual's commands and its bot run", () => {
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  for (const script of examples("sh")) {
    const { status, stdout, stderr } = spawnSync("sh", ["-ec", script], { cwd, env, encoding: "utf8" });
    assert.deepEqual([status, stderr], [0, ""]);
    assert.doesNotMatch(stdout, /"refused"|"nonsense"|"crash"/);
  }
  writeFileSync(join(cwd, "spawner.py"), examples("python")[0]);
  const rich = ["--set", "players.2.resources=20", "--seeds", "1", "--time-limit", "60"];
  const { fights } = versus("raid", "python3 spawner.py", ...rich);
  assert.deepEqual(fights.flatMap((fight) => fight.forfeits), []);
  assert.match(printed(["run", "-"], fights[0].link), /heron’s Vanguard 3/);
});

test("the package takes orders as the manual shows", async () => {
  const { Sandbox, initSync, presets } = await import("../../core/js/pkg/hitsplat.js");
  initSync({ module: readFileSync(join(root, "core/js/pkg/hitsplat_bg.wasm")) });
  const [fight, replay] = new Function("Sandbox", "presets", `${examples("js")[0]} return [fight, replay];`)(Sandbox, presets);
  assert.ok(fight.scenario().orders.length > 0);
  for (const other of [replay, new Sandbox(fight.link())]) {
    other.seek(fight.inspect().step);
    assert.deepEqual(other.inspect(), fight.inspect());
  }
  const before = fight.scenario();
  assert.throws(() => fight.order({ object: 99, action: { type: "WAIT" } }), /object: There is no object with the id 99/);
  assert.throws(() => fight.view(1), /player: Found/);
  assert.deepEqual(fight.scenario(), before);
});
