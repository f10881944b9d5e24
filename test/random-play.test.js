import { expect, test } from "vitest";
import { DungeonCrawl } from "./support/dungeon-crawl.js";
import { RandomCampaign, setUps } from "./support/random-campaign.js";
import { RandomRealm } from "./support/random-realm.js";

const COMMANDS = Number(process.env.RANDOM_COMMANDS ?? 600);
const SEED = process.env.PROPERTY_SEED ?? "realms";
const IN_ONE_CAMPAIGN = 300;

test.each(setUps)(
  "random commands from every kind of seat leave $game sound",
  (setUp) => {
    const [accepted, faults] = [[], new Map()];
    for (let number = 0; accepted.length < COMMANDS; number++) {
      const seed = `${SEED}/${number}`;
      const campaign = new RandomCampaign({ ...setUp, keyed: number % 2 === 1 }, seed);
      try {
        for (let sent = 0; campaign.accepted.length < IN_ONE_CAMPAIGN && sent < 20 * IN_ONE_CAMPAIGN; sent++)
          campaign.step();
        campaign.finish();
      } catch (error) {
        const [, where] = error.stack.match(/^ +at .*/gm) ?? [];
        faults.set(
          where + /"type":"(.*?)"/.exec(error.message)?.[1],
          `${seed}: ${error.message.slice(0, 900)} ${error.stack.match(/^ +at .*/m)}`,
        );
      }
      accepted.push(...campaign.accepted);
    }
    expect([...faults.values()]).toStrictEqual([]);
    expect(new Set(accepted).size).toBeGreaterThan(40);
  },
  COMMANDS * 200,
);

test(
  "random fights on stocked maps keep to the ground, and keep its secrets",
  () => {
    const [accepted, faults] = [[], []];
    for (let number = 0; accepted.length < COMMANDS; number++) {
      const seed = `${SEED}/crawl/${number}`;
      const crawl = new DungeonCrawl(seed);
      try {
        for (let sent = 0; sent < 150; sent++) crawl.step();
        crawl.finish();
      } catch (error) {
        faults.push(`${seed}: ${error.stack.slice(0, 1200)}`);
      }
      accepted.push(...crawl.accepted);
    }
    expect(faults).toStrictEqual([]);
    expect(accepted.filter((type) => type === "roa.fight-round").length).toBeGreaterThan(COMMANDS / 20);
  },
  COMMANDS * 200,
);

test.each(["roa", "points"])(
  "random commands leave a realm of %s sound",
  (game) => {
    const [accepted, faults] = [[], []];
    for (let number = 0; accepted.length < COMMANDS / 2; number++) {
      const seed = `${SEED}/realm/${number}`;
      const realm = new RandomRealm(game, seed);
      try {
        for (let sent = 0; sent < 200; sent++) realm.step();
        realm.finish();
      } catch (error) {
        faults.push(`${seed}: ${error.stack.slice(0, 1200)}`);
      }
      accepted.push(...realm.accepted);
    }
    expect(faults).toStrictEqual([]);
    expect(accepted.filter((type) => type === "take-step").length).toBeGreaterThan(COMMANDS / 50);
  },
  COMMANDS * 200,
);
