import { withRealms } from "./server.js";

export const atTable = (use) => withRealms(async (server) => use(await server.seatTable()));
