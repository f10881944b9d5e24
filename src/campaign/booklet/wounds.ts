import type { Character } from "../../kit/character.ts";
import { healthMeters } from "../characters/health.ts";
import type { Decision } from "../engine/decision.ts";

export function heal(decision: Decision, { id, name }: Character, dice: string): void {
  const rolled = decision.roll({ purpose: "Healing", notation: dice, audience: "everyone" });
  const { game } = decision.rules;
  const health = () => healthMeters(decision.rules, decision.seen(id))[0]?.value ?? 0;
  const [before, notes] = [health(), decision.turnOf(game).host.heal(id, Math.max(0, rolled.total))];
  decision.tell({
    icon: "magic",
    title: `${name} is healed by ${health() - before}`,
    rolls: rolled.faces.length > 0 ? [{ who: name, rolled }] : [],
    notes,
  });
}
