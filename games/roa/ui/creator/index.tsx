import { lazy, Suspense } from "react";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import styles from "../../../../src/kit/ui/sheet/creator.module.css";
import { FromFile } from "../../../../src/kit/ui/sheet/from-file.tsx";
import { useNewcomerDraft } from "../../../../src/kit/ui/sheet/newcomer-draft.ts";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import { useOwnMagic, useSetting, useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import type { Method } from "../../creation/limits.ts";
import { useLimits } from "./allowed.ts";
import { ReadyMade } from "./ready-made.tsx";

const ways = {
  "ready-made": { label: "Ready-made", Screen: ReadyMade },
  random: { label: "Random", Screen: lazy(() => import("./random.tsx")) },
  "point-buy": { label: "Point-buy", Screen: lazy(() => import("./point-buy.tsx")) },
  life: { label: "Life story", Screen: lazy(() => import("./life-story.tsx")) },
  typed: { label: "Type one in", Screen: lazy(() => import("./typed.tsx")) },
  file: { label: "From a file", Screen: FromFile },
};

type Way = Method | "file";

export default function Creator() {
  const { value: library, error } = useLibrary<Content>();
  const ownMagic = useOwnMagic();
  const files = [useSetting("character-files"), useTable().storyteller].includes(true);
  const allowed: Way[] = [...useLimits().methods, ...(files ? ["file" as const] : [])];
  const { draft, set } = useNewcomerDraft<{ way?: Way }>("way", {});
  if (!library) return <Loading error={error} />;
  const way = allowed.find((each) => each === draft.way) ?? allowed[0] ?? "file";
  const { Screen } = ways[way];
  return (
    <div className={classes("stack", styles.creator)} data-part="creator">
      <Switcher
        label="How to make the character"
        options={allowed.map((value) => ({ value, label: ways[value].label }))}
        value={way}
        onChange={(chosen) => set({ way: chosen })}
      />
      <Suspense fallback={<Loading />}>
        <Screen library={ownMagic ? library : { ...library, spells: [] }} />
      </Suspense>
    </div>
  );
}
