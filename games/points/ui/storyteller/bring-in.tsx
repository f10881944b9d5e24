import { useState } from "react";
import { capitalise, named } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { Choice, optionsCapitalised, optionsNamed, Text } from "../../../../src/kit/ui/fields.tsx";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { filled, type Pair, Pairs } from "../../../../src/kit/ui/pairs.tsx";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import { useDraft } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { attackKinds } from "../../rules/actions.ts";
import { byAttribute } from "../../rules/attributes.ts";
import { attributeOptions, fieldsOf, skillNames, wholeIfAny } from "../fields.tsx";
import { BandForm } from "./band-form.tsx";
import { PickEntry, sources } from "./pick-entry.tsx";

const blank = {
  ...byAttribute(() => ""),
  name: "",
  level: "1",
  experience: "",
  trains: "",
  weapon: "",
  kind: "melee",
  armor: "",
  skills: [] as readonly Pair[],
};

function foeFrom(typed: typeof blank) {
  const natural = [
    { name: "Natural weapon", rank: wholeIfAny(typed.weapon, "The weapon rank"), uses: [typed.kind] },
    {
      name: "Natural armor",
      rank: wholeIfAny(typed.armor, "The armor rank"),
      uses: attackKinds.map((kind) => `${kind}-defence`),
    },
  ];
  return {
    name: typed.name,
    level: wholeFrom(typed.level, "The level"),
    experience: wholeIfAny(typed.experience, "Experience"),
    trains: typed.trains || undefined,
    attributes: byAttribute((each) => wholeIfAny(typed[each], capitalise(each)) ?? 0),
    skills: filled(typed.skills).map(({ name, value }) => ({ name, rank: wholeFrom(value, `The rank of ${name}`) })),
    natural: natural.filter(({ rank }) => rank !== undefined),
  };
}

export default function BringIn() {
  const { value: library, error } = useLibrary<Content>();
  const [typed, setTyped] = useDraft("new-foe", blank);
  const [source, setSource] = useState(typed === blank ? "library" : "written");
  const [name, setName] = useState("");
  if (!library) return <Loading error={error} />;
  const switcher = <Switcher label="Where it comes from" options={sources} value={source} onChange={setSource} />;
  if (source === "library") {
    return (
      <BandForm
        foe={() => name || refuse("invalid", "Choose a foe or a trainer from the list.")}
        trainer={named(library.foes, name)?.trains !== undefined}
      >
        {switcher}
        <PickEntry kind="foes" entries={library.foes} value={name} onChange={setName} />
      </BandForm>
    );
  }
  const field = fieldsOf(typed, (fields) => setTyped({ ...typed, ...fields }));
  const number = { inputMode: "numeric", placeholder: "0" } as const;
  return (
    <BandForm foe={() => foeFrom(typed)} trainer={typed.trains !== ""} then={() => setTyped(undefined)}>
      {switcher}
      <div className="grid">
        <Text label="Name" required maxLength={80} {...field("name")} />
        <Text label="Level" inputMode="numeric" {...field("level")} />
        <Text label="Experience for it" {...number} {...field("experience")} />
        <Choice
          label="Trains"
          options={[{ value: "", label: "Nobody" }, ...optionsNamed(library.classes.map((each) => each.name))]}
          {...field("trains")}
        />
      </div>
      <div className="grid narrow">
        {attributeOptions.map(({ value, label }) => (
          <Text key={value} label={label} {...number} {...field(value)} />
        ))}
      </div>
      <div className="grid">
        <Text label="Weapon rank" {...number} {...field("weapon")} />
        <Choice label="Kind of weapon" options={optionsCapitalised(attackKinds)} {...field("kind")} />
        <Text label="Armor rank" {...number} {...field("armor")} />
      </div>
      <Pairs
        legend="Skills and spells"
        labels={["Skill", "Rank"]}
        fresh="1"
        suggestions={skillNames(library)}
        pairs={typed.skills}
        onChange={(skills) => setTyped({ ...typed, skills })}
      />
    </BandForm>
  );
}
