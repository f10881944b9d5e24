import type { Character } from "../../kit/character.ts";
import { moneyText } from "../../kit/money.ts";
import type { Rules } from "../engine/rules.ts";

function fortunesOf({ game }: Rules, character: Character) {
  const { meters, down, dead } = game.glance(character);
  return { health: meters.find(({ kind }) => kind === "health")?.value ?? 0, down, dead, purse: character.purse };
}

/** How the health, life and purse of one of the party have changed, which a player must never find out by chance. */
export function changeOfFortune(rules: Rules, before?: Character, after?: Character): string[] {
  if (!before || before === after || after?.side !== "party") return [];
  const [was, is] = [fortunesOf(rules, before), fortunesOf(rules, after)];
  const [healed, gained] = [is.health - was.health, is.purse - was.purse];
  const life = is.dead ? "is dead" : is.down ? "is down" : "is up again";
  return [
    ...(healed === 0 ? [] : [`${healed > 0 ? "gains" : "loses"} ${Math.abs(healed)} health`]),
    ...(was.dead === is.dead && was.down === is.down ? [] : [life]),
    ...(gained === 0 ? [] : [`${gained > 0 ? "gains" : "pays"} ${moneyText(Math.abs(gained))}`]),
  ];
}
