import type { Command } from "commander";
import { type DiceRecord, readRecord } from "../campaign/rolls/dice-record.ts";
import { audit, movesIn } from "../dice/audit.ts";
import { sumBy } from "../kit/arithmetic.ts";
import { lookUp } from "../kit/keyed.ts";
import { counted } from "../kit/phrase.ts";
import { refuse } from "../kit/refusal.ts";
import { bytesOf } from "./input.ts";
import { print } from "./output.ts";

async function recordIn(file: string): Promise<DiceRecord> {
  const text = new TextDecoder().decode(await bytesOf(file, 500, "A record of dice"));
  const name = file === "-" ? "The input" : file;
  try {
    return readRecord(JSON.parse(text), name);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return refuse("invalid", `${name} is not a record of dice from Realms, or it is damaged.`);
  }
}

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("check a record of open rolls, as the Dice screen saves it")
    .argument("<file>", "the record, or - for standard input")
    .option("--earlier <file>", "a record saved before, which this one must carry on from")
    .option("--json", "print JSON")
    .action(async (file: string, { earlier, json }: { earlier?: string; json?: boolean }) => {
      const { proofs, chains, seats, campaign } = await recordIn(file);
      const before = earlier === undefined ? undefined : await recordIn(earlier);
      const seenElsewhere = before?.campaign !== campaign;
      const findings = audit({ proofs, whole: true, now: chains, seen: before?.chains, seenElsewhere });
      const moves = movesIn(proofs, chains);
      const moved = moves.map((at) => `The campaign was imported at ${at}, and its seeds were promised anew.`);
      const rolls = sumBy(proofs, (proof) => proof.rolls.length);
      const refused = proofs.filter((proof) => proof.refused).length;
      const spent = refused > 0 ? [`${counted(refused, "refused command")} spent dice that came to nothing.`] : [];
      print(json, { sound: findings.length === 0, rolls, refused, moves, findings }, () =>
        findings.length === 0
          ? [`${counted(rolls, "open roll")} checked. None is changed, dropped or repeated.`, ...spent, ...moved]
          : findings.map(
              ({ kind, seat, number, text }) =>
                `${kind}: roll ${number} of ${JSON.stringify(lookUp(seats, seat) ?? seat)} ${text}.`,
            ),
      );
      if (findings.length > 0) refuse("unsound", `The record does not hold, in ${counted(findings.length, "place")}.`);
    });
}
