import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execFileSync } from "node:child_process";
import { badLine } from "./support/bad-line.js";
import { test as base, expect, inspect } from "./support/fixtures.js";
import { entry, post, press, story } from "./support/play.js";
import { seated } from "./support/seated.js";

/** Every page goes through the proxy, and the test's own calls go round it. */
const test = base.extend({
  async line({ server }, use) {
    const line = await badLine(server.port);
    server.origin = `http://table.test:${line.port}`;
    await use(line);
    line.close();
  },
});

const slowly = expect.configure({ timeout: 60_000 });

for (const sockets of ["refuse", "swallow"]) {
  test(`a table plays on plain requests where a proxy would ${sockets} its WebSocket`, async ({
    server,
    open,
    line,
  }) => {
    line.sockets = sockets;
    const { storyteller, join } = await seated(server, open);
    const page = await (await join("Ada", "Maud Ferrer")).open("phone");
    await storyteller.send({ type: "post", text: "The door creaks." });
    await expect(entry(page, "The door creaks.")).toBeVisible();
    line.drop();
    await post(page, "I knock.");
    await slowly(entry(page, "I knock.")).toBeVisible();
    await expect(story(page).getByText("I knock.")).toHaveCount(1);
  });
}

test("a table connects and stays connected at a round trip of 4 seconds and 400 kbit/s", async ({
  server,
  open,
  line,
}) => {
  test.slow();
  const { storyteller, join } = await seated(server, open);
  const page = await (await join("Ada", "Maud Ferrer")).open("phone");
  Object.assign(line, { delay: 2000, bytesPerSecond: 50_000 }).drop();
  const offline = page.getByText("Not connected.");
  await expect(offline).toBeVisible();
  await slowly(offline).toBeHidden();
  let sockets = 0;
  page.on("websocket", () => sockets++);
  for (const text of ["One.", "Two.", "Three.", "Four.", "Five.", "Six.", "Seven.", "Eight."]) {
    await storyteller.send({ type: "post", text });
    await slowly(entry(page, text)).toBeVisible();
  }
  expect(sockets).toBe(0);
});

test("a phone that is frozen in mid-fight, and loses its line unawares, wakes to the roll that waits", async ({
  server,
  open,
  line,
}) => {
  const { storyteller, join } = await seated(server, open);
  const page = await (await join("Ada", "Maud Ferrer")).open("phone");
  await storyteller.send({ type: "roa.bring-from-bestiary", creature: "Bandit" });
  await storyteller.send({ type: "roa.begin-fight" });
  await expect(page.getByRole("region", { name: "The fight" })).toBeVisible();
  const phone = await page.context().newCDPSession(page);
  await phone.send("Page.setWebLifecycleState", { state: "frozen" });
  line.dead = true;
  await storyteller.send({ type: "post", text: "He swings." });
  await storyteller.send({ type: "roa.fight-round" });
  await new Promise((resolve) => setTimeout(resolve, 1000));
  line.dead = false;
  await phone.send("Page.setWebLifecycleState", { state: "active" });
  await slowly(entry(page, "He swings.")).toBeVisible();
  await press(page, "Roll");
  await slowly(page.getByRole("region", { name: "The fight" })).toContainText("Round 2");
});

test("the host is told of a damaged database, and restores the last sound backup", async ({ server, open }) => {
  const { storyteller } = await seated(server, open);
  await storyteller.send({ type: "post", text: "Kept." });
  execFileSync(process.execPath, ["dist/cli/main.js", "backup", "--data", server.data]);
  const table = await storyteller.open("desk");
  await server.kill();
  writeFileSync(join(server.data, "realms.db"), "");
  await server.start();
  const host = await open("phone", `${server.origin}/host#${server.hostKey}`);
  await expect(host.getByText("The database is damaged")).toBeVisible();
  await inspect(host, "phone-damaged-database");
  await press(host, "Restore the last sound backup");
  await host.getByRole("button", { name: "Restore it" }).click();
  await slowly(host.getByText("The Drowned Mill").last()).toBeVisible();
  await post(table, "Back again.");
  await slowly(entry(table, "Back again.")).toBeVisible();
});
