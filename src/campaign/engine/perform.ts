import { z } from "zod";
import { checked, COMMAND } from "../../kit/checked.ts";
import type { Command, Request } from "../../kit/command.ts";
import * as field from "../../kit/fields.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Role } from "../../kit/roles.ts";
import { finished, type Steps } from "../../kit/steps.ts";
import { takingOffer } from "../story/offers.ts";
import type { Decision } from "./decision.ts";
import { modulesOf, type Rules } from "./rules.ts";

export function checkRole(role: Role, least: Command<unknown>["by"]): void {
  if (least === "storyteller" && role !== "storyteller") refuse("forbidden", "Only the Storyteller can do that.");
  if (least === "player" && role === "spectator") refuse("forbidden", "A spectator can only watch.");
}

function commandCalled(rules: Rules, type: string) {
  const own = rules.commands.find((command) => command.type === type);
  if (own) return { command: own };
  for (const module of modulesOf(rules)) {
    const command = module.commands.find((each) => each.type === type);
    if (command) return { command, module };
  }
  return undefined;
}

/** What a request needs of the past. A seat that may not send it makes the server fetch nothing. */
export function recallFor(rules: Rules, role: Role, { type, entry }: Request) {
  const { recalls, by } = commandCalled(rules, type)?.command ?? {};
  if (!recalls || typeof entry !== "string" || (by === "storyteller" && role !== by)) return undefined;
  return { entry, withPlay: recalls === "play" };
}

const offered = z.object({ offer: field.text(200) });

function* run<Turn>(command: Command<Turn>, fields: object, turn: Turn): Steps {
  const given = checked(command.schema, fields, COMMAND);
  if (command.steps) yield* command.steps(given, turn);
  else command.decide(given, turn);
}

export function* performing(decision: Decision, { type, offer, ...fields }: Request): Steps {
  const { concerned, fighting } = decision;
  if (offer !== undefined) {
    checkRole(decision.seat.role, "storyteller");
    decision.record(takingOffer(decision.state.play, checked(offered, { offer }, COMMAND).offer));
  }
  const found =
    commandCalled(decision.rules, type) ?? refuse("unknown-command", `This campaign has no command called “${type}”.`);
  checkRole(decision.seat.role, found.command.by);
  yield* found.module
    ? run(found.command, fields, decision.turnOf(found.module))
    : run(found.command, fields, decision);
  decision.concerned = concerned;
  decision.fighting = fighting;
}

/** Runs a command as part of another. Done `quietly`, it leaves nothing in the story. */
export function perform(decision: Decision, request: Request, manner?: "quietly"): void {
  const told = decision.tellings.length;
  finished(performing(decision, request));
  if (manner) decision.tellings.length = told;
}
