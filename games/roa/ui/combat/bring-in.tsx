import { type ReactNode, useState } from "react";
import type { Band } from "../../../../src/kit/character.ts";
import { capitalise, looselyNamed, namesOf } from "../../../../src/kit/phrase.ts";
import { hasWords } from "../../../../src/kit/search.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsNamed, Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import { useDraft, useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary, useOffstage } from "../../../../src/kit/ui/table/fetched.ts";
import { bandSides } from "../../../../src/kit/ui/table/sides.ts";
import type { Content } from "../../content-schema.ts";
import { Paste } from "../adnd/paste.tsx";
import { buildFigures } from "../powers/words.ts";
import styles from "./bring-in.module.css";

export interface BandProps {
  readonly band: () => Band;
  /** The fields for the band, which outlast a change of creature. */
  readonly children: ReactNode;
}

const sources = [
  { value: "bestiary", label: "Bestiary" },
  { value: "person", label: "Person" },
  { value: "stat-block", label: "Stat block" },
  { value: "elsewhere", label: "Met before" },
] as const;

export default function BringIn() {
  const [source, setSource] = useDraft<(typeof sources)[number]["value"]>("bring-in", "bestiary");
  const [typed, setTyped] = useState({ count: "1", hidden: "0", side: "foe" as Band["side"] });
  // A stat block that is half put right stays while another source is looked at.
  const [pasting, setPasting] = useState(false);
  if (source === "stat-block" && !pasting) setPasting(true);
  const { value: library, error } = useLibrary<Content>();
  if (!library) return <Loading error={error} />;

  const band = () => ({
    count: wholeFrom(typed.count, "How many"),
    hidden: wholeFrom(typed.hidden || "0", "How many are hidden"),
    side: typed.side,
  });
  const Source = { bestiary: FromBestiary, person: Person, "stat-block": undefined, elsewhere: MetBefore }[source];
  const fields = (
    <div className="grid narrow">
      <Text
        label="How many"
        inputMode="numeric"
        value={typed.count}
        onChange={(count) => setTyped({ ...typed, count })}
      />
      <Text
        label="Of those, hidden"
        inputMode="numeric"
        value={typed.hidden}
        onChange={(hidden) => setTyped({ ...typed, hidden })}
      />
      <Choice label="As" options={bandSides} value={typed.side} onChange={(side) => setTyped({ ...typed, side })} />
    </div>
  );
  return (
    <div className="stack">
      <Switcher label="From" options={sources} value={source} onChange={setSource} />
      {pasting && (
        <div hidden={Source !== undefined}>
          <Paste library={library} band={band}>
            {!Source && fields}
          </Paste>
        </div>
      )}
      {Source && (
        <Source library={library} band={band}>
          {fields}
        </Source>
      )}
    </div>
  );
}

type Props = BandProps & { readonly library: Content };

const OwnName = ({ value, onChange }: { value: string; onChange: (name: string) => void }) => (
  <Text
    label="A name of its own"
    hint="Optional. Someone with a name bleeds, heals and learns."
    maxLength={80}
    value={value}
    onChange={onChange}
  />
);

function FromBestiary({ library: { creatures }, band, children }: Props) {
  const { send } = useTable();
  const [creature, setCreature] = useState("");
  const [name, setName] = useState("");
  const chosen = looselyNamed(creatures, creature.trim());

  const found = creatures.filter((each) => hasWords(creature, each.name, ...each.haunts));
  return (
    <DialogForm
      submit="Bring them in"
      onSubmit={() => send({ type: "roa.bring-from-bestiary", creature, name: name.trim() || undefined, ...band() })}
    >
      <Text
        label="Creature"
        placeholder="A name, or a place such as marsh"
        required
        data-first
        value={creature}
        onChange={setCreature}
      />
      {chosen ? (
        <div className="box stack tight">
          <div className="row nowrap">
            <Emblem kind="creature" name={chosen.name} />
            <p>
              <b>
                Skill {chosen.skill}% · armor {chosen.armor} · health {chosen.health}
              </b>
              <small className="block">
                {chosen.attacks.map((attack) => `${attack.name} ${attack.damage}`).join(" · ")}
              </small>
            </p>
          </div>
          <small>{capitalise([...buildFigures(chosen), ...(chosen.powers ?? [])].join(" · "))}</small>
          <p className="prose">{chosen.text}</p>
          <small>{chosen.tactics}</small>
        </div>
      ) : (
        <div className={classes("row tight", styles.bestiary)}>
          {found.map((each) => (
            <button key={each.name} type="button" className="chip" onClick={() => setCreature(each.name)}>
              <Emblem kind="creature" name={each.name} />
              {each.name}
            </button>
          ))}
        </div>
      )}
      {children}
      <OwnName value={name} onChange={setName} />
    </DialogForm>
  );
}

function Person({ library: { professions }, band, children }: Props) {
  const { send } = useTable();
  const [person, setPerson] = useState({ profession: professions[0]?.name ?? "", name: "", age: "25", hero: false });
  const set = (fields: Partial<typeof person>) => setPerson({ ...person, ...fields });
  const bring = () =>
    send({
      type: "roa.bring-person",
      ...person,
      name: person.name.trim() || undefined,
      age: wholeFrom(person.age, "Age"),
      ...band(),
    });
  return (
    <DialogForm submit="Roll them up" onSubmit={bring}>
      <div className="grid">
        <Choice
          label="Profession"
          options={optionsNamed(namesOf(professions))}
          value={person.profession}
          onChange={(profession) => set({ profession })}
        />
        <Text
          label="Age"
          hint="The older, the more skilled."
          inputMode="numeric"
          value={person.age}
          onChange={(age) => set({ age })}
        />
      </div>
      {children}
      <OwnName value={person.name} onChange={(name) => set({ name })} />
      <Tick
        label="A hero"
        hint="Has luck, if the campaign uses it."
        value={person.hero}
        onChange={(hero) => set({ hero })}
      />
    </DialogForm>
  );
}

function MetBefore() {
  const { view, send } = useTable();
  const others = useOffstage()
    ?.filter(({ status }) => status !== "dead")
    .toReversed();
  const [picked, setChosen] = useState<string>();
  if (!others) return <Loading />;
  const chosen = picked ?? others[0]?.id;
  if (chosen === undefined)
    return <p className="empty">Whoever you leave in another scene can be fetched from here, wounds and all.</p>;
  const options = others.map(({ id, name, scene, status }) => ({
    value: id,
    label: `${name}, ${status} (${view.scenes[scene]?.name ?? ""})`,
  }));
  return (
    <DialogForm submit="Bring them here" onSubmit={() => send({ type: "fetch-character", character: chosen })}>
      <Choice label="Who" options={options} value={chosen} onChange={setChosen} />
    </DialogForm>
  );
}
