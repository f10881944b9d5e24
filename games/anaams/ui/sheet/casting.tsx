import { CircleDashed, HandHeart, Zap } from "lucide-react";
import { Bar } from "../../../../src/kit/ui/bar.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import type { Opened } from "../../../../src/kit/ui/screens.ts";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import type { Action } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import { proficiencyPart } from "../../caster.ts";
import { castingTarget, percentFor } from "../../rules/casting.ts";
import type { PoolView } from "../../view.ts";
import { CallCircle } from "../play/call-circle.tsx";
import { Cast } from "../play/cast.tsx";
import { Challenge } from "../play/challenge.tsx";
import { Pray } from "../play/pray.tsx";
import { anaamsOf, type CasterAtTable as Props, useAnaams, useOptions, useWhen, whyNotCast } from "../table.ts";
import { rateText } from "../words.ts";
import { Life } from "./life.tsx";
import { Helping, Project } from "./project.tsx";

const isFree = (table: AtTable, character: Props["character"]) =>
  character.played && whyNotCast(table, character) === undefined;

export const castAction = (table: AtTable, { character, caster }: Props, pool: PoolView): Action => ({
  name: `Cast ${pool.name}`,
  detail: `${pool.manna} / ${pool.capacity}`,
  title: `${character.name} casts`,
  disabled: !isFree(table, character) || pool.spendable === 0,
  dialog: <Cast character={character} caster={caster} school={pool.name} />,
});

/** Magic with others, or against them. */
export function gatheringActions(table: AtTable, { character, caster }: Props) {
  const { circle, duel } = anaamsOf(table);
  const free = caster.pools.length > 0 && isFree(table, character);
  return {
    call: free && !circle && { name: "Call a circle", dialog: <CallCircle character={character} caster={caster} /> },
    challenge: free && !duel && { name: "Duel", title: "A duel", dialog: <Challenge character={character.id} /> },
  };
}

/** Nothing for one who cannot pray at all. `whyNot` is for one who cannot just now. */
function prayerOf(table: AtTable, { character, caster: { priesthood } }: Props) {
  const { land, matters } = anaamsOf(table);
  if (!priesthood || !character.played || (character.down && priesthood.vessels.length === 0)) return undefined;
  if (land.noCasting) return { priesthood, whyNot: "No prayer is heard in this place." };
  const asked = matters.some((each) => each.kind === "prayer" && each.character === character.id);
  return { priesthood, whyNot: asked ? `${priesthood.god} has yet to answer.` : undefined };
}

export function prayAction(table: AtTable, who: Props): Action | undefined {
  const { priesthood, whyNot } = prayerOf(table, who) ?? {};
  if (!priesthood || whyNot !== undefined) return undefined;
  return {
    name: `Pray to ${priesthood.god}`,
    title: `${who.character.name} prays`,
    dialog: <Pray {...who} priesthood={priesthood} />,
  };
}

/** What a caster has to spend, and the ways to spend it. */
export function Casting({ character }: { character: Opened }) {
  const caster = useAnaams().casters[character.id];
  const { tiring } = useOptions();
  if (!caster) return <Helping character={character} />;
  const { pools, priesthood, life, project } = caster;
  const casting = { character, caster };
  return (
    <>
      {pools.length > 0 && <Pools {...casting} />}
      {(priesthood !== undefined || (life.current < life.full && !character.dead) || (tiring && pools.length > 0)) && (
        <Life {...casting}>
          <Prayer {...casting} />
        </Life>
      )}
      {project ? <Project {...casting} project={project} /> : <Helping character={character} />}
    </>
  );
}

function Pools({ character, caster }: Props) {
  const table = useTable();
  const whyNot = whyNotCast(table, character);
  const { call, challenge } = gatheringActions(table, { character, caster });
  return (
    <div className="stack tight">
      <div>
        <h3 className="label">Manna</h3>
        <ul className="lines" aria-label="Manna">
          {caster.pools.map((pool) => (
            <li key={pool.name}>
              <Pool character={character} caster={caster} pool={pool} />
            </li>
          ))}
        </ul>
      </div>
      {character.played && whyNot !== undefined && <small>{whyNot}</small>}
      {isFree(table, character) && (
        <div className="row tight">
          <ActionButton action={call}>
            <CircleDashed /> Call a circle
          </ActionButton>
          <ActionButton action={challenge}>
            <Zap /> Duel
          </ActionButton>
        </div>
      )}
    </div>
  );
}

function Pool({ character, caster, pool }: Props & { pool: PoolView }) {
  const action = castAction(useTable(), { character, caster }, pool);
  const when = useWhen();
  const { name, manna, capacity, rate, fullAt, channelled } = pool;
  const best = percentFor(castingTarget(proficiencyPart(caster, name), 1, caster.hindered).total);
  const full = manna === capacity ? "full" : fullAt === undefined ? "never full here" : `full ${when(fullAt)}`;
  return (
    <ActionButton className="line" action={action}>
      <Emblem kind="spell" name={name} />
      <span className="grow">
        <span className="spread">
          <span>
            <b>{name}</b>{" "}
            <small>
              {best > 0
                ? `${best}% for 1 nell`
                : caster.hindered.length > 0
                  ? "too hindered to cast"
                  : "too unskilled to cast"}
            </small>
          </span>{" "}
          <strong>
            {manna} / {capacity}
          </strong>
        </span>
        <Bar meter={{ key: name, name, kind: "mana", value: manna, full: capacity }} />{" "}
        <small>{channelled ? "What it regains goes into a complex spell" : `${rateText(rate)} a day · ${full}`}</small>
      </span>
    </ActionButton>
  );
}

function Prayer(who: Props) {
  const table = useTable();
  const whyNot = prayerOf(table, who)?.whyNot;
  if (whyNot !== undefined) return <small>{whyNot}</small>;
  const pray = prayAction(table, who);
  return (
    pray && (
      <ActionButton action={pray}>
        <HandHeart /> {pray.name}
      </ActionButton>
    )
  );
}
