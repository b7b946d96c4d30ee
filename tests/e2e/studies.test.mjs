// The page, the command and the package ask the same of a study, and get the same.

import assert from "node:assert/strict";
import test from "node:test";
import init, * as hitsplat from "../../core/js/pkg/hitsplat.js";
import { folder, installCommand, run } from "./installed.mjs";
import { address, visit } from "./site.mjs";
import { downloaded, press, sees } from "./user.mjs";

installCommand();
await init();
const preset = (name) => hitsplat.presets().find((it) => it.name === name).scenario;
const duel = preset("Beam against gun");
const chosen = { unit: "2", slot: 1, metric: "steps", budget: 1, entrants: ["lf gun", "lf bomb", "lf beam"], situations: { groups: [1, 2] } };

for (const [what, lab] of [["with nothing chosen", {}], ["as it was left in the page", chosen]]) {
  test(`each study has the page's figures and verdict, ${what}`, async (t) => {
    const page = await visit(t, "#taurion/fight");
    for (const study of ["influence", "rank", "counter", "matchups", "niches", "cost"]) {
      const here = folder(study, { "duel.json": JSON.stringify({ ...duel, lab: { ...lab, study, fights: 30 } }) });
      const link = run(here, "hitsplat", "link", "duel.json", "--view", "lab", "--site", address).trim();
      const answer = JSON.parse(run(here, "hitsplat", study, link, "--json"));
      assert.deepEqual(hitsplat[study](link), answer);

      await page.goto(link);
      await sees(page, "main", answer.text.split(". ")[0].split(" ").slice(-6).join(" "));
      await page.getByRole("button", { name: "Stop", exact: true }).waitFor({ state: "hidden" });
      const exported = await downloaded(page, () => press(page, "CSV"));
      assert.equal(String(exported).replace("\ufeff", ""), run(here, "hitsplat", study, link, "--csv").replace("\ufeff", ""), study);
    }
  });
}

test("the command and the package give the same odds, calculation, patch report and checks", () => {
  const tweaks = { "fitments.lf gun.attack.damage.max": 20 };
  const tuned = { ...duel, tweaks, expect: [{ metric: "steps", max: 99 }], lab: { fights: 30, slot: 1, entrants: chosen.entrants } };
  const camp = { ...preset("The orc camp"), lab: { fights: 20 } };
  const here = folder("others", { "tuned.json": JSON.stringify(tuned), "camp.json": JSON.stringify(camp) });
  const printed = (...words) => JSON.parse(run(here, "hitsplat", ...words, "--json"));
  assert.deepEqual(printed("odds", "camp.json"), hitsplat.odds(camp));
  assert.deepEqual(printed("calculate", "A first goblin"), hitsplat.calculate(preset("A first goblin")));
  assert.deepEqual(printed("patch", "tuned.json"), hitsplat.patch(tuned));
  assert.deepEqual(printed("check", "tuned.json"), hitsplat.check(tuned).map((it) => ({ ...it, file: "tuned.json" })));
});
