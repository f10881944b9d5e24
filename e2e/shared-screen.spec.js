import { expect, inspect, test } from "./support/fixtures.js";
import { goTo, press } from "./support/play.js";
import { seated } from "./support/seated.js";

test.use({ realDice: true });

test("a television shows the map, the round and a handout, until its link is withdrawn", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const { send } = storyteller;
  await (await join("Ada")).send({ type: "roa.pick-character", name: "Maud Ferrer" });
  await (await join("Ben")).send({ type: "roa.pick-character", name: "Tam Quill" });
  await send({ type: "choose-setting", key: "roa.rounds", value: "at-once" });
  await send({ type: "post", text: "The door comes off its hinges." });

  const desk = await storyteller.open("desk");
  await goTo(desk, "Shared screen");
  await press(desk, "Make a link");
  const link = new URL(await desk.getByRole("textbox", { name: "Shared screen’s link" }).inputValue());
  await inspect(desk, "desk-screen-link");
  const television = await open("desk", server.origin + link.pathname + link.hash);
  await expect(television.getByText("off its hinges")).toBeVisible();

  const rooms = [{ x: 1, y: 1, width: 9, height: 9, round: true }];
  await send({ type: "set-map", width: 12, height: 12, rooms, lamps: [{ at: { x: 5, y: 5 }, radius: 2 }] });
  await send({ type: "place-tokens", at: { x: 5, y: 7 } });
  const foe = {
    type: "roa.bring-creatures",
    skill: 30,
    armor: 0,
    health: 30,
    attacks: [{ name: "Spear", damage: "1D2" }],
  };
  await send({ ...foe, name: "Goblin", count: 3 });
  await send({ ...foe, name: "Lurker", hidden: 1 });
  await send({ type: "roa.begin-fight" });
  await send({ type: "roa.fight-round" });
  await expect(television.getByRole("group", { name: "Round 1" })).toBeVisible();
  await expect(television.getByRole("img", { name: "Map" }).locator("[data-token]")).toHaveCount(5);
  await expect(television.locator(":is(button, a, input, select):not([inert] *)")).toHaveCount(0);
  await inspect(television, "desk-screen-fight");

  await send({ type: "write-note", title: "The letter", text: "Come alone." });
  const [note] = (await storyteller.get("/notes")).notes;
  await send({ type: "show-handout", note: note.id });
  await expect(television.getByRole("region", { name: "Handout" })).toContainText("Come alone.");
  await inspect(television, "desk-screen-handout");
  expect(television.received.join()).not.toContain("Lurker");

  await press(desk, "Close it for everyone");
  await expect(television.getByRole("img", { name: "Map" })).toBeVisible();
  await press(desk, "Withdraw every link");
  await expect(television.getByRole("heading")).toHaveText("This link shows no table");
});
