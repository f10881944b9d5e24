import { expect, inspect, test } from "./support/fixtures.js";
import { fill, tab } from "./support/play.js";
import { seated } from "./support/seated.js";

const pages = ["party", "library", "notes", "rules", "dice", "threads", "search", "seats", "settings"];
const tabs = ["act", "sheet", "scene", "more"];

async function tour(page, name, paths) {
  const table = new URL(page.url()).pathname;
  for (const path of ["", ...paths]) {
    await page.evaluate((to) => history.pushState(null, "", to), `${table}/${path}`);
    await page.waitForLoadState("networkidle");
    await inspect(page, `${name}-${path || "table"}`, { advice: true });
  }
}

test.slow();

test("every screen of an empty table", async ({ server, open }) => {
  const table = await seated(server, open);
  await tour(await table.storyteller.open("desk"), "empty-desk", [...pages, "booklet"]);
  await tour(await (await table.join("Ada")).open("phone"), "empty-phone", [...tabs, ...pages]);
  for (const path of ["", "odds", "rules", `host#${server.hostKey}`]) {
    const page = await open("phone", `${server.origin}/${path}`);
    await expect(page.getByRole("heading").first()).toBeVisible();
    await inspect(page, `porch-${path.split("#")[0] || "home"}`, { advice: true });
  }
});

test("every screen with 12 characters, 200 spells and long names", async ({ server, open }) => {
  const { storyteller, join } = await seated(
    server,
    open,
    "The Long and Lamentable History of the Drowned Mill at Nether Wallop",
  );
  const library = await storyteller.get("/library");
  const osric = library.characters.find(({ name }) => name === "Osric Vane");
  const jolt = library.spells.find(({ name }) => name === "Jolt");
  const spells = library.spells.map(({ name }) => name).slice(0, 200);
  while (spells.length < 200) {
    const name = `Osric’s Much Improved and Rather Alarming Jolt ${spells.length}`;
    await storyteller.send({ type: "save-entry", kind: "spells", entry: { ...jolt, name }, shared: true });
    spells.push(name);
  }
  let player;
  for (let number = 1; number <= 12; number++) {
    player = await join(`Bartholomew Featherstonehaugh-Cholmondeley ${number}`);
    const name = `Dame Wilhelmina Ottoline of the Seven Weeping Willows ${number}`;
    await player.send({ type: "roa.create-character", ...osric, name, ...(number === 12 && { spells }) });
  }
  await storyteller.send({ type: "roa.bring-from-bestiary", creature: "Goblin", count: 12 });
  await storyteller.send({ type: "roa.begin-fight" });
  await storyteller.send({ type: "roa.fight-round" });
  const [pending] = Object.keys((await storyteller.get("/view")).pending);
  await storyteller.send({ type: "answer-all", action: pending });

  const desk = await storyteller.open("desk");
  await tour(desk, "crowded-desk", ["party", "library", "seats"]);
  const phone = await player.open("phone");
  await tour(phone, "crowded-phone", [...tabs, "party", "library", "seats"]);
  await tab(phone, "Sheet");
  const listed = phone.getByRole("list", { name: "Spells" }).getByRole("listitem");
  await expect(listed).toHaveCount(8);
  await fill(phone, "Find among 200 spells", "jolt 199");
  await expect(listed).toHaveCount(1);
  await tab(phone, "Story");
  await storyteller.send({ type: "roa.fight-round" });
  await expect(phone.getByRole("button", { name: "Roll", exact: true })).toBeInViewport();

  await tour(await storyteller.open("phone"), "crowded-host", ["scene", "seats"]);
  await desk.setViewportSize({ width: 1024, height: 700 });
  await desk.goto(storyteller.link);
  await expect(desk.getByLabel("Your post")).toBeVisible();
  await tour(desk, "crowded-laptop", []);
});
