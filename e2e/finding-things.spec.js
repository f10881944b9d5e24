import { expect, inspect, test } from "./support/fixtures.js";
import { goTo, press, tab } from "./support/play.js";
import { seated } from "./support/seated.js";

const places = (page) => page.getByRole("navigation", { name: "Screens" });
const tabs = (page) => page.getByRole("navigation", { name: "Tabs" }).getByRole("link");
const header = (page) => page.getByRole("banner");

test("the header names five places, and More holds the rest", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const ada = await join("Ada", "Maud Ferrer");
  const page = await storyteller.open("desk");
  await expect(places(page).getByRole("link")).toHaveText(["Table", "Party", "Notes", "Rules", "Library"]);

  const more = places(page).getByRole("button", { name: "More" });
  await more.focus();
  await page.keyboard.press("ArrowDown");
  await expect(more).toHaveAttribute("aria-expanded", "true");
  await expect(places(page).getByRole("link", { name: "Booklet" })).toBeFocused();
  await inspect(page, "desk-more", { advice: true });
  await page.keyboard.press("Escape");
  await expect(more).toBeFocused();
  await expect(more).toHaveAttribute("aria-expanded", "false");
  for (const key of ["Enter", "End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/settings$/);
  await expect(more).toHaveAttribute("aria-current", "true");
  await expect(places(page).getByRole("link")).toHaveCount(5);
  await more.click();
  await page.mouse.click(5, 500);
  await expect(more).toHaveAttribute("aria-expanded", "false");
  await goTo(page, "Table");

  const [maud] = Object.values((await ada.get("/view")).characters);
  await storyteller.send({ type: "add-belonging", holder: maud.id, name: "Torch" });
  const { belongings } = (await ada.get("/view")).characters[maud.id].details;
  await ada.send({
    type: "light-up",
    character: maud.id,
    belonging: belongings.find(({ name }) => name === "Torch").id,
  });
  await expect(header(page)).toContainText("Torch, 1 h left");
  await storyteller.send({ type: "pass-time", seconds: 40 * 60, spent: "adventuring" });
  await expect(header(page)).toContainText("Torch, 20 min left");
  await page.setViewportSize({ width: 1000, height: 700 });
  await inspect(page, "laptop-header");
  await ada.send({ type: "put-out-light", character: maud.id });
  await expect(header(page)).not.toContainText("Torch");
});

test("a phone has five tabs, and its header says how the hero stands", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const page = await (await join("Ben", "Osric Vane")).open("phone");
  await expect(tabs(page)).toHaveText(["Story", "Scene", "Act", "Sheet", "More"]);
  const [osric] = Object.values((await storyteller.get("/view")).characters);
  const { full } = osric.details.meters[0];
  await storyteller.send({ type: "roa.harm", character: osric.id, damage: "3", armor: false });
  await expect(header(page)).toContainText(`${full - 3}/${full}`);
  await expect(header(page).getByRole("button")).toHaveCount(0);

  await storyteller.send({ type: "roa.bring-from-bestiary", creature: "Goblin", count: 1 });
  await storyteller.send({ type: "roa.begin-fight" });
  await expect(header(page)).toContainText("Round 1 · The beginning");
  await inspect(page, "phone-header");

  await storyteller.send({ type: "set-map", width: 10, height: 10 });
  await storyteller.send({ type: "place-tokens", at: { x: 4, y: 4 } });
  await expect(tabs(page)).toHaveText([/^Story/, "Map", "Act", "Sheet", "More"]);
  await tab(page, "More");
  await inspect(page, "phone-more", { advice: true });
  await press(page, /^Calendar/);
  await page.keyboard.press("Escape");
  await tab(page, "Scene");
  await expect(page.getByRole("region", { name: "Scene" })).toContainText("Goblin");
});
