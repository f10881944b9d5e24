import { useState } from "react";
import { flushSync } from "react-dom";

/** What has been put right in one thing. */
export interface Correction {
  /** Only the fields that differ from what was read. */
  readonly changed?: object;
  /** It has gone into the library or the scene, as it now stands. */
  readonly saved?: boolean;
}

export interface Correcting extends Correction {
  readonly change: (fields: object) => void;
  readonly onSaved: () => void;
}

export const isPending = ({ changed, saved }: Correction): boolean => changed !== undefined && !saved;

export type Corrections = ReturnType<typeof useCorrections>;

/** The corrections to all the things in a text, which outlast a look at another of them. */
export function useCorrections() {
  const [all, setAll] = useState<Readonly<Record<string, Correction>>>({});
  // At once, because the dialog may close next, and looks for what is unsaved.
  const markSaved = (keys: readonly string[]) =>
    flushSync(() =>
      setAll((old) => ({ ...old, ...Object.fromEntries(keys.map((key) => [key, { ...old[key], saved: true }])) })),
    );
  return {
    all,
    markSaved,
    of: (key: string): Correcting => ({
      ...all[key],
      change: (fields) => setAll((old) => ({ ...old, [key]: { changed: { ...old[key]?.changed, ...fields } } })),
      onSaved: () => markSaved([key]),
    }),
    /** For a new text, in which the same name may be another thing. */
    forgetSaved: () => setAll((old) => Object.fromEntries(Object.entries(old).filter(([, each]) => isPending(each)))),
  };
}

/** A form's values, as they were read and then corrected, and the props for each field. */
export function corrected<Fields extends object>(read: Fields, { changed, change }: Correcting) {
  const typed: Fields = { ...read, ...changed };
  const field = <Key extends keyof Fields>(key: Key) => ({
    value: typed[key],
    onChange: (value: Fields[Key]) => change({ [key]: value }),
  });
  return [typed, field] as const;
}
