import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, inspect, test } from "./support/fixtures.js";
import {
  chooseSetting,
  confirm,
  dialog,
  entry,
  fill,
  goTo,
  joinAs,
  post,
  press,
  startCampaign,
  story,
  tab,
} from "./support/play.js";

const whoseTurn = (page) => page.getByRole("status", { name: "Whose turn" });

/** Closes the table, once it has been read to its end, and gives the way back. */
async function leave(page, last) {
  const id = await entry(page, last).getAttribute("data-entry");
  await expect.poll(() => page.received.some((text) => text.startsWith(`{"entry":"${id}"`))).toBe(true);
  const url = page.url();
  await page.goto("about:blank");
  return () => page.goto(url);
}

async function postMany(storyteller, server, count) {
  const [{ campaign, token }] = await storyteller.evaluate(() => JSON.parse(localStorage.getItem("realms/seats")));
  for (let verse = 1; verse <= count; verse++) {
    await fetch(`http://localhost:${server.port}/api/v1/campaigns/${campaign}/commands`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify({ id: randomUUID(), type: "post", text: `Verse ${verse}.` }),
    });
  }
}

test("a scene by post: what is new, whose turn it is, edits, threads and the story as a file", async ({
  server,
  open,
}) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  await chooseSetting(storyteller, "Pace", "By post");
  await chooseSetting(storyteller, "Deadline", "2 days");
  const ada = await joinAs(open, invitation, "Ada", "Maud Ferrer");
  const comeBack = await leave(ada, "joins the party");

  await post(storyteller, "The mill wheel turns, though the stream is dry.");
  await expect(whoseTurn(storyteller)).toContainText(/Yet to act: Ada\. Deadline:/);
  await inspect(storyteller, "desk-by-post");
  await comeBack();
  await expect(story(ada).getByText("New since your last visit: 1")).toBeVisible();
  await expect(whoseTurn(ada)).toContainText("Your turn: A post in The beginning");
  await inspect(ada, "phone-by-post");

  await post(ada, "OOC is it night?");
  await post(ada, "I pear inside, and count [[1d6]] rats.");
  await expect(whoseTurn(storyteller)).toContainText("Your turn: The next post");
  await press(ada, /^Edit or delete: I pear/);
  await fill(dialog(ada), "Your post", "I peer inside, and count [[2d6]] rats.");
  await press(dialog(ada), "Save");
  await expect(dialog(ada).getByRole("alert")).toContainText("Rolls cannot be changed");
  await inspect(ada, "phone-edit-post");
  await fill(dialog(ada), "Your post", "I peer inside, and count [[1d6]] rats.");
  await confirm(ada, "Save");
  await expect(entry(storyteller, "I peer inside")).toContainText("(edited)");
  await press(storyteller, /^Delete: OOC/);
  await confirm(storyteller, "Delete it for good");
  await expect(entry(ada, "This post was deleted.")).toContainText("out of character");

  await press(storyteller, "Scenes");
  await fill(storyteller, "Where to?", "The loft");
  await storyteller.getByLabel("Keep the scene that they leave open").check();
  await confirm(storyteller, "Move the party");
  await tab(ada, "More");
  await ada.getByRole("link", { name: "Threads" }).click();
  await inspect(ada, "phone-threads");
  const [download] = await Promise.all([ada.waitForEvent("download"), press(ada, "As Markdown")]);
  expect(download.suggestedFilename()).toBe("The-Drowned-Mill.md");
  expect(readFileSync(await download.path(), "utf8")).toContain("> I peer inside, and count **1** rats.");
  await ada.getByRole("link", { name: /The beginning/ }).click();
  await post(ada, "I wedge the door behind us.");
  await expect(ada.getByRole("region", { name: "Comments" })).toContainText("I wedge the door");
  await inspect(ada, "phone-thread");

  await goTo(storyteller, "Settings");
  await fill(storyteller, "Webhook address", `http://localhost:${server.port}/hook`);
  await press(storyteller, "Save and test");
  await expect(storyteller.getByRole("region", { name: "Webhook" })).toContainText("is a private address");
  await inspect(storyteller, "desk-webhook");
});

test("a long story opens at its end, leads back to where its reader left off, and the page holds only part of it", async ({
  server,
  open,
}) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const ada = await joinAs(open, invitation, "Ada", "Maud Ferrer", "desk");
  const comeBack = await leave(ada, "joins the party");
  await goTo(storyteller, "Search");
  await postMany(storyteller, server, 400);

  await comeBack();
  await expect(entry(ada, "Verse 400.")).toBeInViewport();
  await press(ada, "Read what you missed");
  await expect(ada.getByText("New since your last visit: 400")).toBeInViewport();
  await expect(async () => {
    await ada.getByRole("group", { name: "The story so far" }).evaluate((box) => box.scrollBy(0, box.scrollHeight));
    await expect(entry(ada, "Verse 400.")).toBeInViewport({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await expect(story(ada).getByRole("article")).toHaveCount(300);

  await fill(storyteller, "Words to find", "verse 123");
  await storyteller.getByLabel("Kind").selectOption("Narration");
  await expect(storyteller.getByRole("status")).toHaveText("1 entry");
  await inspect(storyteller, "desk-search");
  await press(storyteller, /In the story/);
  await expect(entry(storyteller, "Verse 123.")).toBeInViewport();
  await press(storyteller, "Latest");
  await expect(entry(storyteller, "Verse 400.")).toBeInViewport();
});
