import { classes } from "../../../../src/kit/ui/classes.ts";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import styles from "../../../../src/kit/ui/sheet/creator.module.css";
import { FromFile } from "../../../../src/kit/ui/sheet/from-file.tsx";
import { useNewcomerDraft } from "../../../../src/kit/ui/sheet/newcomer-draft.ts";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import { useSetting, useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { blankDraft, PointsBuy } from "./points-buy.tsx";
import { ReadyMade } from "./ready-made.tsx";

const ways = [
  { value: "ready-made", label: "Ready-made" },
  { value: "points-buy", label: "Points-buy" },
  { value: "file", label: "From a file" },
] as const;

export default function Creator() {
  const { value: library, error } = useLibrary<Content>();
  const files = [useSetting("character-files"), useTable().storyteller].includes(true);
  // One draft holds both, so that a ready-made character can be taken over in one step.
  const { draft, set, join } = useNewcomerDraft("points", { way: "ready-made", character: blankDraft });
  if (!library) return <Loading error={error} />;
  const allowed = ways.filter(({ value }) => files || value !== "file");
  const way = allowed.find(({ value }) => value === draft.way)?.value ?? "ready-made";
  return (
    <div className={classes("stack", styles.creator)} data-part="creator">
      <Switcher label="How to make the character" options={allowed} value={way} onChange={(to) => set({ way: to })} />
      {way === "ready-made" && (
        <ReadyMade library={library} onAdapt={(character) => set({ way: "points-buy", character })} />
      )}
      {way === "points-buy" && (
        <PointsBuy
          library={library}
          draft={draft.character}
          set={(fields) => set({ character: { ...draft.character, ...fields } })}
          onJoin={(character) => join({ type: "points.create-character", ...character })}
        />
      )}
      {way === "file" && <FromFile />}
    </div>
  );
}
