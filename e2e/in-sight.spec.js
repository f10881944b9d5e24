import { MOST_HELD } from "../src/web/story/window.ts";
import { expect, inspect, test } from "./support/fixtures.js";
import { dialog, entry, fill, goTo, press, tab } from "./support/play.js";
import { callerOf, seated } from "./support/seated.js";

/** Whether a press on its middle would reach it. */
const isOnTop = (target) =>
  target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test("a refusal inside a dialog is drawn in front of it", async ({ server, open }) => {
  const ada = await (await seated(server, open)).join("Ada", "Osric Vane");
  const page = await ada.open("phone");
  await tab(page, "Sheet");
  await page.getByRole("list", { name: "Gear" }).getByRole("button").nth(1).click();
  await callerOf(server)(`/campaigns/${ada.link.match(/#(.*)\./)[1]}/status`, server.hostKey, { archived: true });
  await press(dialog(page), "Look for runes");
  const refusal = dialog(page).getByRole("alert");
  await expect(refusal).toContainText("archived");
  expect(await isOnTop(refusal)).toBe(true);
  await inspect(page, "phone-refusal-in-dialog");
});

test("a refusal leaves the map's door buttons clear, and goes at the next press", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const ada = await join("Ada", "Maud Ferrer");
  await storyteller.send({ type: "set-map", width: 10, height: 10 });
  await storyteller.send({ type: "draw-on-map", doors: [{ at: [5, 4, 5, 5], locked: true }] });
  await storyteller.send({ type: "place-tokens", at: { x: 4, y: 4 } });
  const page = await ada.open("phone");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await tab(page, "Map");
  const door = page.getByRole("button", { name: "Open the east door" });
  await door.click();
  await expect(page.getByRole("alert")).toContainText("locked");
  const [toast, map] = await Promise.all(
    [page.getByRole("alert"), page.getByRole("region", { name: "Map" })].map((each) => each.boundingBox()),
  );
  expect(toast.y + toast.height).toBeLessThanOrEqual(map.y);
  expect(await isOnTop(door)).toBe(true);
  await page.getByRole("button", { name: "Zoom in" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("searches keep their words on Back", async ({ server, open }) => {
  const { storyteller } = await seated(server, open);
  await storyteller.send({ type: "post", text: "The wheel turns." });
  const page = await storyteller.open("desk");
  await goTo(page, "Library");
  await fill(page, "Search the library", "troll");
  await goTo(page, "Search");
  await fill(page, "Words to find", "wheel");
  await press(page, /^In the story/);
  await expect(page.getByLabel("Your post")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Words to find")).toHaveValue("wheel");
  await expect(page.getByText("The wheel turns.")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Search the library")).toHaveValue("troll");
});

test("a vote of two minutes counts down", async ({ server, open }) => {
  const call = callerOf(server);
  const { adventures } = await call("/adventures");
  const { id, invite, playerToken } = await call(`/adventures/${adventures[0].id}/campaigns`, server.hostKey, {
    player: "Ann",
  });
  await call("/join", undefined, { invite, name: "Ben" });
  const page = await open("phone", `${server.origin}/seat#${id}.${playerToken}`);
  await press(page, /^Lead the usual party/);
  await press(page, "Begin");
  const turn = page.getByRole("status", { name: "Whose turn" });
  await expect(turn.getByRole("timer")).toHaveText(/[0-2]:\d\d/);
  await expect(turn).not.toContainText("Deadline");
  await inspect(page, "phone-vote-countdown");
});

test("a reader a little way up a long story keeps their place, and is still asked for a roll", async ({
  server,
  open,
}) => {
  const { storyteller, join } = await seated(server, open);
  const page = await (await join("Ada", "Maud Ferrer")).open("phone");
  const [character] = Object.keys((await storyteller.get("/view")).characters);
  for (let verse = 1; verse <= MOST_HELD; verse++) await storyteller.send({ type: "post", text: `Verse ${verse}.` });
  await expect(entry(page, `Verse ${MOST_HELD}.`)).toBeInViewport();
  const reading = entry(page, "Verse 250.");
  await reading.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await expect(page.getByRole("button", { name: "Latest" })).toBeVisible();
  const { y } = await reading.boundingBox();

  await storyteller.send({ type: "roa.ask-roll", rolls: [{ character, skill: "Noticing" }] });
  await storyteller.send({ type: "post", text: "The floor gives way." });
  await expect(entry(page, "The floor gives way.")).toBeAttached();
  await expect(page.getByRole("region", { name: /^Waiting/ })).toBeAttached();
  expect((await reading.boundingBox()).y).toBeCloseTo(y, -1);
});
