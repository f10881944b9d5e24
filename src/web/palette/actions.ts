import type { Finding } from "./finding.ts";

// A seat's actions are read off its buttons, with those on a phone's other tabs. So the palette offers just what the
// screens allow at this moment, in any game, and no game has a second list to keep in step.

export interface Action extends Omit<Finding, "run"> {
  /** The same for the same action, wherever its button is. */
  readonly key: string;
  readonly button: HTMLElement;
}

/** Cards and the roster repeat their buttons many times over. `data-unlisted` leaves out any others. */
const UNLISTED = '[role="log"], .member, form, [data-unlisted]';

/** `innerText` would run the words of a hidden button together. */
function wordsOn(node: Node): string {
  if (node instanceof Text) return node.data;
  if (node instanceof Element && node.matches(".avatar, [aria-hidden]")) return "";
  return ` ${[...node.childNodes].map(wordsOn).join("")} `;
}

function actionOf(button: HTMLElement, whose?: string): Action {
  const name = button.ariaLabel ?? wordsOn(button).replace(/\s+/g, " ").trim();
  const group = button.parentElement?.closest("[aria-label]:not(.pane, .story, .scroller)")?.ariaLabel;
  const where = [button.closest(".sheet") && whose, group].filter(Boolean).join(" · ") || "Action";
  return { key: `${name}/${group ?? ""}`, name, where, shortcut: button.ariaKeyShortcuts ?? undefined, button };
}

/** `whose` names the open sheet. What the story waits for comes first. */
export function actionsOnScreen(whose?: string): Action[] {
  const unlisted = document.querySelector(".columns") ? `${UNLISTED}, .understudy` : UNLISTED;
  const actions = [".story", ".page", ".sheet", ".roster", ".top"]
    .flatMap((part) => [...document.querySelectorAll<HTMLElement>(`${part} button:enabled`)])
    .filter((button) => !button.closest(unlisted))
    .map((button) => actionOf(button, whose));
  // Buttons that read alike cannot be told apart here, and a guess might press the wrong one.
  const counts = new Map<string, number>();
  for (const { key } of actions) counts.set(key, (counts.get(key) ?? 0) + 1);
  return actions.filter(({ key }) => counts.get(key) === 1);
}
