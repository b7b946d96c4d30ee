import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { launch, newPage, root, serve, visit } from "./site.mjs";
import { downloaded, press, sees, type } from "./user.mjs";
import { filesOfFirstScreen, weight } from "./weight.mjs";

/** Unlike `visit`, it allows errors in the console. */
async function troubledPage(t) {
  const browser = await launch();
  t.after(() => browser.close());
  return newPage(await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" }));
}

test("the first screen needs 800 KB at most", async (t) => {
  const files = await filesOfFirstScreen(await visit(t, "scenario.schema.json"));
  assert.ok(files.some((file) => file.endsWith(".wasm")));
  assert.ok(weight(files) <= 800_000, `${files} weigh ${weight(files)} bytes`);
});

test("if the rest cannot be downloaded the page says so, keeps the work and can try again", async (t) => {
  const [page, network] = [await troubledPage(t), { isUp: true }];
  await page.goto(await serve(join(root, "dist"), network));
  await type(page, "Seed", "mine");
  await sees(page, ".odds", "10,000 fights");
  network.isUp = false;
  await page.getByRole("link", { name: "Lab" }).click();
  await sees(page, "[role=alert]", "could not be downloaded");

  network.isUp = true;
  await page.getByRole("link", { name: "Darker" }).click();
  await sees(page, ".games [aria-current]", "Darker");
  await page.getByRole("link", { name: "Taurion" }).click();
  await sees(page, ".games [aria-current]", "Taurion");
  assert.equal(await page.getByRole("textbox", { name: "Seed" }).inputValue(), "mine");
});

test("a page that cannot download the app says so", async (t) => {
  for (const [file, fragment] of [["**/*_bg.wasm", ""], ["**/split_rest.wasm", "#osrs/fight"]]) {
    const page = await troubledPage(t);
    await page.route(file, (route) => route.abort());
    await page.goto((await serve(join(root, "dist"))) + fragment);
    await sees(page, "[role=alert]", "could not be downloaded");
  }
});

test("after a panic the page says so, and offers the scenario", async (t) => {
  const page = await troubledPage(t);
  await page.goto(await serve(join(root, "dist")));
  await type(page, "Seed", "precious");
  // The app counts on a dialog opening.
  await page.evaluate(() => (HTMLDialogElement.prototype.showModal = () => missing));
  await press(page, "Shortcuts");
  await sees(page, "#crash:visible", "Hitsplat has crashed");
  const file = await downloaded(page, () => page.getByText("Download the scenario").click());
  assert.equal(JSON.parse(file).seed, "precious");
});
