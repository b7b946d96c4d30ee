import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { button, clickMap, openPreset, pick, press, scenario, sees, type } from "./user.mjs";

test("Taurion's ordinary actions do what they say", async (t) => {
  const page = await visit(t, "#taurion/fight");
  await openPreset(page, "Empty map");

  await t.test("a scout is placed, refitted by keyboard, and kept out of walls", async () => {
    await press(page, "Building");
    await clickMap(page, 36, 0);
    await press(page, "Vehicle");
    await pick(page, "Vehicle to place", "rv sc");
    await sees(page, ".tool-settings", "Jodon Scout");
    await clickMap(page, 0, 0);
    await press(page, "Select");
    await page.getByRole("button", { name: /^Change the fit/ }).click();
    await page.getByRole("button", { name: /^Vehicle:/ }).click();
    await page.getByRole("dialog", { name: "Vehicle" }).getByRole("searchbox").fill("rv m");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog", { name: "Vehicle" }).waitFor({ state: "detached" });
    await page.getByRole("searchbox").fill("mf gun");
    await page.keyboard.press("Enter");
    await press(page, "Close");
    await page.getByRole("button", { name: /^Its own numbers/ }).click();
    await type(page, "Starts at x", "1");
    await sees(page, "[role=alert]", "cannot share (1, 0) with Turret 1");

    await clickMap(page, 36, 0);
    await pick(page, "Type", "r cc");
    const [vehicle] = (await scenario(page)).characters;
    assert.deepEqual([vehicle.vehicle, vehicle.fitments], ["rv m", ["mf gun"]]);
    assert.notDeepEqual(vehicle.position, [0, 0]);
  });

  await t.test("the real map is switched on", async () => {
    await press(page, "Scenario");
    await page.getByRole("switch", { name: "The real map’s zones and buildings" }).click();
    assert.equal((await scenario(page)).real_map, true);
  });

  await t.test("a clone in the calculator takes its original's place", async () => {
    await page.getByRole("link", { name: "Calculator" }).click();
    await button(page, "Clone").click();
    await type(page, "Name", "Mine");
    await sees(page, ".answer", "Mine");
    await type(page, "Max damage", "99");
    await sees(page, "[aria-label='Your tweaks']", /Mine, max damage/i);
  });
});
