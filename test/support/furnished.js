import sharp from "sharp";
import { bandit, knight } from "../../games/roa/testing.js";
import { Seat } from "./server.js";

export const picture = (width = 600) =>
  sharp({ create: { width, height: 140, channels: 3, background: "#a53" } })
    .png()
    .toBuffer();

/** A campaign with something in every table of the store. */
export async function furnished(server) {
  const storyteller = await server.found("roa", "anaams");
  const [ada, bo] = [await storyteller.join("Ada"), await storyteller.join("Bo")];
  await ada.send(knight());
  await storyteller.send({ type: "choose-setting", key: "deadline", value: "168" });
  await storyteller.send({ type: "save-entry", kind: "gear", entry: { name: "Eel spear" }, shared: false });
  await storyteller.upload("/map", await picture());
  await storyteller.send({ type: "lift-fog", everywhere: true });
  await storyteller.send(bandit({ count: 2, hidden: 1 }));
  const [post] = await ada.send({ type: "post", text: "Über the wall, [[2d6]] paces." });
  await ada.send({ type: "edit-post", entry: post.id, text: "Über the crème wall, [[2d6]] paces." });
  await bo.send({ type: "post", text: "A whisper", audience: "storyteller" });
  const [roll] = await bo.send({ type: "roll", notation: "1d20" });
  await storyteller.send({ type: "rewind", entry: roll.id });
  await storyteller.send({ type: "roa.begin-fight" });
  await ada.call("/bookmark", { entry: post.id });
  return { storyteller, ada, bo };
}

/** All that each seat of a campaign can read, by its name. The seats get new tokens. */
export async function readings(storyteller) {
  const { server, campaign } = storyteller;
  const all = {};
  for (const { id, name, role } of Object.values((await storyteller.view()).seats)) {
    const { token } = role === "storyteller" ? storyteller : await storyteller.call(`/seats/${id}/token`, {});
    const seat = new Seat(server, campaign, token);
    const paths = ["/view", "/journal", "/journal?search=wall", "/bookmark", "/dice"];
    all[name] = Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await seat.call(path)])));
    all[name].tile = (await seat.bytes("/map/tiles/0/0")).toString("base64");
  }
  return all;
}
