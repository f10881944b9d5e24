import sharp from "sharp";
import { expect, inspect, test } from "./support/fixtures.js";
import { fill, press } from "./support/play.js";
import { seated } from "./support/seated.js";

test("the home-screen icon opens the seat that was last sat at", async ({ server, open }) => {
  const file = (path) => fetch(`http://localhost:${server.port}${path}`);
  const manifest = await (await file("/manifest.json")).json();
  const pictures = manifest.icons.filter(({ type }) => type === "image/png");
  expect(pictures.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of [...pictures, { src: "/apple-touch-icon.png", sizes: "180x180" }]) {
    const { width, height } = await sharp(await (await file(src)).arrayBuffer()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }

  const first = await (await seated(server, open, "First")).join("Ada");
  const second = await (await seated(server, open, "Second")).join("Ada");
  const start = server.origin + manifest.start_url;
  const page = await open("phone", start);
  await fill(page, "Your link", "hello");
  await press(page, "Open it");
  await expect(page.getByText("That is not a link")).toBeVisible();
  await inspect(page, "phone-resume");
  await fill(page, "Your link", first.link);
  await press(page, "Open it");
  await expect(page).toHaveTitle("First · Realms");
  const table = page.url();

  await page.goto(second.link);
  await expect(page).toHaveTitle("Second · Realms");
  await page.goto(table);
  await expect(page).toHaveTitle("First · Realms");
  await page.goto(start);
  await expect(page).toHaveURL(table);
});
