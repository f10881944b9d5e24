import { expect, test } from "vitest";
import { viewerAt } from "../src/campaign/seats/seating.ts";
import { DungeonCrawl } from "./support/dungeon-crawl.js";
import { RandomCampaign } from "./support/random-campaign.js";

// Random play is only worth its time if its checks can fail, so each is shown a fault of its kind.

/** A `decide` that changes what some commands come to. */
const tampering =
  (types, change) =>
  ({ decide }) => ({
    decide(rules, state, seat, request, circumstances) {
      const decided = decide(rules, state, seat, request, circumstances);
      return "code" in decided || !types.test(request.type) ? decided : { ...decided, ...change(decided, state) };
    },
  });

const withPlay = (state, play) => ({ state: { ...state, play: { ...state.play, ...play } } });
const each = (things, change) =>
  Object.fromEntries(Object.entries(things).map(([id, thing]) => [id, { ...thing, ...change(thing) }]));

const faults = {
  stale: ({ viewFor }) => {
    const first = new WeakMap();
    return {
      viewFor(rules, state, seat, memo) {
        const view = viewFor(rules, state, seat, memo);
        if (memo && !first.has(memo)) first.set(memo, view.hoards);
        return { ...view, hoards: first.get(memo) ?? view.hoards };
      },
    };
  },
  worth: tampering(/^roll$/, ({ state }) =>
    withPlay(state, { characters: each(state.play.characters, ({ purse }) => ({ purse: purse + 1 })) }),
  ),
  leak: ({ viewFor }) => ({
    viewFor: (rules, state, ...rest) => ({
      ...viewFor(rules, state, ...rest),
      hoards: { notes: Object.values(state.table.notebook).map(({ text }) => text) },
    }),
  }),
  untold: tampering(/harm$/, () => ({ journal: [] })),
  acted: ({ decide }) => ({
    decide(rules, ...rest) {
      const glance = (character) => ({ ...rules.game.glance(character), down: false });
      return decide({ ...rules, game: { ...rules.game, glance } }, ...rest);
    },
  }),
  lost: tampering(/^rewind$/, ({ state }) => ({
    ...withPlay(state, { scenes: each(state.play.scenes, () => ({ text: "" })) }),
  })),

  defaults: tampering(/^end-round$/, (_, before) => ({ state: before })),
  preview: ({ preview }) => ({
    preview: (rules, state, seat, request, circumstances) =>
      preview(rules, state, seat, { ...request, seconds: request.seconds + 1 }, circumstances),
  }),
};

/** Commands that meet each fault, by the role that sends them. */
const scripts = {
  stalled: (character) => [...scripts.defaults(), ["storyteller", { type: "freeform.harm", character, damage: "99" }]],
  stale: () => [["storyteller", { type: "gain-money", holder: "stash", sum: 1 }]],
  worth: () => [["player", { type: "roll", notation: "1d6" }]],
  leak: () => [["storyteller", { type: "write-note", kind: "note", title: "Plot", text: "", shared: false }]],
  untold: (character) => [["storyteller", { type: "freeform.harm", character, damage: "2" }]],
  acted: (character) => [
    ["storyteller", { type: "freeform.harm", character, damage: "99" }],
    ["storyteller", { type: "add-belonging", holder: character, name: "Rope" }],
    [
      "player",
      ({ play }) => ({
        type: "ready-belonging",
        character,
        belonging: play.characters[character].belongings[0].id,
        ready: true,
      }),
    ],
  ],
  lost: () => [
    ["storyteller", { type: "gain-money", holder: "stash", sum: 1 }],
    ["storyteller", ({ play }) => ({ type: "describe-scene", scene: play.scene, text: "Low beams." })],
    ["storyteller", (_, entries) => ({ type: "rewind", entry: entries.at(-1) })],
  ],
  defaults: () => [
    ["storyteller", { type: "choose-setting", key: "pace", value: "by-post" }],
    ["storyteller", { type: "post", text: "What now?" }],
  ],
  preview: () => [["storyteller", { type: "pass-time", seconds: 60, spent: "resting" }]],
};

function play(name, plant) {
  const campaign = new RandomCampaign({ game: "freeform", magic: "anaams", adventure: "anaams" }, name, plant);
  campaign.sampling = 1;
  const seated = (wanted) => Object.values(campaign.state.table.seats).find(({ role }) => role === wanted);
  const [id] = viewerAt(campaign.state, seated("player")).characters;
  for (const [role, request] of scripts[name](id))
    campaign.send(seated(role), typeof request === "function" ? request(campaign.state, campaign.entries) : request);
}

test.each(Object.keys(faults))("random play notices a fault of the kind “%s”, and only once it is planted", (name) => {
  expect(() => play(name)).not.toThrow();
  expect(() => play(name, faults[name])).toThrow(new RegExp(`^${name}:`));
});

const stalls = {
  "nobody is asked anything": ({ questionsOf }) => ({
    questionsOf: (...given) => questionsOf(...given).filter(({ forStoryteller }) => !forStoryteller),
  }),
  "waits on the fallen": ({ questionsOf }) => ({
    questionsOf(rules, state) {
      const glance = (character) => ({ ...rules.game.glance(character), down: false });
      return questionsOf({ ...rules, game: { ...rules.game, glance } }, state);
    },
  }),
  "sees nobody's turn": ({ waitingView }) => ({
    waitingView: (...given) => ({ ...waitingView(...given), storyteller: undefined }),
  }),
};

test.each(Object.keys(stalls))("random play notices a stall of the kind “%s”, and only once it is planted", (name) => {
  expect(() => play("stalled")).not.toThrow();
  expect(() => play("stalled", stalls[name])).toThrow(new RegExp(`^stalled: .*${name}`));
});

const onTheGround = {
  crowded: tampering(/^move-token$/, ({ state }) =>
    withPlay(state, {
      maps: each(state.play.maps, ({ tokens }) => ({ tokens: each(tokens, () => ({ x: 0, y: 0 })) })),
    }),
  ),
  // Everyone strikes from where they stood.
  reach: tampering(/fight-round$/, ({ events }) => ({
    events: events.filter(({ change }) => change?.kind !== "tokens"),
  })),
};

test.each(Object.keys(onTheGround))("random play on a map notices a fault of the kind “%s”", (name) => {
  function crawl() {
    for (let number = 0; number < 5; number++) {
      const campaign = new DungeonCrawl(`${name} ${number}`, onTheGround[name], { replays: false });
      for (let sent = 0; sent < 60; sent++) campaign.step();
    }
  }
  expect(crawl).toThrow(new RegExp(`: ${name}:|^${name}:`));
});
