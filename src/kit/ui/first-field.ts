const focusIn = (dialog: HTMLElement) => {
  const field = dialog.querySelector<HTMLElement>("[data-first]");
  field?.focus();
  return field !== null;
};

/** Starts a dialog in its `data-first` field, even one that has yet to load. Gives the function that stops waiting. */
export function focusFirstField(dialog: HTMLElement): (() => void) | undefined {
  // On a touch screen, a keyboard that rose late would move whatever was about to be tapped.
  if (focusIn(dialog) || !matchMedia("(pointer: fine)").matches) return undefined;
  const start = document.activeElement;
  const observer = new MutationObserver(() => {
    if (document.activeElement !== start || focusIn(dialog)) observer.disconnect();
  });
  observer.observe(dialog, { childList: true, subtree: true });
  return () => observer.disconnect();
}
