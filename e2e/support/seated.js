import { randomUUID } from "node:crypto";
import { expect } from "./fixtures.js";

/** Calls the API, which must not refuse. */
export const callerOf = (server) => async (path, token, body) => {
  const response = await fetch(`http://localhost:${server.port}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  expect(answer.error).toBeUndefined();
  return answer;
};

/** A campaign that is set up through the API, for tests that begin in the middle of play. */
export async function seated(server, open, name = "The Drowned Mill", rules = { game: "roa" }) {
  const call = callerOf(server);
  const { id, token, invite } = await call("/campaigns", server.hostKey, { name, ...rules });
  const seatOf = (token) => {
    const link = `${server.origin}/seat#${id}.${token}`;
    return {
      link,
      get: (path) => call(`/campaigns/${id}${path}`, token),
      send: (command) => call(`/campaigns/${id}/commands`, token, { id: randomUUID(), ...command }),
      async open(device) {
        const page = await open(device, link);
        await expect(page.getByLabel("Your post")).toBeVisible();
        return page;
      },
    };
  };
  async function join(name, character) {
    const seat = seatOf((await call("/join", undefined, { invite, name })).token);
    if (character) await seat.send({ type: "roa.pick-character", name: character });
    return seat;
  }
  return { storyteller: seatOf(token), join };
}
