import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "yaml";
import type { Event } from "../../campaign/engine/events.ts";
import { type Keyed, lookUp } from "../../kit/keyed.ts";
import type { Module } from "../../kit/module.ts";
import { stemsOf, type Subject } from "../../kit/pictures/names.ts";
import { refuse } from "../../kit/refusal.ts";
import { remembered } from "../../kit/remembered.ts";
import { Chooser, fallbacks, type Names } from "./by-name.ts";

const MOST_FOUND = 60;

/** The set draws on 512 by 512. With this margin, its corners stay inside a disc. */
const FRAME = "-100 -100 712 712";

const CREAM = "#fffaf2";

function namesOf({ home }: Module): Names {
  const file = new URL("content/pictures/names.yaml", home);
  return existsSync(file) ? (parse(readFileSync(file, "utf8")) as Names) : {};
}

/** The game-icons set, and which of it a name gets. */
class Emblems {
  readonly chooser: Chooser;
  private readonly set: Keyed<{ readonly body: string }>;
  private index: readonly { readonly icon: string; readonly stems: string }[] | undefined;

  constructor(modules: readonly Module[]) {
    const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
    this.set = (JSON.parse(readFileSync(file, "utf8")) as { icons: Keyed<{ body: string }> }).icons;
    this.chooser = new Chooser(modules.map(namesOf), (icon) => Object.hasOwn(this.set, icon));
  }

  iconFor(subject: Subject): string {
    return this.chooser.iconFor(subject) ?? fallbacks[subject.kind];
  }

  /** In cream, on nothing, for a disc of any colour. */
  svg(icon: string): string {
    const { body } = lookUp(this.set, icon) ?? refuse("not-found", `The set has no picture called “${icon}”.`);
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${FRAME}" color="${CREAM}">${body}</svg>`;
  }

  /** Those that the words stand for come first, then those with all of the words, and then those with any. */
  search(typed: string): string[] {
    const words = stemsOf(typed)
      .filter((word) => word !== "the" && word !== "of")
      .slice(0, 8);
    this.index ??= Object.keys(this.set).map((icon) => ({ icon, stems: ` ${stemsOf(icon).join(" ")}` }));
    const named = this.index
      .map(({ icon, stems }) => ({ icon, matches: words.filter((word) => stems.includes(` ${word}`)).length }))
      .filter((each) => each.matches > 0)
      .sort((a, b) => b.matches - a.matches || a.icon.length - b.icon.length);
    const meant = [typed, ...words].flatMap((each) => this.chooser.meaning(each));
    return [...new Set([...meant, ...named.map(({ icon }) => icon)])].slice(0, MOST_FOUND);
  }
}

/** The set takes 6 MB, so it is read only when a picture is first wanted. */
export const emblemsOf = remembered((modules: readonly Module[]) => new Emblems(modules));

/** Refuses a command that chose an icon which is not in the set. Deciding cannot tell, since it reads no file. */
export function checkIcons(modules: readonly Module[], events: readonly Event[]): void {
  for (const event of events)
    if (event.type === "picture-chosen" && event.chosen && "icon" in event.chosen)
      emblemsOf(modules).svg(event.chosen.icon);
}
