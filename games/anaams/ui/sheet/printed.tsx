import { dateText } from "../../../../src/kit/calendar.ts";
import { DAY } from "../../../../src/kit/time.ts";
import type { Opened } from "../../../../src/kit/ui/screens.ts";
import { Annotated, Ledger } from "../../../../src/kit/ui/sheet/ledger.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { devotions, stagesOfMadness } from "../../rules/life.ts";
import { useAnaams } from "../table.ts";
import { itemText, mannaText, rateText, studyText } from "../words.ts";
import { Branch } from "./branch.tsx";

export function Printed({ character }: { character?: Opened }) {
  const { months } = useTable().view.campaign.table;
  const caster = useAnaams().casters[character?.id ?? ""];
  if (character && !caster) return null;
  const { priesthood, life, study, project } = caster ?? {};
  const by = (what: string, time?: number) => (time === undefined ? "" : `${what} on ${dateText(time, months)}`);
  const pools = caster?.pools.map(({ name, rate, manna, capacity }) => [name, rateText(rate), manna, capacity]);
  if (life && (priesthood || life.current < life.full)) {
    const mends = life.current < life.full ? by("whole", life.fullAt) : "";
    pools?.push([`Life manna${mends && `, ${mends}`}`, "", life.current, life.full]);
  }
  return (
    <>
      <Ledger
        columns={["Proficiencies", "Score"]}
        rows={caster?.proficiencies.map((each) => [<Branch key={each.name} proficiency={each} />, each.score])}
        blankLines={6}
      />
      <Ledger columns={["Manna", "A day", "Nells", "Of"]} rows={pools} blankLines={4} />
      <Ledger
        columns={["Complex spells"]}
        rows={caster?.rituals.map((each) => [<Annotated key={each.name} name={each.name} note={mannaText(each)} />])}
        blankLines={2}
      />
      <Ledger
        columns={["Items of manna"]}
        rows={caster?.items.map((item) => [<Annotated key={item.id} name={item.name} note={itemText(item)} />])}
        blankLines={0}
      />
      <Ledger
        columns={["Magic under way"]}
        rows={[
          ...(project
            ? [[<Annotated key="spell" name={project.ritual.name} note={by("ready", project.readyAt)} />]]
            : []),
          ...(study ? [[`${studyText(study)}: ${Math.floor(study.done / DAY)} of ${study.days} days`]] : []),
        ]}
        blankLines={0}
      />
      {priesthood && (
        <Ledger
          columns={[`Priest of ${priesthood.god}`]}
          rows={[
            [`Devotion: ${devotions[priesthood.devotion].label.toLowerCase()}`],
            [`Mind: ${stagesOfMadness[priesthood.madness] ?? ""}, at a risk of ${priesthood.risk} in 20 a month`],
            ...priesthood.vessels.map(({ name, points }) => [`Vessel: ${name}, holding ${points}`]),
          ]}
          blankLines={0}
        />
      )}
    </>
  );
}
