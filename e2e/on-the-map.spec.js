import { expect, inspect, test } from "./support/fixtures.js";
import { click, drag, map, received, token, touch } from "./support/map.js";
import { dialog, press, select, sheet, story, tab } from "./support/play.js";
import { priory } from "./support/priory.js";
import { seated } from "./support/seated.js";

const proposal = (page) => page.getByRole("group", { name: "Proposal" });

async function refectory(server, open, hero) {
  const { storyteller, join } = await seated(server, open, "The Silent Priory");
  const { send } = storyteller;
  const ada = await join("Ada", hero);
  for (const name of ["Maud Ferrer", "Osric Vane", "Wren Ashby"])
    if (name !== hero) await send({ type: "roa.pick-character", name });
  const view = () => storyteller.get("/view");
  const ids = async (name) =>
    Object.values((await view()).characters).flatMap((each) => (each.name.startsWith(name) ? [each.id] : []));
  await send({
    type: "describe-scene",
    scene: (await view()).campaign.now.scene,
    name: "The undercroft",
    lighting: "dark",
  });
  await send(priory);
  await send({ type: "set-map-options", shared: true });
  await send({ type: "place-tokens", characters: await ids("Maud"), at: { x: 9, y: 11 } });
  for (const room of [
    { x: 9, y: 13 },
    { x: 3, y: 17 },
    { x: 8, y: 18 },
    { x: 3, y: 13 },
  ])
    await send({ type: "lift-fog", room });
  for (const [creature, count, at] of [
    ["Ogre", 1, { x: 9, y: 7 }],
    ["Goblin", 4, { x: 8, y: 4 }],
    ["Rat swarm", 2, { x: 2, y: 4 }],
  ]) {
    await send({ type: "roa.bring-from-bestiary", creature, count });
    await send({ type: "place-tokens", characters: await ids(creature), at });
  }
  await send({ type: "roa.begin-fight" });
  const [desk, phone] = await Promise.all([storyteller.open("desk"), ada.open("phone")]);
  await tab(phone, "Map");
  return { desk, phone, send, ids };
}

test("a player taps a foe, gives the order and rolls, all on the map", async ({ server, open }) => {
  const { desk, phone } = await refectory(server, open, "Maud Ferrer");
  await token(phone, "Ogre").tap();
  await expect(proposal(phone).getByRole("button", { name: /^Attack.*\d+%$/ })).toBeVisible();
  await expect(phone.locator("[data-path]")).toHaveCount(1);
  await inspect(phone, "tap-a-foe");
  await press(proposal(phone), /^Attack/);
  await expect(phone.getByRole("region", { name: "The fight" })).toContainText("Ogre");
  await expect(desk.locator("[data-arrow]").first()).toBeAttached();
  await inspect(desk, "dungeon");
  for (const secret of ["Rat swarm", '"pit"', '"chest"', "Refectory"]) expect(received(phone)).not.toContain(secret);

  await press(desk, "Fight the round");
  await press(phone, /^Roll/);
  await expect(phone.locator("[data-blow]").first()).toBeVisible();
  await expect(map(phone)).toBeVisible();
  await inspect(phone, "blows");
  await inspect(desk, "after-the-round");
});

test("a spell is aimed by touch or by keys, and warns of a friend", async ({ server, open }) => {
  const { phone, send, ids } = await refectory(server, open, "Osric Vane");
  const [character] = await ids("Osric");
  await send({ type: "roa.teach-spell", character, spell: "Fire Storm" });
  await send({ type: "roa.set-skill", character, skill: "Sorcery", rating: 120 });
  await tab(phone, "Act");
  await sheet(phone)
    .getByRole("button", { name: /^Fire Storm/ })
    .click();
  await press(dialog(phone), "Aim it on the map");
  await touch(phone, 9.5, 9.5);
  const aiming = phone.getByRole("region", { name: "Aiming" });
  await expect(aiming).toContainText("Maud Ferrer would be caught, with 13 health left.");
  await inspect(phone, "aim-on-the-map");
  for (let step = 0; step < 3; step++) await phone.getByRole("application").press("ArrowUp");
  await expect(aiming).toContainText("Ogre");
  await expect(aiming).not.toContainText("Maud");
});

test("the map is the centre, with dividers that drag and a sheet that opens over it", async ({ server, open }) => {
  const { desk } = await refectory(server, open, "Maud Ferrer");
  const before = await map(desk).boundingBox();
  expect(before.width * before.height).toBeGreaterThan(0.45 * 1440 * 860);
  await expect(story(desk)).toBeVisible();
  await expect(sheet(desk)).toBeHidden();

  await desk.getByRole("separator", { name: "Width of the story" }).hover();
  await desk.mouse.down();
  await desk.mouse.move(before.x + before.width - 100, 400);
  await desk.mouse.up();
  await desk.getByRole("separator", { name: "Width of the roster" }).press("ArrowRight");
  await desk.reload();
  await expect.poll(async () => Math.round(before.width - (await map(desk).boundingBox())?.width)).toBe(124);

  await select(desk, "Ogre");
  await expect(sheet(desk)).toContainText("Ogre");
  await expect(desk.getByRole("button", { name: "Fight the round" })).toBeInViewport();
  const [ogre, over] = [await token(desk, "Ogre").boundingBox(), await sheet(desk).boundingBox()];
  expect(ogre.x + ogre.width).toBeLessThan(over.x);
  await inspect(desk, "sheet-over-the-map");
  await press(desk, "Close the sheet");
  await expect(sheet(desk)).toBeHidden();

  await token(desk, "Wren Ashby").press("Enter");
  await token(desk, "Ogre").press("Enter");
  await expect(proposal(desk).getByRole("button", { name: /^Shoot/ })).toBeFocused();
  await desk.keyboard.press("Enter");
  await expect(desk.getByRole("region", { name: "Scene" })).toContainText("shoots at Ogre");
});

test("the Storyteller draws round rooms, caves and water, and stamps and numbers them", async ({ server, open }) => {
  const { storyteller } = await seated(server, open);
  await storyteller.send({ type: "set-map", width: 20, height: 20 });
  const desk = await storyteller.open("desk");
  const layout = async () => (await storyteller.get("/view")).map.layout;
  await press(map(desk), "Draw");
  await drag(desk, [2.5, 5.5], [6.5, 8.5]);
  await press(map(desk), "Round");
  await drag(desk, [7.5, 4.5], [11.5, 8.5]);
  await press(map(desk), "Cave");
  await drag(desk, [10, 7], [16, 5], [18, 10], [13, 13], [10, 10]);
  await expect
    .poll(async () => (await layout()).rooms)
    .toMatchObject([{ width: 5 }, { round: true }, { outline: { length: 5 } }]);
  await press(map(desk), "Draw water");
  await drag(desk, [13, 8], [16, 8], [15, 11]);
  await press(map(desk), "Stamp stairs or furniture");
  await map(desk).getByRole("button", { name: "Turn" }).click();
  await click(desk, 2.5, 6.5);
  await press(map(desk), "Fountain");
  await click(desk, 8.5, 5.5);
  await expect
    .poll(async () => (await layout()).stamps)
    .toMatchObject([{ kind: "stairs", width: 2, height: 1, turn: 1 }, { kind: "fountain" }]);
  await inspect(desk, "drawing");
  await press(map(desk), "Number the rooms");
  for (const [number, x] of [4.5, 10.5].entries()) {
    await click(desk, x, 7.5);
    await expect(map(desk).getByRole("button", { name: `Room: ${number + 1}` })).toBeVisible();
  }
  await press(map(desk), "Erase");
  await click(desk, 8.5, 5.5);
  await expect(desk.locator('[data-stamp="fountain"]')).toHaveCount(0);
});
