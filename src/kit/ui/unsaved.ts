import { onStored } from "./stored.ts";

// A field is marked `data-typed` while it holds typing that is neither sent nor kept in a draft. A part of the page that
// knows better answers for all its fields with `data-unsaved`.

const NOT_WORK = '[type="search"], [type="checkbox"], [type="radio"], [type="range"], [type="file"], [role="combobox"]';

/** Whether closing this would lose something. `butSending` leaves out a form that is on its way to the server. */
export function holdsUnsaved(box: Element, { butSending = false } = {}): boolean {
  const typed = [...box.querySelectorAll<HTMLInputElement>("[data-typed]")].filter(
    ({ value, form }) => value.trim() !== "" && !(butSending && form?.querySelector('[aria-busy="true"]')),
  );
  return typed.length > 0 || box.querySelector('[data-unsaved="true"]') !== null;
}

export function markSaved(form: Element): void {
  for (const field of form.querySelectorAll("[data-typed]")) field.removeAttribute("data-typed");
}

/** The last is on top. */
export const openDialogs = (): HTMLDialogElement[] => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];

export const anyUnsaved = (): boolean => openDialogs().some((dialog) => holdsUnsaved(dialog));

function markTyping(): void {
  let drafted = false;
  onStored(() => (drafted = true));
  // React handles the event between these two.
  addEventListener("input", () => (drafted = false), { capture: true });
  addEventListener("input", ({ target }) => {
    if (target instanceof Element && target.matches(`:is(input, textarea):not(${NOT_WORK}, [data-unsaved] *)`))
      target.toggleAttribute("data-typed", !drafted);
  });
}

/** Back would take the screen from under a dialog, so with typing at stake it only asks the dialog to close. */
function holdScreen(): void {
  const place = () => ({ address: location.href, state: history.state as unknown });
  let here = place();
  // The router tells of its own moves with these.
  for (const type of ["pushState", "replaceState"]) addEventListener(type, () => (here = place()));
  addEventListener("popstate", (event) => {
    if (anyUnsaved()) {
      event.stopImmediatePropagation();
      history.pushState(here.state, "", here.address);
      openDialogs().at(-1)?.dispatchEvent(new Event("cancel"));
    }
    here = place();
  });
  addEventListener("beforeunload", (event) => anyUnsaved() && event.preventDefault());
}

/** It has to hear of Back before the router does, so it is called before the first screen is drawn. */
export function guardUnsaved(): void {
  markTyping();
  holdScreen();
}
