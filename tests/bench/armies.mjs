// Fights of any size in each game, in which nobody dies for a long time.

import { readFileSync } from "node:fs";

export const read = (path) => readFileSync(new URL(path, import.meta.url));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The battle that Taurion's server was timed on, at any width. */
export function field(width) {
  const { field, ...input } = JSON.parse(read("field-10000.json")).input;
  const characters = times(width * width, (i) => {
    const [column, row] = [i % width, Math.floor(i / width)];
    const drives = i % 4 === 0 && { waypoints: [[3 * column + 20, 3 * row]], chosen_speed: 1000 };
    const owner = input.accounts[(column + 2 * row) % 3].name;
    return { id: i + 1, owner, position: [3 * column, 3 * row], ...field.loadouts[i % 7], ...drives };
  });
  return { ruleset: "taurion", ...input, characters, seed: `bench-${width * width}` };
}

/** Pairs stand side by side, in rows of 25 pairs. */
const spot = (pair, side) => [5 * (pair % 25) + side, 5 * Math.floor(pair / 25)];

const taurion = (count, place = (i) => spot(i >> 1, i & 1)) => ({
  ruleset: "taurion",
  blocks: 10_000,
  tweaks: { "vehicles.rv st.regen_data.max_hp.armour": 1_000_000 },
  accounts: [{ name: "0", faction: "r" }, { name: "1", faction: "b" }],
  characters: times(count, (i) => ({
    id: i + 1, owner: String(i & 1), vehicle: "rv st", fitments: ["lf gun"], position: place(i),
  })),
});

export const pile = (count) => taurion(count, () => [0, 0]);

export const ARMIES = {
  taurion,
  darker: (count) => ({
    ruleset: "darker",
    players: [{ id: 1, weapon: "pinner_direct", position: [8000, 8000, 2600], target: 2 }],
    aircraft: times(count, (i) => {
      const [x, y] = spot(i, 0).map((it) => 9000 + 60 * it);
      return { id: i + 2, type: "assassin", position: [x, y, 2800], route: [[x + 900, y, 2800]] };
    }),
    orders: [{ step: 0, trigger: "hold" }],
  }),
  osrs: (count) => ({
    ruleset: "osrs",
    ticks: 10_000,
    map: [128, 128],
    tweaks: { "monsters.goblin.hitpoints": 100_000, "monsters.goblin.max_hit": 0 },
    players: times(count / 2, (i) => ({ id: 2 * i + 1, position: spot(i, 0) })),
    spawns: times(count / 2, (i) => ({ id: 2 * i + 2, monster: "goblin", position: spot(i, 1) })),
    orders: times(count / 2, (i) => ({ step: 0, player: 2 * i + 1, attack: 2 * i + 2 })),
  }),
  ultima: (count) => ({
    ruleset: "ultima",
    map: [128, 128],
    tweaks: { "creatures.orc.hits.min": 10_000, "creatures.orc.hits.max": 10_000 },
    players: times(count / 2, (i) => ({ id: 2 * i + 1, position: spot(i, 0), hits: 10_000 })),
    spawns: times(count / 2, (i) => ({ id: 2 * i + 2, creature: "orc", position: spot(i, 1) })),
  }),
  arena: (count) => ({
    ruleset: "arena",
    tweaks: { "types.VANGUARD.hp": 1_000 },
    players: [1, 2].map((id) => ({ id, name: String(id), stance: "hold" })),
    objects: times(count, (i) => ({
      id: i + 3, owner: String(1 + (i & 1)), type: i < 2 ? "CORE" : "VANGUARD", position: spot(i >> 1, i & 1),
    })),
  }),
};
