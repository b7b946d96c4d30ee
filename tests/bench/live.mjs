// What ten times the steps cost from JavaScript, with a live order on each.

import { Sandbox, initSync } from "../../core/js/pkg/hitsplat.js";
import { read } from "./armies.mjs";
import { median } from "./timing.mjs";

initSync({ module: read("../../core/js/pkg/hitsplat_bg.wasm") });

/** In milliseconds of the processor's time. */
function play({ scenario, orders }, steps) {
  const fight = new Sandbox(scenario);
  const start = process.cpuUsage();
  for (let step = 0; step < steps; step++) {
    fight.order(orders[step % orders.length]);
    fight.step();
  }
  const { user, system } = process.cpuUsage(start);
  fight.free();
  return (user + system) / 1_000;
}

for (const [game, fight] of Object.entries(JSON.parse(read("live.json")))) {
  const [long, short] = [20_000, 2_000].map((steps) => median(() => play(fight, steps)));
  const each = (long / 20).toFixed(1);
  console.log(`${game.padEnd(8)} live orders, 2,000 → 20,000 steps: ${(long / short).toFixed(1)}× time, ${each} µs a step`);
}
