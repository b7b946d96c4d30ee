// An Arena Hero bot that strikes whatever is in reach, meets those who come near, and mends its Core.
//
//     hitsplat versus "A raid" "node guard.mjs" raid

import { createInterface } from "node:readline";

/**
 * @typedef {[number, number]} Cell
 * @typedef {{ kind: string, id: string, controlled: boolean, position: Cell, hp: number, unit_type?: string }} Thing
 */

const GUARD_RADIUS = 5;
const CORE_HP = 5;

/** @param {Thing} from @param {Thing} to @returns {Cell} */
const offset = (from, to) => [to.position[0] - from.position[0], to.position[1] - from.position[1]];

/** @param {Cell} offset */
const length = ([x, y]) => Math.abs(x) + Math.abs(y);

/** @param {Cell} offset */
const direction = ([x, y]) => (Math.abs(x) > Math.abs(y) ? (x > 0 ? "RIGHT" : "LEFT") : y > 0 ? "DOWN" : "UP");

/** @param {Cell} offset */
const isInLineOfFire = ([x, y]) => Math.max(Math.abs(x), Math.abs(y)) <= 3 && (x * y === 0 || x * x === y * y);

/** @param {Thing} unit @param {Thing} core @param {Thing[]} hostiles */
function act(unit, core, hostiles) {
  for (const hostile of hostiles) {
    const way = offset(unit, hostile);
    if (unit.unit_type === "VANGUARD" && length(way) === 1) return { type: "SWEEP", direction: direction(way) };
    if (unit.unit_type === "RANGER" && isInLineOfFire(way)) return { type: "SHOOT", expected_cell: hostile.position };
  }
  const intruder = hostiles.find((hostile) => length(offset(core, hostile)) <= GUARD_RADIUS);
  const isFighter = unit.unit_type !== "WORKER";
  return intruder && isFighter ? { type: "MOVE", direction: direction(offset(unit, intruder)) } : { type: "WAIT" };
}

/** @param {{ objects: Thing[] }} state */
function plan({ objects }) {
  const core = objects.find((it) => it.controlled && it.kind === "CORE");
  if (!core) return {};
  const hostiles = objects.filter((it) => it.controlled === false).sort((a, b) => a.hp - b.hp);
  const units = objects.filter((it) => it.controlled && it.kind === "UNIT");
  return {
    unit_actions: Object.fromEntries(units.map((unit) => [unit.id, act(unit, core, hostiles)])),
    core_action: { type: core.hp < CORE_HP ? "HEAL" : "REPAIR_SHIELD" },
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { type, data } = JSON.parse(line);
  if (type === "state") console.log(JSON.stringify(plan(data)));
}
