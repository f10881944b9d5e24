import { expect, inspect, test } from "./support/fixtures.js";
import { entry, fill, goTo, press } from "./support/play.js";
import { seated } from "./support/seated.js";

const last = (page) => page.getByRole("region", { name: "Your last campaign" });
const book = (page, name) => page.getByRole("article", { name });

test("the host plays an adventure from its cover, and continues it", async ({ server, open }) => {
  const page = await open("desk", `${server.origin}/host#${server.hostKey}`);
  await page.setViewportSize({ width: 1440, height: 900 });
  for (const name of ["The Drowned Mill", "Hot Water", "The Undefeated"]) {
    await expect(book(page, name).locator("img")).toHaveAttribute("src", new RegExp(name.replaceAll(" ", "-"), "i"));
    await expect
      .poll(() =>
        book(page, name)
          .locator("img")
          .evaluate((img) => img.naturalWidth),
      )
      .toBeGreaterThan(0);
  }
  await expect(last(page)).toHaveCount(0);
  await inspect(page, "desk-front-first", { advice: true });
  await fill(page, "Your name", "Ann");
  await press(book(page, "The Drowned Mill"), "Play now");
  await expect(page.getByRole("region", { name: "Your options" })).toContainText("Choose your heroes");

  await goTo(page, "Your campaigns");
  await expect(last(page)).toContainText(/played today.*The Drowned Mill.*You have iron/);
  await expect(last(page).locator("img")).toHaveAttribute("src", /the-drowned-mill/);
  await expect(page.locator(".primary")).toHaveText(["Continue"]);
  await expect(page.getByRole("button", { name: "Play now" }).last()).toBeInViewport();
  await inspect(page, "desk-front", { advice: true });
  await page.setViewportSize({ width: 360, height: 1500 });
  await inspect(page, "narrow-front");
  await press(page, "Your campaigns");
  await expect(page.getByRole("region", { name: "Your campaigns" })).toBeFocused();
  await last(page).getByRole("link", { name: "Continue" }).click();
  await expect(page.getByRole("region", { name: "Your options" })).toContainText("Choose your heroes");
});

test("a player who is not the host continues, sees who is there, and is told no secret", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open, "The Silent Priory");
  const [ada, ben] = [await join("Ada", "Maud Ferrer"), await join("Ben", "Osric Vane")];
  await storyteller.send({ type: "post", text: "The door gives, and the **ogre** puts down his spoon." });
  await storyteller.send({ type: "post", text: "/w Ben The abbot is a ghoul." });
  await storyteller.send({ type: "prepare-scene", name: "The ghoul’s crypt" });
  await storyteller.send({ type: "post", text: "The ghoul waits below." });
  const [page, behind] = [await ada.open("phone"), await storyteller.open("desk")];
  await ben.open("phone");

  for (const each of [behind, page]) {
    await each.goto(server.origin);
    await expect(last(each)).toContainText("The door gives, and the ogre puts down his spoon.");
    await expect(each.getByRole("main")).not.toContainText("ghoul");
  }
  await expect(last(page)).toContainText("Ben is here now");
  expect(page.received.join()).not.toContain("ghoul");
  await expect(page.getByRole("article")).toHaveCount(4);
  await expect(page.getByRole("button")).toHaveText(["Your campaigns"]);
  await inspect(page, "phone-front", { advice: true });
  await inspect(behind, "desk-front-guest");
  await last(page).getByRole("link", { name: "Continue" }).click();
  await expect(entry(page, "puts down his spoon")).toBeVisible();
});

test("an adventure that has no cover gets a plain one, and a fourth book fits the row", async ({ server, open }) => {
  const page = await open("desk", `${server.origin}/rules`);
  await page.route("**/api/v1/adventures", async (route) => {
    const { adventures } = await (await fetch(`http://localhost:${server.port}/api/v1/adventures`)).json();
    const fourth = { id: "long", name: "The Long Road to Nether Wallop", game: "roa", blurb: "It is uphill." };
    await route.fulfill({ json: { adventures: [...adventures, fourth] } });
  });
  await page.goto(`${server.origin}/host#${server.hostKey}`);
  await expect(book(page, "The Long Road").locator("img")).toHaveAttribute("src", /plain-cover/);
  const top = async (name) => (await book(page, name).boundingBox()).y;
  expect(await top("The Long Road")).toBe(await top("The Drowned Mill"));
  await inspect(page, "desk-front-four");
});
