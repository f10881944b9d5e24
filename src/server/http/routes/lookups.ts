import { z } from "zod";
import { fileOf } from "../../../campaign/characters/file.ts";
import { offstage, portraitFor } from "../../../campaign/characters/sections.ts";
import { libraryOf } from "../../../campaign/library/entries.ts";
import { ownEntries } from "../../../campaign/library/view.ts";
import { sceneOf, sheetKnownTo, viewerAt } from "../../../campaign/seats/seating.ts";
import { draftRecap } from "../../../campaign/story/recap.ts";
import { partyIn } from "../../../kit/cast.ts";
import type { Lists } from "../../../kit/content.ts";
import * as field from "../../../kit/fields.ts";
import { lookUp } from "../../../kit/keyed.ts";
import { refuse } from "../../../kit/refusal.ts";
import type { Steps } from "../../../kit/steps.ts";
import { inSlices } from "../../live/slices.ts";
import { answers, type Api, bySeat, described, entries, inCampaign, type Services } from "./services.ts";

/** An entry at a time, since a library may take many megabytes. */
function* jsonOf(library: Lists): Steps<string> {
  const lists = [];
  for (const [kind, all] of Object.entries(library)) {
    const written = [];
    for (const entry of all) yield written.push(JSON.stringify(entry)) / all.length;
    lists.push(`${JSON.stringify(kind)}:[${written.join()}]`);
  }
  return `{${lists.join()}}`;
}

/** What a seat fetches apart from its view. None of it changes anything. */
export function lookupRoutes(api: Api, { access }: Services): void {
  const common = { tags: ["Table"], security: bySeat, params: inCampaign };

  api.get(
    "/campaigns/:id/library",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "The game's packs and the campaign's own entries, as far as this seat may read them",
        response: answers(described("Lists by kind, in the format of the game's packs.")),
      },
    },
    async (request, reply) => {
      const { live, seatId } = await access.seated(request);
      const library = await live.read(seatId, ({ table }, { role }) =>
        libraryOf(live.rules, table, role === "storyteller"),
      );
      return reply.type("application/json; charset=utf-8").send(await inSlices(jsonOf(library)));
    },
  );

  api.get(
    "/campaigns/:id/library/own",
    {
      schema: {
        ...common,
        summary: "Which of those entries are the campaign's own",
        response: answers(described("`{own}`, each `{id, kind, name, shared}`")),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      return { own: await live.read(seatId, ({ table }, { role }) => ownEntries(role === "storyteller", table)) };
    },
  );

  api.get(
    "/campaigns/:id/offstage",
    {
      schema: {
        ...common,
        summary: "The characters who are not in the view (Storyteller)",
        response: answers(described("`{offstage}`, each `{id, name, scene, status}`")),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      return { offstage: await live.read(seat.id, (state, now) => offstage(live.rules, state, sceneOf(state, now))) };
    },
  );

  api.get(
    "/campaigns/:id/scenes/:scene",
    {
      schema: {
        ...common,
        summary: "The words of any scene (Storyteller)",
        params: inCampaign.extend({ scene: field.id }),
        response: answers(z.object({ text: z.string() })),
      },
    },
    async (request) => {
      const { live } = await access.storyteller(request);
      const scene = await live.peek(({ play }) => lookUp(play.scenes, request.params.scene));
      return { text: (scene ?? refuse("not-found", "There is no such scene.")).text };
    },
  );

  api.get(
    "/campaigns/:id/characters/:character/portrait",
    {
      schema: {
        ...common,
        summary: "The portrait of a character in the view, as a data URL",
        params: inCampaign.extend({ character: field.id }),
        response: answers(z.object({ portrait: z.string() })),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      const portrait = await live.read(seatId, (state, seat) => portraitFor(state, seat, request.params.character));
      return { portrait: portrait ?? refuse("not-found", "There is no such portrait.") };
    },
  );

  api.get(
    "/campaigns/:id/characters/:character/file",
    {
      schema: {
        ...common,
        summary: "A character as a file, for `import-character` in any campaign of the same game",
        params: inCampaign.extend({ character: field.id }),
        response: answers(described("A character file.")),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      return live.read(seatId, (state, seat) =>
        fileOf(live.rules, state, viewerAt(state, seat), sheetKnownTo(state, seat, request.params.character)),
      );
    },
  );

  api.post(
    "/campaigns/:id/preview",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "What a `pass-time` or `travel` command would write, without rolling (Storyteller)",
        body: z.looseObject({ type: field.id }),
        response: answers(z.object({ entries })),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      return { entries: await live.preview(seat.id, request.body) };
    },
  );

  api.get(
    "/campaigns/:id/rewind/:entry",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "What a rewind to before an entry would strike (Storyteller)",
        params: inCampaign.extend({ entry: field.id }),
        response: answers(z.object({ entries, count: z.int(), unusedRolls: z.int() })),
      },
    },
    async (request) => (await access.storyteller(request)).live.previewRewind(request.params.entry),
  );

  api.get(
    "/campaigns/:id/recap",
    {
      config: { pace: "costly" },
      schema: {
        ...common,
        summary: "A draft of this evening's recap, from what everyone saw (Storyteller)",
        response: answers(z.object({ text: z.string() })),
      },
    },
    async (request) => {
      const { live, seat } = await access.storyteller(request);
      const { since, party } = await live.read(seat.id, ({ table, play }) => ({
        since: table.evening.since,
        party: partyIn(play.characters).map(({ name }) => name),
      }));
      return { text: await draftRecap(live.publicJournal.pages(since), party) };
    },
  );
}
