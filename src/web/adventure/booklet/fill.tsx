import { useState } from "react";
import type { Adventure } from "../../../documents/adventures/format.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { DialogForm } from "../../../kit/ui/dialog.tsx";
import { Text, Tick } from "../../../kit/ui/fields.tsx";
import { Loading } from "../../../kit/ui/loading.tsx";
import { useTable } from "../../../kit/ui/table/context.ts";
import type { TableView } from "../../../kit/view.ts";
import { AddModule } from "../../module/add-module.tsx";
import styles from "../book.module.css";
import { useShipped } from "../use-shipped.ts";
import { Load } from "./load.tsx";
import { useAdding } from "./use-booklet.ts";

const [start, fallen] = ["The beginning", "Defeat"];

const blank = (name: string, { game, magic }: TableView, scripted: boolean): Adventure => ({
  cover: { name, game, magic: magic?.id, party: 4, ...(scripted && { start, fallen }) },
  places: scripted ? [{ name: start }] : [],
  endings: scripted ? [{ name: fallen }] : [],
  pages: [],
  heroes: [],
  people: [],
  encounters: [],
  tables: [],
  events: [],
  maps: [],
  library: [],
});

/** The ways to get an adventure into a new booklet. */
export function Fill() {
  const { table } = useTable().view.campaign;
  const [scripted, setScripted] = useState(false);
  const [name, setName] = useState("");
  const add = useAdding();
  const { value: shipped, error } = useShipped();
  const fitting = shipped?.filter(({ game, magic }) => game === table.game && (!magic || magic === table.magic?.id));
  const startWriting = () => add({ adventure: blank(name, table, scripted) }, scripted ? "/edit" : "");
  return (
    <div className="stack loose">
      <AddModule />
      <Chapter title="One that comes with Realms">
        {!fitting && <Loading error={error} />}
        {fitting?.length === 0 && <p className="muted">None of them is for this campaign’s rules.</p>}
        {fitting?.map(({ id, name, blurb }) => (
          <DialogForm key={id} submit={`Choose ${name}`} onSubmit={() => add({ shipped: id })}>
            <p className={styles.blurb}>{blurb}</p>
          </DialogForm>
        ))}
      </Chapter>
      <Chapter title="From your files">
        <small>A booklet’s zip from another campaign, or YAML with any Markdown and maps that it names.</small>
        <Load />
      </Chapter>
      <Chapter title="A new one">
        <DialogForm submit="Start writing" onSubmit={startWriting}>
          <Text label="Its name" required maxLength={80} value={name} onChange={setName} />
          <Tick
            label="It has a script"
            hint="Exits, choices and endings, in place of a keyed map."
            value={scripted}
            onChange={setScripted}
          />
        </DialogForm>
      </Chapter>
    </div>
  );
}
