import { z } from "zod";
import { finished, type Steps } from "./steps.ts";

/** One thing that a seat can ask for. `decide` records what follows on the turn, or refuses. */
export interface Command<Turn, Type extends string = string, Input = unknown> {
  readonly type: Type;
  /** One line for the API's description. */
  readonly summary: string;
  /** The least role that may send it. A player's commands are the Storyteller's too. */
  readonly by: "storyteller" | "player" | "anyone";
  readonly schema: z.ZodObject & z.ZodType<unknown, Input>;
  /** What has to be fetched for its `entry` field first, since deciding does no I/O: that entry, or also play before it. */
  readonly recalls?: "entry" | "play";
  decide(fields: unknown, turn: Turn): void;
  /** The same, for a command that may take long. The server lets other tables play between its steps. */
  steps?(fields: unknown, turn: Turn): Steps;
}

type Deciding<Fields, Turn> =
  { readonly decide: (fields: Fields, turn: Turn) => void } | { readonly steps: (fields: Fields, turn: Turn) => Steps };

type Definition<Turn, Type extends string, Shape extends z.ZodRawShape> = {
  readonly type: Type;
  readonly summary: string;
  readonly by: Command<Turn>["by"];
  readonly recalls?: Command<Turn>["recalls"];
  readonly fields: Shape;
} & Deciding<z.output<z.ZodObject<Shape>>, Turn>;

/** Gives the function that defines commands for one kind of turn. */
export const commandsOn =
  <Turn>() =>
  <Type extends string, Shape extends z.ZodRawShape>({ fields, ...rest }: Definition<Turn, Type, Shape>) => {
    const decide: Deciding<never, Turn> =
      "steps" in rest ? { decide: (given, turn) => finished(rest.steps(given, turn)) } : rest;
    // Strict, so that a misspelt `audience` is refused and does not publish a whisper.
    return { ...rest, ...decide, schema: z.strictObject(fields) } as Command<Turn, Type, z.input<z.ZodObject<Shape>>>;
  };

/** What a client sends for a command, its id aside. */
export type Sent<Each> =
  Each extends Command<never, infer Type, infer Input>
    ? { type: Type } & (Input extends Record<string, never> ? unknown : Input)
    : never;

/** A command as it is sent, before anything has checked it. */
export interface Request {
  readonly type: string;
  readonly [field: string]: unknown;
}
