import { expect, test } from "vitest";
import { figuresOf } from "../src/forecast/figures.ts";
import { isSettled, refine, searchFair } from "../src/web/forecast/refine.ts";
import { bandit, knight } from "../games/roa/testing.js";
import { serve } from "./support/server.js";

async function ambush() {
  const server = await serve({ dice: undefined });
  const storyteller = await server.found();
  const ada = await storyteller.join("Ada");
  await storyteller.send(knight());
  await ada.send({ type: "roll", notation: "d20" });
  const start = (await storyteller.view()).campaign.now.scene;
  await storyteller.send({ type: "prepare-scene", name: "The ford" });
  await storyteller.send(bandit());
  const { scene, id: foe } = await storyteller.character("Bandit");
  return { server, storyteller, ada, start, scene, foe };
}

test("a forecast is the Storyteller's alone", async () => {
  const { server, ada, scene } = await ambush();
  const answers = [
    await ada.call("/forecast", { scene }),
    await ada.call("/forecast", { scene: "nowhere" }),
    await server.call(`/campaigns/${ada.campaign}/forecast`, undefined, {}),
  ];
  expect(answers.map(({ status }) => status)).toStrictEqual([403, 403, 401]);
  expect(answers[0]).toStrictEqual(answers[1]);
});

test("it sets the party against a prepared scene, and changes nothing", async () => {
  const { storyteller, ada, start, scene } = await ambush();
  await storyteller.send({ type: "look-at-scene", scene: start });
  const everything = () =>
    Promise.all([storyteller, ada].flatMap((seat) => [seat.view(), seat.journal(), seat.call("/dice")]));
  const before = await everything();
  const counts = await storyteller.call("/forecast", { scene });
  expect(before[0].scenes[scene].prepared).toBe(true);
  expect(Object.values(counts.characters)).toMatchObject([
    { name: "Knight", party: true },
    { name: "Bandit", party: false },
  ]);
  expect(counts.won).toBeGreaterThan(counts.lost);
  expect(await everything()).toStrictEqual(before);
  expect((await storyteller.call("/forecast", {})).error.message).toBe("A forecast needs a foe in this scene.");
});

test("the page adds answers up until the margin is small, and finds a fair fight", async () => {
  const { storyteller, foe } = await ambush();
  const answers = [];
  const ask = async (question) => answers[answers.push(await storyteller.call("/forecast", question)) - 1];
  let sum, search;
  for await (sum of refine(ask, {}));
  expect([sum.fights, isSettled(figuresOf(sum))]).toStrictEqual([
    answers.reduce((all, { fights }) => all + fights, 0),
    true,
  ]);
  for await (search of searchFair(ask, { foe }));
  expect([0, 1].map((more) => search.tried.get(search.fair + more).value >= 0.5)).toStrictEqual([true, false]);
}, 30_000);
