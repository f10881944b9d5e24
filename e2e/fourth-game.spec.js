import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildPage } from "../scripts/build/page.js";
import { buildForNode } from "../scripts/build/server.js";
import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, joinAs, press, sheet, startCampaign, tab } from "./support/play.js";

const [list, out] = [resolve("e2e/fourth-game/games/index.ts"), resolve("test-results/fourth-game")];

/** The game shares the kit with the server, so it imports the package's own build of it. */
const sharedKit = {
  name: "shared-kit",
  enforce: "pre",
  resolveId(id) {
    const [, file] = /\/src\/(.*)\.ts$/.exec(id) ?? [];
    return file && { id: pathToFileURL(`dist/${file}.js`).href, external: true };
  },
};

test.beforeAll(async () => {
  const root = dirname(list);
  await buildForNode({ files: [list, `${root}/tussle/game.ts`], root, outDir: `${out}/games`, plugins: [sharedKit] });
  await buildPage(list, `${out}/web`);
});

test.use({ build: { list: pathToFileURL(`${out}/games/index.js`).href, page: `${out}/web` } });

async function stepIn(page, opener, name, might) {
  await press(page, opener);
  await fill(dialog(page), "Name", name);
  await fill(dialog(page), "Might", might);
  await confirm(page, "Step in");
}

test("a game that is one folder and one line is played from its sheet to its rule page", async ({ open, server }) => {
  const { storyteller, invitation } = await startCampaign(open, server, { name: "The Fair", game: "Tussle" });
  const ada = await joinAs(open, invitation, "Ada");
  await stepIn(ada, "Choose a character", "Bram", 4);
  await stepIn(storyteller, /^Bring in/, "The Miller", 2);
  await press(storyteller, "Begin a bout");
  await expect(ada.getByText("Bout, round 1")).toBeVisible();

  async function shove(...faces) {
    await server.load(...faces);
    await tab(ada, "Act");
    await press(sheet(ada), "Shove with Might 4");
    await tab(ada, "Story");
  }
  await shove(4, 3);
  await expect(entry(ada, "Bram shoves The Miller")).toBeVisible();
  await expect(entry(ada, "The Miller misses Bram")).toBeVisible();
  await expect(storyteller.getByText("Bout, round 2")).toBeVisible();
  await inspect(storyteller, "fourth-game");

  await shove(1);
  await expect(entry(ada, "Bram shoves The Miller")).toContainText("The Miller is winded.");
  await expect(storyteller.getByRole("button", { name: "Begin a bout" })).toBeVisible();
  await goTo(storyteller, "Rules");
  await expect(storyteller.getByRole("article")).toContainText("Shove until somebody sits down.");
  await storyteller.getByRole("navigation", { name: "Rules" }).getByText("Tussle").click();
  await storyteller.getByRole("link", { name: "Shoving" }).click();
  await expect(storyteller.getByRole("article")).toContainText("your foe loses 1 Wind");
});
