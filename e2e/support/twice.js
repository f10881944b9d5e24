import { expect } from "@playwright/test";

/** Runs in each page before its own scripts, and notes every request that changes something. */
export function noteCommands() {
  const commands = (window.commands = { sent: new Set(), underWay: new Set() });
  addEventListener("pointerdown", ({ target }) => (commands.repeats = !!target.closest("[data-repeats]")), true);
  const fetch = window.fetch;
  window.fetch = (url, options) => {
    const answer = fetch(url, options);
    if (/\/(bookmark|forecast|invitation|preview|poll)$/.test(url)) return answer;
    // A command that is sent again for want of an answer has the same id, and is the same command.
    if (options?.method === "POST")
      commands.sent.add(options.body.includes('"id"') ? options.body : `${url} ${commands.sent.size}`);
    // A press may look something up before it sends its command, so every request is waited for.
    const done = answer.then((response) => response.clone().text()).catch(() => undefined);
    commands.underWay.add(done);
    void done.then(() => commands.underWay.delete(done));
    return answer;
  };
}

const settled = (page) =>
  page.evaluate(async () => {
    const { sent, underWay, repeats } = window.commands;
    do {
      await Promise.all(underWay);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    } while (underWay.size > 0);
    return { sent: [...sent], repeats };
  });

/** The commands that a page has sent, once all are answered and it has drawn what came of them. */
export const commandsOf = async (page) => (await settled(page)).sent;

/**
 * A double click whose second half comes at the worst moment: when the first has been answered, and another button may
 * have taken its place. It must send nothing. A stepper counts every press, so it gets one. So does a button that has
 * passed this on the same page.
 */
export async function pressTwice(button) {
  const page = button.page();
  const moveOn = () => page.mouse.move(0, 0);
  await moveOn();
  await button.click();
  const { sent: once, repeats } = await settled(page);
  page.doubled ??= new Set();
  if (!repeats && !page.doubled.has(`${button}`)) {
    page.doubled.add(`${button}`);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect((await commandsOf(page)).slice(once.length), `what a second click on ${button} sent`).toEqual([]);
  }
  await moveOn();
}
