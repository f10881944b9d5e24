import { GOLD, moneyText } from "../../kit/money.ts";
import { hexesApart } from "../../kit/realm/hexes.ts";
import { DAY } from "../../kit/time.ts";
import type { Trouble } from "../../realm/county.ts";
import { filled } from "../../realm/voice.ts";
import type { RealmTurn } from "./realm-turn.ts";
import type { Realm } from "./realm.ts";
import { hearOf } from "./rumours.ts";
import { earn, reward } from "./work.ts";

export const CLUES = 2;
const LAST_STAGE = 3;
/** What the count gives for an end to one. */
const THANKS = 25 * GOLD;

export const slotsOf = (realm: Realm, { victim, site }: Trouble) => ({
  place: realm.nameOf(victim),
  site: realm.nameOf(site),
});

export function worsen(realm: RealmTurn, trouble: Trouble): void {
  const { id, kind, victim } = trouble;
  const [stage, site] = [trouble.stage + 1, realm.land.spots[trouble.site]];
  const worsens = stage < LAST_STAGE ? trouble.worsens + realm.chance.between(100, 160) * DAY : Number.MAX_SAFE_INTEGER;
  realm.set("troubles", { [id]: { ...trouble, stage, worsens, noticed: true } });
  const terrain = ({ blight: undefined, flood: "marsh", wildwood: "forest" } as const)[kind.effect];
  const reached = Object.entries(realm.land.hexes).filter(
    ([hex, old]) => site && hexesApart(hex, site.hex) < stage && old !== "mountains" && old !== "lake",
  );
  realm.set("changed", Object.fromEntries(reached.map(([hex]) => [hex, { terrain, trouble: id }])));
  hearOf(realm, victim);
  realm.news(kind.stages.slice(stage - 1, stage), slotsOf(realm, trouble));
  const woe = { kind: kind.woe, foes: realm.siteLife(trouble.site).denizen, until: worsens };
  realm.changeSettlement(victim, { woe, deserted: stage === LAST_STAGE });
}

/** The second clue shows the cause, and where it lies. */
export function giveClue(realm: RealmTurn, trouble: Trouble, teller: string): void {
  const [slots, clues] = [slotsOf(realm, trouble), trouble.clues + 1];
  realm.set("troubles", { [trouble.id]: { ...trouble, clues, noticed: true } });
  realm.speak(teller, filled(trouble.kind.clues[trouble.clues] ?? "", slots));
  if (clues < CLUES) return;
  hearOf(realm, trouble.site);
  realm.say(filled(trouble.kind.cause, slots));
}

export function endTrouble(realm: RealmTurn, trouble: Trouble): void {
  const { id, kind, victim } = trouble;
  const { deserted, regard = 0 } = realm.settlementLife(victim);
  realm.set("troubles", { [id]: { ...trouble, ended: true, noticed: true, clues: CLUES } });
  realm.set(
    "changed",
    Object.fromEntries(
      Object.entries(realm.life.changed).flatMap(([hex, { trouble }]) => (trouble === id ? [[hex, null]] : [])),
    ),
  );
  realm.changeSettlement(victim, {
    woe: undefined,
    deserted: false,
    regard: regard + 3,
    deed: "put an end to the trouble",
  });
  realm.decision.tell({
    icon: "pen",
    title: `${kind.name} is ended`,
    badge: { text: "Ended", tone: "good" },
    notable: true,
  });
  if (deserted) realm.news("news.resettled", { place: realm.nameOf(victim) });
  if (trouble.stage > 0) earn(realm, THANKS, `The count sends ${moneyText(THANKS)}, with thanks`);
  reward(realm, 5);
}
