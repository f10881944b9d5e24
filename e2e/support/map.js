import { styled } from "./fixtures.js";

export const map = (page) => page.getByRole("region", { name: "Map" });
export const token = (page, name) => map(page).getByRole("button", { name: new RegExp(`^${name},`) });
export const received = (page) => page.received.join("\n");

/** Where on the screen a point of the map is. */
export const pixelAt = (page, x, y) =>
  page
    .locator(`${styled("mapDrawing")} > g`)
    .first()
    .evaluate(
      (group, point) => {
        const { x, y } = DOMPoint.fromPoint(point).matrixTransform(group.getScreenCTM());
        return [x, y];
      },
      { x, y },
    );
export const click = async (page, x, y) => page.mouse.click(...(await pixelAt(page, x, y)));

export async function touch(page, x, y) {
  // A test is quicker than a hand, and two taps close together would be taken for a double tap.
  await page.mouse.move(0, 0);
  await page.touchscreen.tap(...(await pixelAt(page, x, y)));
}

export async function drag(page, from, ...onwards) {
  await page.mouse.move(...(await pixelAt(page, ...from)));
  await page.mouse.down();
  for (const to of onwards) await page.mouse.move(...(await pixelAt(page, ...to)), { steps: 2 });
  await page.mouse.up();
}
