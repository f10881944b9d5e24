import { singular } from "../../kit/nouns.ts";
import { listed } from "../../kit/phrase.ts";
import type { Decision } from "../engine/decision.ts";
import { knownJourneys } from "../realm/options.ts";
import { REALM } from "../realm/state.ts";
import type { Option } from "./option.ts";
import { setProgress } from "./record.ts";
import { situationOf } from "./situation.ts";
import { optionsFor } from "./votes.ts";

// The computer understands no sentence. It looks for the words of one of its choices, and says so where it finds none.

const EMPTY = new Set(
  "i we a an the to of at in on for and with it them my our let s us ll will want like would try please some up into from have you what is go set out".split(
    " ",
  ),
);
/** The first of each is the word that the choices use. */
const ALIKE = [
  "attack fight kill charge hit strike stab shoot",
  "talk speak chat greet parley hello",
  "slip sneak creep hide",
  "search look examine inspect",
  "rest sleep nap",
  "stay wait lodge",
  "leave exit depart",
  "run flee retreat escape",
  "ask rumour rumor gossip news",
  "job work accept quest",
  "study learn train lesson",
  "wound heal cure",
].map((line) => line.split(" "));

const wordsOf = (text: string) =>
  new Set(
    (text.toLowerCase().match(/[\p{L}\d]+(?:-\p{L}+)?/gu) ?? [])
      .map(singular)
      .flatMap((word) => (EMPTY.has(word) ? [] : [ALIKE.find((all) => all.includes(word))?.[0] ?? word])),
  );

/** The options that have most of some words, and whether that is enough to act on. */
function optionsMeant(text: string, options: readonly Option[]): { best: Option[]; sure: boolean } {
  const typed = wordsOf(text);
  const scored = options.map((option) => {
    const [label, group] = [wordsOf(option.label), wordsOf(`${option.group ?? ""} ${option.alias ?? ""}`)];
    return {
      option,
      hits: [...typed].filter((word) => label.has(word) || group.has(word)).length,
      isOpened: typed.has([...label][0] ?? ""),
    };
  });
  const most = Math.max(0, ...scored.map(({ hits }) => hits));
  const best = most === 0 ? [] : scored.filter(({ hits }) => hits === most);
  const isDoubted = /\?|\b(?:not|never|no|if|maybe|\w+n['’]t)\b/i.test(text);
  return {
    best: best.map(({ option }) => option),
    sure: best.length === 1 && !isDoubted && (2 * most >= typed.size || (best[0]?.isOpened === true && typed.size < 5)),
  };
}

/** After any command: what a player has typed for the computer is taken as a choice, or else answered. */
export function heedWords(decision: Decision): void {
  const { rules, state, seat, tellings } = decision;
  const [telling] = tellings;
  const post =
    state.table.computer && seat.role === "player" && telling && "post" in telling && telling.audience === "everyone"
      ? telling.post
      : undefined;
  const now = post && situationOf(rules, state);
  if (
    !now ||
    now.progress.ending !== undefined ||
    (post.voice === "player" && (now.voters.length > 1 || /^\W*ooc\b/i.test(post.text))) ||
    post.rolls.length > 0
  )
    return;
  const options = optionsFor(now, seat);
  // In a group, most of what is said is said to the others.
  const isSpeech = /["“]/.test(post.text) || (now.voters.length > 1 && !/^(?:i|we|let['’]?s)\b/i.test(post.text));
  if (options.length === 0 || (isSpeech && now.voters.length > 1)) return;
  const journeys = knownJourneys(now).filter(({ id }) => !options.some((each) => each.id === id));
  const { best, sure } = optionsMeant(post.text, [...options, ...journeys]);
  if (!sure && now.booklet.id === REALM && /\b(?:buy|sell|shop|market)\b/i.test(post.text)) {
    const title = "To trade, open Realm in a settlement, and press “Buy and sell”.";
    return decision.announce({ icon: "pen", audience: { seats: [seat.id] }, title });
  }
  const [option] = best;
  const doer = option?.doers?.find(({ character }) => decision.actor.characters.includes(character.id));
  const whyNot = option?.whyNot ?? (option?.doers && (doer ? doer.whyNot : "None of your characters can try that."));
  if (option && sure && whyNot === undefined) {
    const character = doer?.character.id ?? now.conscious.find(({ id }) => decision.actor.characters.includes(id))?.id;
    setProgress(decision, { votes: { ...now.progress.votes, [seat.id]: { option: option.id, character } } });
    return;
  }
  const labels = listed(
    best.slice(0, 3).map(({ label }) => `“${label}”`),
    "or",
  );
  const title = option
    ? sure
      ? `${labels}: ${whyNot ?? ""}`
      : `If you meant ${labels}, choose it or say so.`
    : "The computer knows only the choices that it offers, and that is none of them. Your words stay in the story.";
  decision.announce({ icon: "pen", audience: { seats: [seat.id] }, title });
}
