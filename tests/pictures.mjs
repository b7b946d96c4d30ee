// Takes the README's pictures, and the one that a link shows in a chat, from the site in dist/.
// After `./run build`: `CHROMIUM=... node tests/pictures.mjs [NAME...]`.

import { join } from "node:path";
import { address, launch, newPage, root } from "./e2e/site.mjs";
import { button, press, seek, type } from "./e2e/user.mjs";

const SCREEN = { viewport: { width: 1440, height: 900 } };
/** 1200 by 630, which is what chat programs ask for. */
const PREVIEW = { viewport: { width: 1440, height: 756 }, deviceScaleFactor: 1200 / 1440 };
const PATIENCE_MS = 300_000;

/** On a slow machine the odds beside the map pause before they end. */
async function studyEnds(page) {
  await page.locator(".odds [aria-busy=false], main.lab .results .section").first().waitFor();
  while (await page.locator("progress").count()) {
    if (await button(page, "Go on").isVisible()) await press(page, "Go on");
    await page.waitForTimeout(200);
  }
}

async function explainHit(page, step) {
  await seek(page, step);
  await page.locator(".log button", { hasText: "hits" }).first().click();
  await studyEnds(page);
}

async function tweakRaid(page) {
  await type(page, "Min damage", "7");
  await explainHit(page, 8);
}

const PICTURES = {
  fight: { file: "docs/images/fight.png", page: "#taurion/fight", arrange: tweakRaid },
  "your-game": {
    file: "docs/images/your-game.png",
    page: "#rulebook/fight",
    async arrange(page) {
      await press(page, "Rules");
      await page.locator(".cm-content").waitFor();
      await explainHit(page, 2);
    },
  },
  matchups: {
    file: "docs/images/matchups.png",
    page: "#rulebook/lab",
    arrange: (page) => press(page, "Matchups").then(() => studyEnds(page)),
  },
  calculator: {
    file: "docs/images/calculator.png",
    page: "#osrs/calculator",
    arrange: (page) => page.locator(".results .chart").first().waitFor(),
  },
  preview: { file: "static/preview.png", page: "#taurion/fight", arrange: tweakRaid, screen: PREVIEW },
};

const browser = await launch();
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
  const { file, page: fragment, arrange, screen = SCREEN } = PICTURES[name];
  const context = await browser.newContext({ ...screen, colorScheme: "dark" });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await newPage(context);
  await page.goto(address + fragment);
  await arrange(page);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, file) });
  await context.close();
  console.log(file);
}
await browser.close();
