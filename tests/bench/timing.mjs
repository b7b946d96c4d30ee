// Repeating a measurement, and comparing this machine with others. docs/performance.md has the method.

import { execFileSync } from "node:child_process";

const REPEATS = 5;
const YARDSTICK = `
import hashlib, time
digest, start = bytes(32), time.process_time()
for _ in range(1_000_000): digest = hashlib.sha256(digest).digest()
print(time.process_time() - start)`;

/**
 * After a first run that is not counted, in which the engine optimises the code.
 * @param {() => number} measure
 */
export const median = (measure) =>
  Array.from({ length: 1 + REPEATS }, measure).slice(1).sort((a, b) => a - b)[REPEATS >> 1];

/** In seconds. */
export const yardstick = median(() => Number(execFileSync("python3", ["-c", YARDSTICK])));

/**
 * What a rate would be on a machine whose yardstick took 0.47 s.
 * @param {number} rate
 */
export const atYardstick = (rate) => (rate * yardstick) / 0.47;
