import { useState } from "react";
import { capitalise, counted, named } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { DAY } from "../../../../src/kit/time.ts";
import { Choice, Text } from "../../../../src/kit/ui/fields.tsx";
import { Form } from "../../../../src/kit/ui/form.tsx";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import { countSoFar, wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useOwnMagic, useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import { fullName, unlearned, whyNotBuyRank, whyNotTrain } from "../../character/ranks.ts";
import type { Content } from "../../content-schema.ts";
import { type Attribute, EXPERIENCE_PER_POINT, pointsFor, sumOfPoints } from "../../rules/attributes.ts";
import type { Skill } from "../../sheet.ts";
import { figure } from "../describe.ts";
import { attributeOptions, learnable, Specialism } from "../fields.tsx";
import { type Hero, usePoints } from "../types.ts";

export default function Training({ character }: { character: Hero }) {
  const { trainers, fight } = usePoints();
  const { value: library, error } = useLibrary<Content>();
  const { guild, experiencePool } = character.details.sheet;
  const trainer = trainers[character.id];
  if (fight) return <p className="callout">Nobody trains in the middle of a fight.</p>;
  if (trainer === undefined) {
    return (
      <p className="callout">
        There is no {guild?.name} trainer in this scene. Levels rise by themselves, but the {figure(experiencePool)}{" "}
        experience in the pool can be spent only once the Storyteller brings one in.
      </p>
    );
  }
  if (!library) return <Loading error={error} />;
  return (
    <div className="stack">
      <p className="muted">
        {trainer} is ready to teach, and there is <b>{figure(experiencePool)}</b> experience to spend.
      </p>
      <TrainAttribute character={character} />
      <BuyRank character={character} library={library} />
    </div>
  );
}

function TrainAttribute({
  character: {
    id,
    details: { sheet },
  },
}: {
  character: Hero;
}) {
  const { send } = useTable();
  const [attribute, setAttribute] = useState<Attribute>("strength");
  const [typed, setTyped] = useState("");
  const experience = countSoFar(typed);
  const change = (had: number) => (experience > 0 ? `${had} → ${sumOfPoints(had, pointsFor(experience))}` : had);
  const whyNot = whyNotTrain(sheet, attribute, experience);
  async function train() {
    await send({ type: "points.train", character: id, attribute, experience: wholeFrom(typed, "Experience") });
    setTyped("");
  }
  return (
    <section className="box">
      <Form submit="Train the attribute" onSubmit={train}>
        <div className="grid">
          <Choice label="Attribute" options={attributeOptions} value={attribute} onChange={setAttribute} />
          <Text
            label="Experience"
            placeholder={`${EXPERIENCE_PER_POINT} a point`}
            inputMode="numeric"
            required
            value={typed}
            onChange={setTyped}
          />
        </div>
        <output className={whyNot ? "danger" : undefined}>
          {whyNot?.message ??
            `${capitalise(attribute)} ${change(sheet.points[attribute])}, pool ${change(sheet.pools[attribute])}`}
        </output>
      </Form>
    </section>
  );
}

function BuyRank({
  character: {
    id,
    details: { sheet },
  },
  library,
}: {
  character: Hero;
  library: Content;
}) {
  const { view, send } = useTable();
  const ownMagic = useOwnMagic();
  const [{ name, specialism }, setWanted] = useState({ name: "", specialism: "" });
  const full = fullName(name, specialism.trim());
  const known = named(sheet.skills, full);
  const skill = known ?? unlearned(library, full);
  const whyNot = skill && whyNotBuyRank(sheet, skill, Math.floor(view.campaign.now.time / DAY));
  const price = ({ rankPrice, attribute }: Skill) => `${rankPrice} from ${capitalise(attribute)}`;
  const options = [
    { value: "", label: "Choose…" },
    ...sheet.skills
      .filter(({ spell }) => ownMagic || !spell)
      .map((each) => ({ value: each.name, label: `${each.name} +${each.rank}: ${price(each)}` })),
    ...learnable(library, ownMagic)
      .filter((each) => !sheet.skills.some((own) => own.name === each.name))
      .map((each) => ({ value: each.name, label: `${each.name}, new: ${price(each)}` })),
  ];
  const buy = () =>
    send({
      type: "points.buy-rank",
      character: id,
      skill: skill?.name ?? refuse("invalid", "Choose a skill or a spell."),
    });
  return (
    <section className="box">
      <Form submit="Buy a rank" onSubmit={buy}>
        <Choice
          label="Skill or spell"
          hint={named([...library.skills, ...library.spells], name)?.text}
          options={options}
          value={name}
          onChange={(to) => setWanted({ name: to, specialism: "" })}
        />
        {!named(sheet.skills, name) && (
          <Specialism
            library={library}
            skill={name}
            value={specialism}
            onChange={(typed) => setWanted({ name, specialism: typed })}
          />
        )}
        {skill && (
          <output>
            {known ? `${skill.name} is at +${known.rank}. ` : ""}
            <span className={whyNot && "danger"}>
              {whyNot?.message ??
                `A rank takes ${counted(skill.rankPrice, "point")} of the ${sheet.pools[skill.attribute]} in the ${capitalise(skill.attribute)} pool.`}
            </span>
          </output>
        )}
      </Form>
    </section>
  );
}
