/** Runs in the page. */
function keepOpen() {
  const shut = `:is([data-cards], [data-part="band"]) button[aria-expanded="false"]:not(article *)`;
  // One at a time, as a hand would: each press draws the page again.
  const open = () => document.querySelector(shut)?.click();
  new MutationObserver(open).observe(document, { childList: true, subtree: true });
  open();
}

/** From now on, opens every round to its cards and every band to its members, for tests that read those. */
export async function unfold(...pages) {
  for (const page of pages) {
    await page.addInitScript(keepOpen);
    await page.evaluate(keepOpen);
  }
}
