import type { FastifySchemaCompiler, FastifyServerOptions } from "fastify";
import type { z } from "zod";
import { checked } from "../../kit/checked.ts";

/** Checks a part of a request in the same words as commands and packs are checked. */
export const validator: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (data: unknown) => {
    try {
      return { value: checked(schema, data, httpPart === "body" ? "the body" : "the address") };
    } catch (error) {
      return { error: error as Error };
    }
  };

type Compilers = NonNullable<FastifyServerOptions["schemaController"]>["compilersFactory"];

/** Fastify types these as Ajv's, and takes any. */
export const compilersFactory = {
  buildValidator: () => validator,
  buildSerializer: () => () => JSON.stringify,
} as unknown as Compilers;
