import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import * as user from "./user.mjs";

const { button, clickMap, field, openPreset, pick, press, scenario, sees, spot, type } = user;

test("from an empty map to a link, and all of it undone", async (t) => {
  const page = await visit(t, "#taurion/fight");
  await openPreset(page, "Empty map");
  const empty = await scenario(page);

  await t.test("three against three", async () => {
    // A map that has been moved by hand is not framed anew when a wide panel resizes it.
    await press(page, "Zoom in", "Zoom out");
    await press(page, "Vehicle");
    for (const y of [-62, 0, 62]) await clickMap(page, -72, y);
    await press(page, "Blue");
    for (const y of [-62, 0, 62]) await clickMap(page, 72, y);
    await sees(page, "[aria-label=Units] .note", "6");
    assert.match(await user.playToTheEnd(page), /wins|draw/);
    await press(page, "Reset", "Select");
  });

  await t.test("an area weapon is invented and fitted", async () => {
    await press(page, "Catalogue");
    await page.getByRole("searchbox").fill("light tachyon");
    await sees(page, ".card-head", "Light Tachyon Beam");
    await press(page, "Clone");
    await type(page, "Name", "<b>Nova</b>");
    await sees(page, ".card-head", "<b>Nova</b>");
    await page.getByLabel("Add a value").selectOption("Area");
    await type(page, "Area", "4");
    await press(page, "Unit");
    await page.getByRole("button", { name: /^Change the fit/ }).click();
    await page.locator(".choices button", { hasText: "<b>Nova</b>" }).click();
    await sees(page, "dialog [role=alert]", "It needs 2 high slots and has 1");
    await page.locator("dialog").getByRole("button", { name: "Light Rail Gun", exact: true }).click();
    await page.locator(".choices button", { hasText: "<b>Nova</b>" }).click();
    await press(page, "Close", "Step");
    await sees(page, ".log", "in a blast");
    await sees(page, "[aria-label='Your tweaks']", /<b>Nova<\/b>, area/);
  });

  await t.test("a unit is dragged into a safe zone, in one step of undo", async () => {
    await press(page, "Reset", "Safe zone");
    await clickMap(page, -252, 0);
    await press(page, "Select");
    await page.mouse.move(...(await spot(page, -72, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await spot(page, -216, 0)), { steps: 8 });
    await page.mouse.up();
    await sees(page, ".plans", "Holds fire: it is in a safe zone");
    await press(page, "Undo");
    await sees(page, ".inspector .note", "(−2, 0)");
    await press(page, "Redo");
  });

  await t.test("a link opens at the identical step in a fresh profile", async (t) => {
    await press(page, "Step", "Step", "Step");
    const visitor = await visit(t, await user.share(page));
    await sees(visitor, ".now", "Block 3");
    for (const panel of [".log", ".roster"]) {
      assert.equal(await visitor.locator(panel).innerText(), await page.locator(panel).innerText());
    }
    assert.deepEqual(await scenario(visitor), await scenario(page));
  });

  // Six vehicles, a clone, its two changes, a fit, a zone and a drag.
  for (let edit = 0; edit < 12; edit++) await press(page, "Undo");
  assert.deepEqual(await scenario(page), empty);
  await press(page, "Undo");
  await sees(page, ".scenarios", "Raid on a turret");
});

test("the map works by keyboard alone", async (t) => {
  const page = await visit(t);
  await openPreset(page, "Empty map");
  await button(page, "Vehicle").press("Enter");
  for (const key of ["ArrowRight", "Enter", "Escape", "Shift+ArrowRight", "d"]) {
    await page.locator(".map canvas").press(key);
  }
  const { characters } = await scenario(page);
  assert.deepEqual([characters.length, characters[0].position], [2, [2, 0]]);
  await page.keyboard.press("Delete");
  await sees(page, "[aria-label=Units] .note", "1");
});

test("an order in mid-fight is kept with its step, and a conflicting move is refused", async (t) => {
  const page = await visit(t, "#taurion/fight");
  await openPreset(page, "Beam against gun");
  await press(page, "Step", "Step", "Waypoint");
  await clickMap(page, -150, -150);
  assert.equal((await scenario(page)).orders[0].step, 2);
  const before = await scenario(page);
  await press(page, "Obstacle");
  await clickMap(page, 112, 0);
  await sees(page, "[role=alert]", "Barracuda cannot share");
  assert.deepEqual(await scenario(page), before);
});

test("numbers are read as people type them, or refused beside the field", async (t) => {
  const page = await visit(t);
  await type(page, "Max damage", "1 000");
  assert.equal(await field(page, "Max damage").inputValue(), "1,000");
  const refusals = { "7,5": "not 7.5", "-": "is not a number", "1e9": "not 1,000,000,000", "": "Type a whole number" };
  for (const [typed, reason] of Object.entries(refusals)) {
    await type(page, "Min damage", typed);
    await sees(page, ".control [role=alert]", reason);
  }
  await page.getByRole("link", { name: "Darker" }).click();
  await page.getByRole("link", { name: "Calculator" }).click();
  await type(page, "Spacing", "2,5");
  await sees(page, ".answer", "in 7.5 s");
});

test("the JSON tab names the line and the path, and keeps what was typed", async (t) => {
  const page = await visit(t);
  await press(page, "JSON");
  const area = field(page, "Scenario as JSON");
  const typo = (await area.inputValue()).replace('"rv sa"', '"rv saa"');
  await area.fill(typo);
  await press(page, "Apply");
  await sees(page, "[role=alert]", /Line \d+, characters\[0\]\.vehicle: .* Did you mean “rv sa”/);
  assert.equal(await area.inputValue(), typo);
});

test("a set of tweaks is carried to another scenario", async (t) => {
  const page = await visit(t);
  await type(page, "Min damage", "9");
  await press(page, "Save as a set…", "Save");
  await openPreset(page, "Beam against gun");
  await press(page, "Apply a set…");
  await page.getByRole("button", { name: /^My patch/ }).click();
  assert.equal(await field(page, "Min damage").inputValue(), "9");
});

test("Taurion's calculator compares fits and gives a sentence to copy", async (t) => {
  const page = await visit(t, "#taurion/calculator");
  await sees(page, ".answer", /^38 blocks.*Light Rail Gun.*exact/);
  await press(page, "Add", "Building");
  await pick(page, "Building", "reubo turret");
  await sees(page, "thead", "C");
  await type(page, "Distance", "9");
  await press(page, "Copy answer");
  await sees(page, ".toast", "Answer copied");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^Never\. .* Turret at 9 tiles: no weapon reaches/);
});

test("JSON that is being typed outlives a look at another tab, and stays with its scenario", async (t) => {
  const page = await visit(t);
  await press(page, "JSON");
  await field(page, "Scenario as JSON").fill('{ "ruleset": "arena", "name": "Typed" }');
  await press(page, "Unit", "JSON", "Apply");
  await sees(page, ".scenarios", "Typed");
  await sees(page, ".games [aria-current]", "Arena Hero");

  await press(page, "JSON");
  await field(page, "Scenario as JSON").fill("half done");
  await openPreset(page, "Empty map");
  assert.equal((await scenario(page)).name, "Untitled");
});
