// What ten times the fighters, or the steps, costs in time and memory, and how long a seek takes.

import { ARMIES, pile, read } from "./armies.mjs";

const module = new WebAssembly.Module(read("../../core/js/pkg/hitsplat_bg.wasm"));
let instances = 0;

/** In an instance of its own, because wasm memory never shrinks. */
async function play(scenario, steps) {
  const { Sandbox, initSync } = await import(`../../core/js/pkg/hitsplat_bindings.js?${instances++}`);
  const { memory } = initSync({ module });
  const once = () => {
    const [fight, start] = [new Sandbox(scenario), performance.now()];
    fight.seek(steps);
    return [fight, performance.now() - start];
  };
  const [fight] = once();
  const megabytes = memory.buffer.byteLength / 1e6;
  const runs = [once(), once(), once()].map(([other, time]) => (other.free(), time));
  return { fight, megabytes, time: Math.min(...runs) };
}

const ratios = (small, large) =>
  `${(large.time / small.time).toFixed(1)}× time, ${small.megabytes.toFixed(1)} → ${large.megabytes.toFixed(1)} MB`;

for (const [game, army] of Object.entries(ARMIES)) {
  const [few, short, large] = [await play(army(50), 900), await play(army(500), 90), await play(army(500), 900)];
  const long = await play(army(100), 10_000);
  const seeks = Array.from({ length: 40 }, (_, index) => {
    const start = performance.now();
    long.fight.seek((index * 7_919) % 10_000);
    return performance.now() - start;
  });
  console.log(`${game.padEnd(8)} fighters: ${ratios(few, large)} | steps: ${ratios(short, large)}`);
  console.log(`${"".padEnd(8)} slowest seek in 10,000 steps: ${Math.max(...seeks).toFixed(1)} ms`);
}
console.log(`Taurion, all on one tile, 100 → 1,000: ${ratios(await play(pile(100), 20), await play(pile(1_000), 20))}`);
