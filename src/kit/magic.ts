import type { z } from "zod";
import { type Manifest, type Module, moduleDefaults } from "./module.ts";
import type { ModuleTypes } from "./world.ts";

/** A magic system that any game can host. */
export interface Magic<T extends ModuleTypes = ModuleTypes> extends Module<T> {
  readonly kind: "magic";
  /** Those that it asks its host for. */
  readonly abilities: readonly string[];
  /** How what it knows of a character goes into a character file, and comes out of one. */
  readonly characterFile: {
    pack(state: T["state"], character: string): unknown;
    readonly schema: z.ZodType;
    arrival(character: string, packed: unknown, newId: () => string): T["event"];
  };
}

const defaults = { ...moduleDefaults, kind: "magic" };

/** As `defineGame`. */
export const defineMagic = <T extends ModuleTypes, Calculators = []>(
  manifest: Manifest<Magic<T>, typeof defaults> & { readonly calculators?: Calculators },
) => ({ ...defaults, ...manifest }) as unknown as Omit<Magic, "calculators"> & { readonly calculators: Calculators };
