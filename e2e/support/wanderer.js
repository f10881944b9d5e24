import { expect } from "./fixtures.js";

/** In the page: what can be tapped next, or nothing while the computer is at work. */
function onOffer() {
  if (document.querySelector('[aria-label="The end"]')) return { ended: true };
  const story = document.querySelector('[aria-label="Story"]');
  const find = (selector) => [...story.querySelectorAll(selector)];
  if (find(':is([aria-label="Your options"], [aria-label="Fight or run"]) [aria-pressed="true"]').length > 0)
    return undefined;
  const selector = [
    '[data-part="prompt"][data-mine="true"] .big:not([aria-haspopup])',
    '[aria-label="Fight or run"] .primary',
    '[aria-label="Your options"] .line:enabled',
  ].find((each) => find(each).length > 0);
  const place = document.querySelector("header small").textContent.split("·")[1];
  const buttons = find(selector ?? "nothing").map((button) => ({
    key: `${place} ${(button.querySelector('[class*="_deed_"]') ?? button).textContent}`,
    leaves: button.closest('[aria-label="Where to go"]') !== null,
  }));
  return selector && { selector, buttons };
}

/** Plays to an ending by always taking what has been taken least, and doing things before moving on. */
export async function wander(page, onTurn) {
  const taken = new Map();
  const staleness = ({ key, leaves }) => (taken.get(key) ?? 0) + (leaves ? 0.5 : 0);
  for (let turn = 0; ; turn++) {
    expect(turn, "turns without an ending").toBeLessThan(1500);
    const offer = await page.waitForFunction(onOffer, undefined, { timeout: 20_000 });
    const { ended, selector, buttons } = await offer.jsonValue();
    if (ended) return turn;
    await onTurn?.(selector);
    const [choice] = buttons.toSorted((a, b) => staleness(a) - staleness(b));
    // The story may have moved on since it was looked at, so the tap looks again, in the same breath.
    const answered = page.waitForResponse(/\/commands$/);
    answered.catch(() => undefined);
    const tapped = await page.evaluate(
      ([selector, index, key]) => {
        const button = document.querySelector('[aria-label="Story"]').querySelectorAll(selector)[index];
        const same =
          button !== undefined && key.endsWith((button.querySelector('[class*="_deed_"]') ?? button).textContent);
        if (same) button.click();
        return same;
      },
      [selector, buttons.indexOf(choice), choice.key],
    );
    if (!tapped) continue;
    taken.set(choice.key, (taken.get(choice.key) ?? 0) + 1);
    await answered;
  }
}
