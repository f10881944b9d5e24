import { randomUUID } from "node:crypto";
import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, fill, goTo, press, tab } from "./support/play.js";
import { callerOf, seated } from "./support/seated.js";
import { commandsOf } from "./support/twice.js";

const SEED = "aldmarch";

test.use({ diceSeed: SEED });

const book = (page) => page.getByRole("article", { name: "An open realm" });
const panel = (page) => page.getByRole("region", { name: "Where you are" });
const county = (page) => page.getByRole("region", { name: "The county" });
const button = (scope, name) => scope.getByRole("button", { name, disabled: false }).first();

/** A test is quicker than a hand, and two presses in one place would be taken for a double one. */
const afresh = (how) => async (target, options) => {
  await target.page().mouse.move(0, 0);
  await target[how](options);
};
const [tap, click] = [afresh("tap"), afresh("click")];

/** The front page, whose next realm has the test's seed. Gives the page, and that realm's Storyteller through the API. */
async function frontPage(server, open, device) {
  const page = await open(device, `${server.origin}/host#${server.hostKey}`);
  const call = callerOf(server);
  let made;
  await page.route("**/api/v1/realms", async (route) => {
    made = await call("/realms", server.hostKey, { ...route.request().postDataJSON(), seed: SEED });
    await route.fulfill({ json: made });
  });
  const storyteller = {
    view: () => call(`/campaigns/${made.id}/view`, made.token),
    send: (command) => call(`/campaigns/${made.id}/commands`, made.token, { id: randomUUID(), ...command }),
    join: async (name) =>
      `${server.origin}/seat#${made.id}.${(await call("/join", undefined, { invite: made.invite, name })).token}`,
  };
  return { page, storyteller };
}

/** Plays as a coward would, whatever the dice bring, until something is in sight. */
async function copeUntil(page, goal, ...wanted) {
  const ways = [
    /^Roll(?! dice)/,
    /^Go a long way round/,
    /^Run for it/,
    /^Fight on/,
    /^Lead the usual party/,
    /^Begin$/,
    ...wanted,
  ];
  const wayside = panel(page).getByRole("region", { name: "Your options" }).getByRole("button", { disabled: false });
  const doer = dialog(page).getByRole("listitem").getByRole("button").first();
  await expect(async () => {
    await commandsOf(page);
    if (await doer.isVisible()) await click(doer, { timeout: 5_000 });
    else if (await goal.isVisible()) return;
    for (const way of [...ways.map((name) => button(page, name)), wayside.filter({ hasNotText: /^Go into/ }).last()]) {
      if (!(await way.isVisible())) continue;
      if ((await way.getAttribute("aria-pressed")) !== "true") await click(way, { timeout: 5_000 });
      await commandsOf(page);
      break;
    }
    expect([await goal.isVisible(), await doer.isVisible()]).toEqual([true, false]);
  }).toPass({ intervals: [100], timeout: 60_000 });
}

async function pick(page, name) {
  const places = panel(page).getByRole("list", { name: "Known places" });
  if (!(await places.isVisible())) await click(panel(page).getByText("Known places"));
  await click(places.getByRole("button").filter({ has: page.getByText(name, { exact: true }) }));
}

async function tapName(page, name) {
  const { x, y, width } = await county(page).getByText(name, { exact: true }).first().boundingBox();
  await page.mouse.click(x + width / 2, y - 8);
}

const nearestSite = ({ spots, party }) => {
  const apart = ({ hex }) => {
    const [q, r] = hex.split(",").map((each, at) => each - party.hex.split(",")[at]);
    return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  };
  return spots.filter(({ secrets }) => secrets.isSite).sort((a, b) => apart(a) - apart(b))[0];
};

test("on a phone: a first job in five taps, a journey, a site and a winter's training", async ({ server, open }) => {
  test.slow();
  const { page, storyteller } = await frontPage(server, open, "phone");
  await page.evaluate(() => addEventListener("pointerup", () => (window.taps = (window.taps ?? 0) + 1), true));
  await tap(button(book(page), "Set out"));
  await tap(button(page, /^Lead the usual party/));
  await tap(button(page, /^Begin$/));
  await expect(county(page)).toBeVisible();
  await inspect(page, "phone-realm");
  await tap(button(panel(page), /^Take the job/));
  await expect(panel(page).getByText("In hand")).toBeVisible();
  expect(await page.evaluate(() => window.taps)).toBeLessThanOrEqual(5);
  await expect(page.getByRole("navigation", { name: "Tabs" }).getByRole("link")).toHaveText([
    "Story",
    "Realm",
    "Act",
    "Sheet",
    "More",
  ]);

  await tab(page, "Story");
  const few = page.getByRole("region", { name: "Your options" }).getByRole("listitem");
  await expect(few.first()).toBeVisible();
  expect(await few.count()).toBeLessThan(9);
  await inspect(page, "phone-realm-story");
  await page.getByRole("link", { name: /The map, the people/ }).click();

  const { realm } = await storyteller.view();
  const [home, site] = [realm.here.name, nearestSite(realm)];
  await storyteller.send({ type: "change-hex", hex: site.hex, show: true });
  await pick(page, site.name);
  await expect(county(page).getByRole("group", { name: site.name })).toContainText(
    /day.*% chance of meeting something/,
  );
  await inspect(page, "phone-realm-route");
  await tap(button(county(page), "Set out"));
  await copeUntil(page, button(panel(page), /^Go into/));
  await inspect(page, "phone-realm-site");

  await tap(button(panel(page), /^Go into/));
  await expect(page.getByRole("navigation", { name: "Tabs" }).getByRole("link", { name: "Map" })).toBeVisible();
  await expect(county(page)).toHaveCount(0);
  const onward = button(page, /^Go (north|south|east|west)/);
  await copeUntil(page, button(page, /^Leave$/).or(county(page)));
  if (await onward.isVisible()) await tap(onward);
  await commandsOf(page);
  await copeUntil(page, county(page), /^Leave$/);

  const stay = button(panel(page), "Stay a while");
  await copeUntil(page, button(panel(page), /^Set out for/));
  if (!(await stay.isVisible())) {
    await pick(page, home);
    await tap(button(county(page), "Set out"));
    await copeUntil(page, stay);
  }
  const date = async () => (await storyteller.view()).campaign.now.time;
  const untilSpring = button(dialog(page), "Stay until spring");
  for (;;) {
    await tap(stay);
    await expect(button(dialog(page), "Stay a week")).toBeVisible();
    if (await untilSpring.isVisible()) break;
    const before = await date();
    await tap(button(dialog(page), "Stay a season"));
    await expect.poll(date).toBeGreaterThan(before);
  }
  await confirm(page, "Close");

  const lessons = async () =>
    (await storyteller.view()).adventure.play.options.filter(({ id }) => id.includes("/study/"));
  await expect.poll(lessons).not.toEqual([]);
  const lesson = (await lessons()).find(({ doers }) => doers.length > 1);
  const pupil = lesson.doers.at(-1);
  await tap(button(panel(page).getByRole("region", { name: "People" }), lesson.group));
  await inspect(page, "phone-realm-person");
  await tap(button(panel(page), new RegExp(`^${lesson.label}`)));
  await tap(button(dialog(page), pupil.name));
  await tap(stay);
  await expect(dialog(page).getByRole("listitem", { name: pupil.name })).toContainText(lesson.means);
  await inspect(page, "phone-realm-stay");
  await tap(untilSpring);
  const rating = async () =>
    (await storyteller.view()).characters[pupil.id].details.sheet.skills.find(({ name }) => name === lesson.means)
      ?.rating ?? 0;
  await expect.poll(rating).toBeGreaterThan(parseInt(pupil.text));
  await expect(panel(page).getByRole("log")).toContainText(lesson.means);

  await tab(page, "Your campaigns");
  const last = page.getByRole("region", { name: "Your last campaign" });
  await expect(last.locator("img").first()).toHaveAttribute("src", /an-open-realm/);
  await last.getByRole("link", { name: "Continue" }).click();
  await expect(county(page)).toBeVisible();
});

test("a Storyteller sees all, changes it and shows it, and the players vote on where to go", async ({
  server,
  open,
}) => {
  test.slow();
  const { page, storyteller } = await frontPage(server, open, "desk");
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(book(page)).toBeVisible();
  await inspect(page, "desk-front-realm");
  await press(book(page), "Other ways");
  await page.getByLabel("Who is the Storyteller").selectOption("I am");
  await press(page, "Make the realm");
  await expect(county(page)).toBeVisible();

  const ada = await open("desk", await storyteller.join("Ada"));
  await ada.setViewportSize({ width: 1440, height: 900 });
  await press(panel(page), "Hand to the computer");
  await click(button(ada, /^Lead the usual party/));
  await click(button(ada, /^Begin$/));
  await expect(button(panel(ada), "Stay a while")).toBeVisible();
  await press(panel(page), "Take over");

  const hidden = (await storyteller.view()).realm.spots.find(
    ({ known, secrets }) => known === "unknown" && secrets.isSite,
  );
  await expect(county(page).getByText(hidden.name, { exact: true })).toHaveAttribute("data-known", "unknown");
  expect(ada.received.join()).not.toContain(hidden.name);
  await tapName(page, hidden.name);
  const behind = page.getByRole("region", { name: "Behind the screen" });
  await expect(behind).toContainText(hidden.secrets.notes[0]);
  await inspect(page, "desk-realm-storyteller");
  await press(behind, "Edit");
  await fill(dialog(page), "Name", "The Glum Hole");
  await confirm(page, "Save");
  await press(behind, "Show the players");

  await pick(ada, "The Glum Hole");
  await inspect(ada, "desk-realm");
  await press(county(ada), "Set out");
  await expect(panel(ada)).toContainText("Waiting for the Storyteller.");
  await expect(button(panel(page), /^Set out for the Glum Hole/)).toContainText("Chosen by Ada");
  await press(panel(ada), "Take it back");

  await ada.getByRole("application").focus();
  await ada.keyboard.press("ArrowUp");
  await ada.keyboard.press("Enter");
  await expect(button(county(ada), "Set out")).toBeFocused();

  await press(behind, "Put the party here");
  await expect(panel(ada).getByRole("heading", { name: "The Glum Hole" })).toBeVisible();
  await storyteller.send({ type: "pass-time", seconds: 280 * 86_400 });
  await inspect(ada, "desk-realm-winter");
  await pick(page, "The Glum Hole");
  await press(behind, "Read it");
  await expect(page.getByRole("heading", { name: "The Glum Hole" }).first()).toBeVisible();
  await expect(page).toHaveURL(/booklet/);

  await goTo(page, "Library");
  await expect(page.getByRole("region", { name: "Errands" })).toHaveCount(0);
  await press(page.getByRole("group", { name: "Show only" }), "Realm");
  const sites = page.getByRole("region", { name: "Sites" });
  await click(button(sites, "Barrow"));
  await inspect(page, "desk-library-realm");
  await press(sites, "Edit");
  await fill(dialog(page), "Most", 9);
  await confirm(page, "Save");
  await expect(button(sites, "Barrow")).toContainText("Hidden");
  const download = page.waitForEvent("download");
  await press(page, "Save as a pack");
  await press(page, "Load a pack");
  await dialog(page)
    .locator("input[type=file]")
    .setInputFiles(await (await download).path());
  await expect(dialog(page).getByRole("region", { name: "Replaces this campaign’s own" })).toContainText("Barrow");
});

test("any campaign gets a site for tonight, and carries on into a realm after an ending", async ({ server, open }) => {
  const { storyteller } = await seated(server, open, "Thursdays", { game: "points" });
  const page = await storyteller.open("desk");
  await goTo(page, "Realm");
  await inspect(page, "desk-no-realm");
  await press(page, "Generate a site for tonight");
  await dialog(page).getByLabel("Kind of place").selectOption("Barrow");
  await confirm(page, "Generate it");
  await press(page, "Begin the adventure");
  await click(button(page, /^Lead the usual party/));
  await click(button(page, /^Begin$/));
  await commandsOf(page);
  await storyteller.send({ type: "turn-to", ending: "Daylight" });
  await press(page, "Carry on");
  await expect(county(page)).toBeVisible();
});
