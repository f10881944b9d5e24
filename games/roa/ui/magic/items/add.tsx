import { useState } from "react";
import { classes } from "../../../../../src/kit/ui/classes.ts";
import { Loading } from "../../../../../src/kit/ui/loading.tsx";
import { Switcher } from "../../../../../src/kit/ui/switcher.tsx";
import { useOwnMagic, useTable } from "../../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../../content-schema.ts";
import { AddGear } from "../../gear/add-gear.tsx";
import styles from "../bench/bench.module.css";
import { kinds } from "../bench/draft.ts";
import { MakeBook } from "./make-book.tsx";
import { MakeItem } from "./make-item.tsx";

const things = [{ value: "gear", label: "Gear" }, ...kinds, { value: "book", label: "Book" }] as const;

/** The Storyteller can give a character magic, as well as plain gear. */
export default function Add({ holder }: { holder: string }) {
  const { storyteller, characters } = useTable();
  const ownMagic = useOwnMagic();
  const [thing, setThing] = useState<(typeof things)[number]["value"]>("gear");
  if (!storyteller || !ownMagic || !characters.some(({ id }) => id === holder)) return <AddGear holder={holder} />;
  return (
    <div className={classes("stack", styles.bench)}>
      <Switcher label="Kind of thing" options={things} value={thing} onChange={setThing} />
      {thing === "gear" ? (
        <AddGear holder={holder} />
      ) : thing === "book" ? (
        <MakeBook holder={holder} />
      ) : (
        <FromLibrary holder={holder} kind={thing} />
      )}
    </div>
  );
}

function FromLibrary(props: { holder: string; kind: (typeof kinds)[number]["value"] }) {
  const { value: library } = useLibrary<Content>();
  return library ? <MakeItem {...props} library={library} /> : <Loading />;
}
