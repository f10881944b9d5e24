import { z } from "zod";
import { checkRole } from "../../../campaign/engine/perform.ts";
import { uploadCalled } from "../../../campaign/pictures/view.ts";
import { MOST_POSTED_BYTES } from "../../../kit/entries.ts";
import * as field from "../../../kit/fields.ts";
import { refuse } from "../../../kit/refusal.ts";
import { emblemsOf } from "../../../node/emblems/emblems.ts";
import type { ToCampaign } from "../access.ts";
import { Turns } from "../guard/turns.ts";
import { withReceived } from "../received.ts";
import { answers, type Api, bySeat, described, inCampaign, type Services } from "./services.ts";

const BYTES = "application/octet-stream";

function checkLength(bytes: number): void {
  if (bytes > MOST_POSTED_BYTES) refuse("too-large", "A picture in a post takes at most 25 MB.");
}

/** The pictures of creatures and things, and those in posts. */
export function pictureRoutes(api: Api, { access, catalog, uploads, pictures, data }: Services): void {
  const common = { tags: ["Pictures"], security: bySeat, params: inCampaign };
  const reading = new Turns();

  async function checkPlayer(request: ToCampaign): Promise<void> {
    const { live, seatId } = await access.seated(request);
    checkRole((await live.seat(seatId)).role, "player");
  }

  api.get(
    "/campaigns/:id/icons",
    {
      schema: {
        ...common,
        summary: "The icons of the set that some words find, the best first",
        querystring: z.object({ search: field.text(200).default("") }),
        response: answers(z.object({ icons: z.array(z.string()) })),
      },
    },
    ({ query }) => ({ icons: emblemsOf(catalog.modules).search(query.search) }),
  );

  api.get(
    "/campaigns/:id/kind-pictures/:upload",
    {
      schema: {
        ...common,
        summary: "A picture that was uploaded for a kind, by its `upload` in the view, as a data URL",
        params: inCampaign.extend({ upload: field.id }),
        response: answers(z.object({ portrait: z.string() })),
      },
    },
    async (request) => {
      const { live, seatId } = await access.seated(request);
      const portrait = await live.read(seatId, ({ table }) => uploadCalled(table, request.params.upload));
      return { portrait: portrait ?? refuse("not-found", "There is no such picture.") };
    },
  );

  api.post(
    "/campaigns/:id/post-pictures",
    {
      bodyLimit: MOST_POSTED_BYTES,
      config: { pace: "bulk" },
      onRequest: (request) => checkPlayer(request as ToCampaign),
      schema: {
        ...common,
        summary: "Takes a picture for a `post` with that `picture`",
        consumes: [BYTES],
        response: answers(z.object({ picture: z.string() })),
      },
    },
    (request) =>
      withReceived(request, { data, type: BYTES, checkLength }, async (file) => {
        const { id } = request.params;
        await checkPlayer(request);
        const { picture } = await reading.take(id, () => uploads.read({ file, as: "handout" }));
        return { picture: await pictures.add(id, picture?.tiles ?? []) };
      }),
  );

  api.get(
    "/campaigns/:id/journal/:entry/picture",
    {
      schema: {
        ...common,
        summary: "The picture in a post",
        params: inCampaign.extend({ entry: field.id }),
        response: answers(described("A WebP picture.")),
      },
    },
    async (request, reply) => {
      const { live, seatId } = await access.seated(request);
      const journal = await live.read(seatId, (_, seat) => live.journalOf(seat));
      const { entry } = await journal.called(request.params.entry);
      const picture = entry.kind === "post" && !entry.deleted ? entry.picture : undefined;
      return reply.type("image/webp").send((await pictures.tile(request.params.id, picture, 0, 0)).data);
    },
  );
}
