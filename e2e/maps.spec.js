import sharp from "sharp";
import { expect, inspect, test } from "./support/fixtures.js";
import { click, drag, map, pixelAt, received, token, touch } from "./support/map.js";
import { confirm, dialog, fill, goTo, joinAs, press, startCampaign, tab } from "./support/play.js";

// Three rooms in a row, each 8 squares a side and of one colour, with a door between each and the next.
const ROOMS = ["red", "green", "blue"];
const PIXELS = 50;

async function roomsFile() {
  const side = 8 * PIXELS;
  const raw = { width: 3 * side, height: side, channels: 3 };
  const pixels = Buffer.alloc(raw.width * raw.height * 3, 60);
  for (let pixel = 0; pixel < raw.width * raw.height; pixel++)
    pixels[3 * pixel + Math.floor((pixel % raw.width) / side)] = 200;
  const picture = await sharp(pixels, { raw }).png().toBuffer();
  const upright = (x, ...ends) => ends.map((y) => ({ x, y }));
  const file = {
    format: 0.3,
    resolution: { map_size: { x: 24, y: 8 }, pixels_per_grid: PIXELS },
    line_of_sight: [8, 16].flatMap((x) => [upright(x, 0, 3), upright(x, 4, 8)]),
    portals: [8, 16].map((x) => ({ bounds: upright(x, 3, 4), closed: true })),
    image: picture.toString("base64"),
  };
  return { picture, buffer: Buffer.from(JSON.stringify(file)) };
}

/** Gives a function that names the rooms whose colour is in any tile that a page was sent, even under clear pixels. */
async function watchTiles(page) {
  const tiles = [];
  // Chromium keeps no copy of a body that a page reads as a file.
  await page.route("**/map/tiles/**", async (route) => {
    const response = await route.fetch({ url: route.request().url().replace("table.test", "127.0.0.1") });
    tiles.push(await response.body());
    await route.fulfill({ response });
  });
  return async () => {
    const found = new Set();
    for (const tile of tiles) {
      const data = await sharp(tile).ensureAlpha().raw().toBuffer();
      for (let at = 0; at < data.length; at += 4) {
        for (let room = 0; room < 3; room++)
          if (data[at + room] - Math.max(data[at + ((room + 1) % 3)], data[at + ((room + 2) % 3)]) > 70)
            found.add(room);
      }
    }
    return ROOMS.filter((_, room) => found.has(room));
  };
}

/** Each of `moments` is where every finger is. */
async function swipe(page, ...moments) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of moments.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("two players explore an imported map, and are sent only what they have seen", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const [{ picture, buffer }, ada, ben] = await Promise.all([
    roomsFile(),
    joinAs(open, invitation, "Ada", "Maud Ferrer"),
    joinAs(open, invitation, "Ben", "Osric Vane", "desk"),
  ]);
  const [adasRooms, bensRooms] = [await watchTiles(ada), await watchTiles(ben)];
  const foe = /"x":14,"y":3\b/;

  await test.step("the Storyteller prepares it", async () => {
    await press(storyteller, "Add a map");
    await storyteller.getByLabel("Choose a file").setInputFiles({ name: "a.dd2vtt", mimeType: "text/plain", buffer });
    await expect(storyteller.getByRole("dialog")).toHaveCount(0);
    await press(storyteller, "Place the party");
    await expect(storyteller.getByLabel("Who to place")).toHaveValue("party");
    await press(map(storyteller), "Move");
    await click(storyteller, 16, 3.5);
    await confirm(storyteller, "Make it secret");

    await press(storyteller, "Add a pin");
    await click(storyteller, 12.5, 3.5);
    await fill(storyteller, "Title", "Mossy well");
    await storyteller.getByLabel("Show it to the players").check();
    await confirm(storyteller, "Save");

    await press(storyteller, "Bring in foes");
    await press(dialog(storyteller), "Stat block");
    await fill(storyteller, "AD&D text", "Goblin: AC 6; MV 6; HD 1; hp 4; THAC0 19; #AT 1; Dmg 1d6");
    await confirm(storyteller, "Bring them in");
    await press(storyteller, "Place tokens");
    await storyteller.getByLabel("Who to place").selectOption("foes");
    await click(storyteller, 14.5, 3.5);
    await expect(token(storyteller, "Goblin")).toHaveAccessibleName(/column 15, row 4/);
    await expect(map(storyteller).getByRole("button", { name: "Move", pressed: true })).toBeVisible();
    await press(storyteller, "Place tokens");
    await storyteller.getByLabel("Who to place").selectOption("party");
    await click(storyteller, 2.5, 6.5);
  });

  await test.step("the first room is all that either knows", async () => {
    await tab(ada, "Map");
    await expect.poll(adasRooms).toEqual(["red"]);
    await expect.poll(bensRooms).toEqual(["red"]);
    await drag(storyteller, [2.5, 6.5], [2.5, 5.5]);
    await expect(map(ben).getByRole("button", { name: /column 3, row 6$/ })).toBeVisible();
    await token(storyteller, "Osric Vane").click();
    await click(storyteller, 7.5, 0.5);
    await press(storyteller, /^Move here/);
    await expect(token(ben, "Osric Vane")).toHaveAccessibleName(/column 8, row 1/);
    await touch(ada, 8, 3.5);
    await press(ada, "Open it");
    await expect(ada.getByRole("alert")).toContainText("Move next to the door first.");
    await press(ada, "Dismiss");
    expect(received(ada)).not.toMatch(foe);
    expect(received(ada)).not.toContain("Mossy well");
  });

  await test.step("one opens the door by touch", async () => {
    await token(ada, "Maud Ferrer").tap();
    await touch(ada, 7.5, 3.5);
    await press(ada, /^Move here/);
    await expect(token(ada, "Maud Ferrer")).toHaveAccessibleName(/column 8, row 4/);
    await touch(ada, 8, 3.5);
    await press(ada, "Open it");
    await expect.poll(adasRooms).toEqual(["red", "green"]);
    expect(received(ada)).toMatch(foe);
    expect(received(ada)).toContain("Mossy well");
    await swipe(ada, [await pixelAt(ada, 7.5, 3.5)], [await pixelAt(ada, 9.5, 3.5)]);
    await expect(token(ada, "Maud Ferrer")).toHaveAccessibleName(/column 10, row 4/);
    const width = async () => (await token(ada, "Maud Ferrer").boundingBox()).width;
    const before = await width();
    const fingers = (gap) => [-gap, gap].map((x) => [180 + x, 400]);
    await swipe(ada, fingers(40), fingers(60));
    await expect.poll(width).toBeCloseTo(1.5 * before, 0);
    await inspect(ada, "phone-map");
  });

  await test.step("the other, around the corner, follows by keyboard", async () => {
    expect(received(ben)).not.toMatch(foe);
    expect(received(ben)).not.toContain("Mossy well");
    await storyteller.getByLabel("Whose eyes").selectOption({ label: "Ben’s eyes" });
    await expect(token(storyteller, "Osric Vane")).toBeVisible();
    await expect(token(storyteller, "Goblin")).toHaveCount(0);
    await token(ben, "Osric Vane").press("Enter");
    for (let step = 0; step < 3; step++) await ben.keyboard.press("ArrowDown");
    await expect(token(ben, "Goblin")).toBeVisible();
    await expect(token(storyteller, "Goblin")).toBeVisible();
    await ben.getByRole("button", { name: "Shut the east door" }).press("Enter");
    await expect(token(ben, "Goblin")).toHaveCount(0);
    await press(ben, "Ruler");
    await drag(ben, [1.5, 1.5], [4.5, 5.5]);
    await expect(map(ben).getByText("10 yards")).toBeVisible();
    await press(ben, "Ping");
    await click(ben, 4.5, 4.5);
    await expect(map(ada).getByText("points at column 5, row 5")).toBeAttached();
    await storyteller.getByLabel("Whose eyes").selectOption("");
    await inspect(storyteller, "desk-map");
  });

  await test.step("the last room and its secret door stay on the server", async () => {
    expect(received(storyteller)).toContain("[16,3,16,4]");
    for (const player of [ada, ben]) {
      expect(received(player)).toContain("[8,3,8,4]");
      expect(received(player)).not.toContain("[16,");
    }
    for (const rooms of [adasRooms, bensRooms]) expect(await rooms()).toEqual(["red", "green"]);
    await press(storyteller, "Fog");
    await storyteller.getByLabel("How much fog").selectOption("room");
    await click(storyteller, 20, 4);
    await expect.poll(bensRooms).toEqual(ROOMS);
  });

  await test.step("a handout reaches its readers", async () => {
    await goTo(storyteller, "Notes");
    await press(storyteller, "New note");
    await fill(storyteller, "Title", "The banner");
    await storyteller
      .getByLabel("Attach a picture")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: picture });
    await expect(storyteller.getByRole("button", { name: "Remove the picture" })).toBeVisible();
    await storyteller.getByLabel("Share with everyone").check();
    await confirm(storyteller, "Save");
    await goTo(ben, "Notes");
    await expect(ben.getByRole("img", { name: "The banner" })).toHaveJSProperty("naturalWidth", 24 * PIXELS);
  });
});
