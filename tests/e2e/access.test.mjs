import assert from "node:assert/strict";
import { createRequire } from "node:module";
import test from "node:test";
import { visit } from "./site.mjs";
import { sees } from "./user.mjs";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const GAMES = ["Your game", "Taurion", "Darker", "RuneScape", "Ultima Online", "Arena Hero"];

for (const [colorScheme, width] of [["dark", 1440], ["light", 390]]) {
  test(`no view has a serious fault for axe, or scrolls sideways: ${colorScheme}, ${width} px`, async (t) => {
    const page = await visit(t, "", { colorScheme, viewport: { width, height: 900 } });
    await page.addScriptTag({ path: AXE });
    const faults = [];
    for (const game of GAMES) {
      for (const view of ["Fight", "Calculator", "Lab"]) {
        for (const name of [game, view]) await page.getByRole("link", { name, exact: true }).click();
        await sees(page, "h1", `${game} ${view.toLowerCase()}`);
        const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
        const serious = violations.filter((it) => ["serious", "critical"].includes(it.impact));
        faults.push(...serious.map((it) => `${game} ${view}: ${it.id} at ${it.nodes[0].target}`));
        const overflows = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
        if (overflows) faults.push(`${game} ${view} scrolls sideways`);
      }
    }
    assert.deepEqual(faults, []);
  });
}
