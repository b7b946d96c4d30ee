import test from "node:test";
import { visit } from "./site.mjs";
import { button, pick, press, sees } from "./user.mjs";

test("a unit goes to the calculator and back in a click each, and Undo takes each back", async (t) => {
  const page = await visit(t, "#ultima/fight");
  await page.locator(".roster").getByText("Drake").click();
  await press(page, "Open in the Calculator");
  await sees(page, ".answer p", /average drake.*longsword/);
  await button(page, "Is the opponent").waitFor();
  await press(page, "Undo");
  await sees(page, ".answer p", "average orc");

  await pick(page, "On the map", "Archer");
  await page.getByRole("combobox", { name: "Wear a whole suit" }).selectOption("Plate");
  await press(page, "Send to map: loadout A");
  await page.getByRole("link", { name: "Fight" }).click();
  await sees(page, ".inspector h3", "Archer");
  await button(page, "Weapon: Longsword").waitFor();
  await sees(page, ".doll", /chest\s*35%\s*40/);
  await press(page, "Undo");
  await button(page, "Weapon: Bow").waitFor();
});
