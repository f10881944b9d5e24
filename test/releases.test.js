import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { Backups } from "../src/server/store/backups.ts";
import { restore } from "../src/server/store/restore.ts";
import { furnished } from "./support/furnished.js";
import { livedInRealm, playedAtRandom, playedFromModule } from "./support/played.js";
import { setUps } from "./support/random-campaign.js";
import { databases, Seat, serve, temporaryFolder } from "./support/server.js";

// What a release saved is never rewritten. `RECORD_FORMAT=3 npx vitest run test/releases` adds a new format's.
const RELEASES = "test/releases";

/** No deadline has passed. */
const now = () => new Date("2026-01-01T00:00:00Z");

/** The same for what format 2 added: booklets, a realm, and pictures beside maps. */
async function keptSince2(seat, story) {
  const { shelf, realm, pictures, map } = await seat.view();
  const placesOf = async ({ id }) => (await seat.call(`/booklets/${id}`)).adventure?.places;
  const posted = async ({ id }) => (await seat.bytes(`/journal/${id}/picture`)).toString("latin1", 8, 12);
  return {
    booklets: await Promise.all((shelf.booklets ?? []).map(placesOf)),
    visited: Object.keys(shelf.visits ?? {}),
    realm: {
      hexes: realm.land?.hexes,
      spots: realm.spots?.map(({ id, name, hex, known }) => ({ id, name, hex, known })),
      party: realm.party?.hex,
      people: realm.here?.people.map(({ name, skills }) => ({ name, skills })),
      jobs: realm.jobs?.map(({ id, state, pay }) => ({ id, state, pay })),
      rumours: realm.rumours?.map(({ text }) => text),
      troubles: realm.troubles?.map(({ name, stage }) => ({ name, stage })),
    },
    pictures,
    tokens: map.tokens,
    posted: await Promise.all(story.filter(({ picture }) => picture).map(posted)),
  };
}

/** What a group would miss. A later release may show more, and may work out a chance anew. */
async function kept(seat) {
  const { campaign, scenes, seats, characters, hoards, shops, map, adventure } = await seat.view();
  const byId = (things) => Object.fromEntries(things.map((each) => [each.id, each]));
  const [notes, library] = [byId(await seat.notes()), byId(await seat.ownEntries())];
  for (const scene of Object.values(scenes)) scene.text ??= (await seat.call(`/scenes/${scene.id}`)).text ?? "";
  const things = ({ purse, belongings = [] } = {}) => ({
    purse,
    things: belongings.map((each) => [each.name, each.quantity]),
  });
  const story = [];
  for (let before = ""; before !== null;) {
    const page = await seat.call(`/journal?limit=200${before && `&before=${before}`}`);
    story.unshift(...page.entries);
    ({ before } = page);
  }
  const cast = Object.values(characters).map(({ name, conditions, details }) => ({
    ...{ name, conditions, meters: details?.meters, notes: details?.notes },
    ...things(details),
  }));
  const found = { now: campaign.now, scenes, seats, cast, notes, library, story, place: adventure.play?.place };
  const rest = {
    stash: things(hoards.stash),
    shops: Object.keys(shops),
    fog: map.fog,
    proofs: (await seat.call("/dice")).proofs,
  };
  const tile = map.board?.picture && (await seat.bytes("/map/tiles/0/0")).toString("latin1", 8, 12);
  return JSON.parse(JSON.stringify({ ...found, ...rest, tile, ...(await keptSince2(seat, story)) }));
}

test.runIf(process.env.RECORD_FORMAT)(
  "records a format",
  async () => {
    const folder = join(RELEASES, `format-${process.env.RECORD_FORMAT}`);
    mkdirSync(folder);
    const server = await serve({ now, dice: undefined });
    const tables = [Object.values(await furnished(server))];
    for (const setUp of setUps) tables.push(await playedAtRandom(server, setUp));
    tables.push(
      await playedFromModule(server),
      await livedInRealm(server, "roa"),
      await livedInRealm(server, "points"),
    );
    const expected = [];
    for (const [index, seats] of tables.entries()) {
      writeFileSync(join(folder, `campaign-${index + 1}.zip`), await seats[0].bytes("/archive"));
      const read = async (seat) => ({
        id: await seat.id(),
        campaign: seat.campaign,
        token: seat.token,
        kept: await kept(seat),
      });
      expected.push(await Promise.all(seats.map(read)));
    }
    const backup = await new Backups(server.data).make(server.store().engine, "by-hand");
    writeFileSync(join(folder, "realms.db.gz"), gzipSync(readFileSync(backup)));
    writeFileSync(join(folder, "expected.json.gz"), gzipSync(JSON.stringify(expected)));
  },
  900_000,
);

describe.skipIf(process.env.RECORD_FORMAT).each(readdirSync(RELEASES))("%s", (format) => {
  const unpacked = (name) => gunzipSync(readFileSync(join(RELEASES, format, name)));
  const tables = () => JSON.parse(unpacked("expected.json.gz"));

  async function checkSeats(server) {
    for (const { campaign, token, kept: before } of tables().flat())
      expect(await kept(new Seat(server, campaign, token))).toMatchObject(before);
  }

  test("a data folder opens, twice, with its old links", async () => {
    const data = temporaryFolder();
    writeFileSync(join(data, "realms.db"), unpacked("realms.db.gz"));
    const server = await serve({ data, now });
    await checkSeats(server);
    await server.restart();
    await checkSeats(server);
  }, 120_000);

  for (const { name, skip, place } of databases) {
    test.skipIf(skip)(
      `a backup and the archives open on ${name}`,
      async () => {
        const [where, backup] = [{ data: temporaryFolder(), ...(await place()) }, join(temporaryFolder(), "backup.db")];
        writeFileSync(backup, unpacked("realms.db.gz"));
        await restore(where, backup);
        const server = await serve({ ...where, now });
        await checkSeats(server);
        for (const [index, [first, ...players]] of tables().entries()) {
          const { id, token } = await server.importArchive(
            readFileSync(join(RELEASES, format, `campaign-${index + 1}.zip`)),
          );
          const storyteller = new Seat(server, id, token);
          expect(await kept(storyteller)).toMatchObject(first.kept);
          for (const player of players) {
            const seat = new Seat(server, id, (await storyteller.call(`/seats/${player.id}/token`, {})).token);
            expect(await kept(seat)).toMatchObject(player.kept);
          }
          await storyteller.send({ type: "roll", notation: "1d6" });
        }
      },
      120_000,
    );
  }
});
