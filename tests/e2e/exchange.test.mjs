import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { visit } from "./site.mjs";
import { downloaded, press, scenario, sees, upload } from "./user.mjs";

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    // A spreadsheet program copies a picture of the cells too.
    clipboardData.items.add(new File(["\0"], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

test("a table goes out as CSV, and comes back as a tweak after a preview", async (t) => {
  const page = await visit(t, "#arena/fight");
  await press(page, "Catalogue");
  const table = String(await downloaded(page, () => press(page, "Export CSV")));
  await upload(page, "types.csv", table.replace("RANGER,Ranger,,1,", "RANGER,Ranger,,3,"), "Spreadsheet");
  await sees(page, "dialog tr", /Ranger\s*Damage\s*1\s*3/);
  await press(page, "Apply");
  assert.deepEqual((await scenario(page)).tweaks, { "types.RANGER.damage": 3 });
});

test("pasted cells with unknown headings are mapped by hand, and wrong ones change nothing", async (t) => {
  const page = await visit(t, "#ultima/fight");
  await sees(page, ".roster", "Macer");
  await paste(page, "Id\tSpeed\nkatana\tfast\nmace\t-4\n");
  await sees(page, ".problems", /Row 2, column B.*Row 3, column B/s);
  await press(page, "Close");

  await paste(page, "Blade\tHi\nMoonfang\t44\n");
  await page.getByLabel("Table to import").selectOption("Weapons");
  await page.getByLabel("Column B").selectOption("Max damage");
  await press(page, "Apply");
  const { custom, tweaks } = await scenario(page);
  assert.deepEqual([custom[0].name, custom[0].changes, tweaks], ["Moonfang", { "damage.max": 44 }, undefined]);
});

test("pasted guns show what they inherit, and change when pasted again with another base", async (t) => {
  const page = await visit(t, "#taurion/fight");
  await sees(page, ".roster", /\w/);
  const rows = Array.from({ length: 20 }, (_, index) => `Gun ${index + 1}\t${index + 1}\t${index + 9}.000\t5\n`);
  const guns = `Name\tMin damage\tMax damage\tRange\n${rows.join("")}`;
  const bases = async () => (await scenario(page)).custom.map((item) => item.from);

  await paste(page, guns);
  await sees(page, ".problems", "could be 9 or 9000");
  await page.getByLabel("Decimal mark").selectOption({ index: 1 });
  await sees(page, ".inherited", /17 more take from Light Rail Gun.*Complexity 2/s);
  await press(page, "Apply");
  assert.deepEqual(await bases(), Array(20).fill("fitments.lf gun"));

  await paste(page, guns.replaceAll(".000", ""));
  await sees(page, "dialog", "No differences");
  await page.getByLabel("New rows copy").selectOption("Light Tachyon Beam");
  await sees(page, "dialog", "20 changed");
  await press(page, "Apply");
  assert.deepEqual(await bases(), Array(20).fill("fitments.lf beam"));
});

test("Taurion's own file is imported, and gets a tweak written back", async (t) => {
  const page = await visit(t, "#darker/fight");
  const file = readFileSync(new URL("../fixtures/guns.pb.text", import.meta.url), "utf8");
  await upload(page, "guns.pb.text", file.replace("0x10", "55"));
  await press(page, "Apply");
  await upload(page, "guns.pb.text", file, "File to write into");
  const written = await downloaded(page, () => press(page, "Download the file"));
  // The file lists zones, so it also gets the one that the opening preset has.
  const presetsZone = "\nsafe_zones: { centre: { x: -7 y: -3 } radius: 2 }\n";
  assert.equal(String(written), file.replace("0x10", "55") + presetsZone);
});
