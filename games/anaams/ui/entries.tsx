import { capitalise, counted, listed } from "../../../src/kit/phrase.ts";
import { HOUR } from "../../../src/kit/time.ts";
import styles from "../../../src/kit/ui/library/facts.module.css";
import type { KindScreens, MagicScreens } from "../../../src/kit/ui/screens.ts";
import type { Land, Ritual, School } from "../content-schema.ts";
import { Rates } from "./land.tsx";
import { mannaText, nellsText, rateText, waitText } from "./words.ts";

/** Facts with no words are left out. */
const Facts = ({ facts }: { facts: readonly (readonly [string, string | false | undefined])[] }) => (
  <dl className={styles.facts}>
    {facts.map(
      ([label, words], index) =>
        words && (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{words}</dd>
          </div>
        ),
    )}
  </dl>
);

export const Guide = ({ guide }: Pick<School, "guide">) => (
  <Facts facts={guide.map(({ nells, text }) => [nellsText(nells), text])} />
);

function mishapText({ text, harms, condition, lasting }: School["mishaps"][number]): string {
  const results = [harms && "harm", condition && `${condition.toLowerCase()}${lasting ? " until cured" : ""}`].filter(
    Boolean,
  );
  return results.length > 0 ? `${text} (${results.join(", ")})` : text;
}

const schools: KindScreens<School> = {
  describe: ({ rarity, die, travels }) =>
    `${capitalise(rarity)} · 1D${die} a nell${travels ? "" : " · cannot be dodged"}`,
  Facts: ({ entry: { guide, mishaps } }) => (
    <>
      <Guide guide={guide} />
      {mishaps.length > 0 && <h4 className="label section-head">Mishaps, by 1D6 + the nells</h4>}
      <Facts facts={mishaps.map((mishap) => [`From ${mishap.from}`, mishapText(mishap)])} />
    </>
  ),
};

const lands: KindScreens<Land> = {
  describe({ usual, flows, noCasting }) {
    const rich = flows.filter(({ rates }) => Math.max(...rates) > usual).map(({ school }) => school);
    return [`Usually ${rateText(usual)} a day`, rich.length > 0 && `rich in ${listed(rich)}`, noCasting && "no casting"]
      .filter(Boolean)
      .join(" · ");
  },
  Facts: ({ entry }) => <Rates land={entry} />,
};

export const RitualFacts = ({ entry }: { entry: Ritual }) => (
  <Facts
    facts={[
      ["Manna", mannaText(entry)],
      ["Least pools", listed(entry.schools.map(({ school, capacity }) => `${capacity} ${school}`))],
      ["Least time", entry.hours > 0 && waitText(entry.hours * HOUR)],
      ["Difficulty", String(entry.difficulty)],
      ["Aids", listed(entry.aids)],
      ["Helpers", entry.helpers > 0 && counted(entry.helpers, "helper")],
      ["Harm", entry.harm],
      ["Healing", entry.healing],
      ["Prepares", entry.prepares !== undefined && `An item that holds ${nellsText(entry.prepares)}`],
    ]}
  />
);

const rituals: KindScreens<Ritual> = {
  describe: (ritual) => `Complex spell · ${mannaText(ritual)}`,
  Facts: RitualFacts,
};

/** The library hands each kind only its own entries. */
export const kinds = { schools, lands, rituals } as unknown as MagicScreens["kinds"];
