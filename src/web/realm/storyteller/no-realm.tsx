import { useState } from "react";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { Form } from "../../../kit/ui/form.tsx";
import { useTable } from "../../../kit/ui/table/context.ts";
import { hasRealms } from "../roaming.ts";
import { SeedField } from "../seed-field.tsx";
import { TonightButton } from "./tonight.tsx";

export default function NoRealm() {
  const table = useTable();
  const [seed, setSeed] = useState("");
  const { play } = table.view.adventure;
  if (!hasRealms(table)) return <p className="empty">This game has no rules for an open realm.</p>;
  return (
    <div className="stack loose">
      <h2 className="page-title">Realm</h2>
      <Chapter title="A setting for this campaign">
        <Form
          submit="Begin a realm"
          onSubmit={() => table.send({ type: "begin-realm", seed: seed.trim() || undefined })}
        >
          <p>
            A county with its people, rumours, work and ruins. You see all of it and can change any of it. The party
            starts in one of its villages.
          </p>
          {play && !play.ending && (
            <p className="callout" data-warn>
              {play.name} is being played, and how far the party has come in it will be forgotten.
            </p>
          )}
          <SeedField value={seed} onChange={setSeed} />
        </Form>
      </Chapter>
      <Chapter title="Only one evening">
        <div className="stack tight">
          <p>One place with its map, its history and whoever lives there now, as a booklet. It needs no realm.</p>
          <div>
            <TonightButton />
          </div>
        </div>
      </Chapter>
    </div>
  );
}
