import { NUMBER } from "./words.ts";

const NOUNS = `
  gem gemstone jewel jewelry jewellery stone ruby rubies emerald sapphire diamond pearl opal garnet topaz amethyst agate
  ring necklace amulet pendant brooch bracelet bracer arm-?band armlet earring torc circlet crown tiara medallion locket pin
  cup chalice goblet plate platter bowl tureen spoon fork flagon vase urn candlestick candelabr[aum]+ mirror comb key
  idol icon statue statuette figurine symbol mask coffer casket box tapestry tapestries rug painting fur pelt shroud robe dress
  cloak book tome harp horn dagger sword spear shield helm scepter sceptre ingot bar nugget sphere orb collar belt`;

const STOP = `an?|the|his|her|its|their|and|or|with|of|on|in|at|to|for|from|around|is|are|be|has|have|holds?|wears?|contains?|lies?|${NUMBER}`;
/** A count or an article, a few describing words, and a thing that is often treasure. */
const THING = new RegExp(
  `(?:(?<![#\\w-])(?:an?|${NUMBER}) )?(?:\\b(?!(?:${STOP})\\b)[a-z][a-z'-]*,? ){0,4}(?<![\\w-])(?:${NOUNS.trim().split(/\s+/).join("|")})(?:e?s)?\\b(?![-'])(?: (?:with|of) (?!(?:${STOP})\\b)[a-z-]+(?= ?$| ?\\())?`,
  "gi",
);

/** The thing that a clause ends by pricing. In `a chalice set with gems` it is the chalice. */
export function thingIn(clause: string): string | undefined {
  const things = [...clause.matchAll(THING)];
  const whole = things.findLast(
    ({ index }) => !/\b(?:with|of|for|on|in) (?:the |its |his |her )?$/i.test(clause.slice(0, index)),
  );
  return (whole ?? things.at(-1))?.[0].replace(/^[a-z'-]+, (?=[a-z]+$)/i, "");
}
