import { plural, singular } from "../../kit/nouns.ts";
import { firstAfter, meets, overlapping, type Span } from "../../kit/styled-text.ts";
import type { Count } from "./counts.ts";
import type { Printing } from "./creatures.ts";
import { type Mention, Roll } from "./mentions.ts";
import { keyWords, labelled } from "./naming.ts";
import { apartFrom, holds, inOrder, type Pages } from "./pages.ts";
import type { Correction, Doubt, FoundFoe } from "./reading.ts";

const SURENESS: readonly Mention["how"][] = ["pointed", "counted", "stressed", "one", "passing"];
/** How far from its statistics a creature may be counted. */
const REACH = 2000;
const surestFirst = (a: Mention, b: Mention) => SURENESS.indexOf(a.how) - SURENESS.indexOf(b.how);
const headOf = (name: string) => keyWords(name).at(-1);
const spanOf = ({ start, end }: Span): Span => ({ start, end });

function howMany(foe: FoundFoe, words: string): Doubt {
  const answer = (count: number | string) => ({
    label: String(count).toUpperCase(),
    correction: { ...spanOf(foe), is: "foe", count } as const,
  });
  const question = `The text says “${words}”. How many ${plural(foe.called).toLowerCase()}?`;
  return {
    ...spanOf(foe),
    question,
    counts: true,
    answers: [...new Set([foe.count, 2, 4, "1d6"])].slice(0, 3).map(answer),
  };
}

const isHere = (foe: FoundFoe): Doubt => ({
  ...spanOf(foe),
  question: `Is this a foe? ${foe.called} has no statistics here.`,
  answers: [
    { label: "A foe", correction: { ...spanOf(foe), is: "right" } },
    { label: "No foe", correction: { ...spanOf(foe), is: "no-foe" } },
  ],
});

const whose = ({ naming }: Printing): Doubt => ({
  ...spanOf(naming),
  question: `Are these the statistics of “${naming.name}”?`,
  answers: [
    { label: "Yes", correction: { ...spanOf(naming), is: "right" } },
    ...(naming.rivals ?? []).map((rival) => ({
      label: rival.name,
      correction: { ...spanOf(rival), is: "foe" } as const,
    })),
  ],
});

/** Says who is in a place, or in a row of a table. */
export class Muster {
  private readonly pages: Pages;
  private readonly printings: readonly Printing[];
  private readonly byName = new Map<string, Printing[]>();
  private readonly corrections: readonly Correction[];
  private readonly roll: Roll;
  /** The creatures whose statistics stand in no place, as in an appendix. */
  private readonly appended: ReadonlySet<string>;
  /** The module prints statistics wherever there is a foe, so a creature with none is likely only spoken of. */
  private readonly thorough: boolean;

  constructor(
    pages: Pages,
    printings: readonly Printing[],
    homes: readonly Span[],
    library: readonly string[],
    corrections: readonly Correction[],
  ) {
    const atHome = new Set(printings.filter(({ statistics }) => overlapping(homes, statistics).length > 0));
    const appended = printings.filter(
      (each) => !atHome.has(each) && each.naming.count === undefined && each.naming.apart,
    );
    this.pages = pages;
    this.printings = printings;
    for (const each of printings) {
      const alike = this.byName.get(each.naming.name) ?? [];
      this.byName.set(each.naming.name, alike);
      alike.push(each);
    }
    this.corrections = corrections;
    this.appended = new Set(appended.map(({ naming }) => naming.name));
    this.roll = new Roll(
      [...new Set([...appended, ...printings].flatMap(({ naming }) => (naming.rivals ? [] : [naming.name])))],
      library,
    );
    this.thorough = atHome.size > Math.max(2, appended.length);
  }

  /** The statistics that a name means there: an appendix's, or else the last printed. */
  private creatureCalled(name: string, at: number): string {
    const all = this.byName.get(name) ?? [];
    const meant = this.appended.has(name) ? all.at(-1) : (all[firstAfter(all, at) - 1] ?? all[0]);
    return meant?.creature.name ?? name;
  }

  /** “21 goblin warriors (as above)” are goblins, and a mention of each kind counts once. */
  private spokenOf(passage: Span, own: readonly Printing[], eager: boolean): Mention[] {
    const all = apartFrom(
      passage,
      own.map(({ statistics }) => statistics),
    ).flatMap((each) => this.roll.mentionsIn(this.pages, each, eager));
    const printed = new Set(own.flatMap(({ naming }) => keyWords(naming.name)));
    const namings = own.map(({ naming }) => naming).sort(inOrder);
    const counts = ({ how, name, vague }: Mention) => {
      if (how === "pointed") return true;
      if (printed.has(headOf(name) ?? "")) return false;
      if (eager) return true;
      if (this.appended.has(name)) return how !== "passing" && (own.length === 0 || !this.thorough);
      return this.thorough ? own.length === 0 && how === "counted" && vague === undefined : how !== "passing";
    };
    const kept = all.filter((each) => counts(each) && overlapping(namings, each).length === 0).sort(surestFirst);
    const surest = new Map(kept.toReversed().map((each) => [each.name, each]));
    return kept.filter((each) => each.how === "pointed" || surest.get(each.name) === each);
  }

  /** Statistics under a heading leave it to the text to say how many there are. */
  private countOf({ naming, statistics }: Printing, passage: Span): Partial<Count> {
    if (naming.count !== undefined) return naming;
    const points = /\bhp:? ?(\d+(?:, ?\d+\b(?![d+-]))+)/i.exec(this.pages.words(statistics))?.[1];
    if (points) return { count: points.split(",").length };
    const mentions = new Roll([naming.name], [])
      .mentionsIn(this.pages, {
        start: Math.max(passage.start, statistics.start - REACH),
        end: Math.min(passage.end, statistics.end + REACH),
      })
      .filter((each) => !holds(statistics, each));
    const counted = naming.apart ? mentions.find(({ how }) => how === "counted" || how === "pointed") : undefined;
    const words = this.pages.words(naming).replace(/(?<!\W)\W+$/, "");
    const isMany = singular(words) !== words && singular(naming.name) === naming.name;
    if (isMany || !naming.apart || /:/.test(this.pages.words(naming)))
      return isMany ? (counted ?? { count: 2, vague: words }) : {};
    return counted ?? {};
  }

  /** Where it is `eager`, as in a wandering table, any creature that is named is a foe. */
  foesIn(passage: Span, eager = false): { foes: FoundFoe[]; doubts: Doubt[] } {
    const own = overlapping(this.printings, passage);
    let found = [
      ...own.map((printing) => {
        const { count = 1, vague } = this.countOf(printing, passage);
        const foe = { ...spanOf(printing), name: printing.creature.name, called: printing.naming.name, count };
        return { foe, doubt: printing.naming.rivals ? whose(printing) : vague && howMany(foe, vague) };
      }),
      ...this.spokenOf(passage, own, eager).map(({ name, count = 1, vague, how, ...span }) => {
        const foe = { ...span, name: this.creatureCalled(name, span.start), called: name, count };
        const isSure = how === "pointed" || eager || this.appended.has(name) || (!this.thorough && how !== "one");
        return { foe, doubt: isSure ? vague && howMany(foe, vague) : isHere(foe) };
      }),
    ];
    for (const correction of this.corrections.filter((each) => meets(each, passage))) {
      const old = found.find(({ foe }) => meets(foe, correction))?.foe;
      const others = found.filter(({ foe }) => foe !== old);
      if (correction.is === "no-foe") found = others;
      const foe = correction.is === "foe" ? (old ?? this.told(correction)) : undefined;
      if (foe && correction.is === "foe")
        found = [...others, { foe: { ...foe, count: correction.count ?? foe.count }, doubt: undefined }];
    }
    return { foes: found.map(({ foe }) => foe).sort(inOrder), doubts: found.flatMap(({ doubt }) => doubt || []) };
  }

  /** Words that the Storyteller has marked as a foe. */
  private told(span: Span): FoundFoe | undefined {
    const naming = labelled(this.pages, span);
    const name = naming && (this.roll.endingOf(keyWords(naming.name))?.name ?? naming.name);
    return name === undefined
      ? undefined
      : { ...spanOf(span), name: this.creatureCalled(name, span.start), called: name, count: naming?.count ?? 1 };
  }
}
