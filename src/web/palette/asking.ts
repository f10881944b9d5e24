export const PALETTE = "Find or do anything";

/** The palette lives in the header. This is how a button anywhere else reaches it. */
const requests = new EventTarget();

export const askForPalette = () => void requests.dispatchEvent(new Event("open"));

export function onPaletteAsked(listener: () => void): () => void {
  requests.addEventListener("open", listener);
  return () => requests.removeEventListener("open", listener);
}
