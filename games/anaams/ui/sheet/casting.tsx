import { CircleDashed, HandHeart, Sparkles, Zap } from "lucide-react";
import { proficiencyPart } from "../../caster.ts";
import { castingTarget, percentFor } from "../../rules/casting.ts";
import type { PoolView } from "../../view.ts";
import { Bar } from "../../../../src/kit/ui/bar.tsx";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import type { Opened } from "../../../../src/kit/ui/screens.ts";
import { CallCircle } from "../play/call-circle.tsx";
import { Cast } from "../play/cast.tsx";
import { Challenge } from "../play/challenge.tsx";
import { Pray } from "../play/pray.tsx";
import { useAnaams, useOptions, useWhen, useWhyNot, type CasterAtTable as Props } from "../table.ts";
import { rateText } from "../words.ts";
import { Life } from "./life.tsx";
import { Helping, Project } from "./project.tsx";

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
  const { circle, duel } = useAnaams();
  const whyNot = useWhyNot(character);
  const free = character.played && whyNot === undefined;
  return (
    <div className="stack tight">
      <div>
        <h3 className="label">Manna</h3>
        <ul className="lines" aria-label="Manna">
          {caster.pools.map((pool) => (
            <li key={pool.name}>
              <Pool character={character} caster={caster} pool={pool} free={free} />
            </li>
          ))}
        </ul>
      </div>
      {character.played && whyNot !== undefined && <small>{whyNot}</small>}
      {free && (
        <div className="row tight">
          {!circle && (
            <Opener title="Call a circle" dialog={<CallCircle character={character} caster={caster} />}>
              <CircleDashed /> Call a circle
            </Opener>
          )}
          {!duel && (
            <Opener title="A duel" dialog={<Challenge character={character.id} />}>
              <Zap /> Duel
            </Opener>
          )}
        </div>
      )}
    </div>
  );
}

function Pool({ character, caster, pool, free }: Props & { pool: PoolView; free: boolean }) {
  const when = useWhen();
  const { name, manna, capacity, rate, fullAt, channelled, spendable } = pool;
  const best = percentFor(castingTarget(proficiencyPart(caster, name), 1, caster.hindered).total);
  const full = manna === capacity ? "full" : fullAt === undefined ? "never full here" : `full ${when(fullAt)}`;
  return (
    <Opener
      className="line"
      title={`${character.name} casts`}
      disabled={!free || spendable === 0}
      dialog={<Cast character={character} caster={caster} school={name} />}
    >
      <Sparkles />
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
    </Opener>
  );
}

function Prayer({ character, caster }: Props) {
  const { land, matters } = useAnaams();
  const { priesthood } = caster;
  if (!priesthood || !character.played || (character.down && priesthood.vessels.length === 0)) return null;
  if (land.noCasting) return <small>No prayer is heard in this place.</small>;
  if (matters.some((each) => each.kind === "prayer" && each.character === character.id))
    return <small>{priesthood.god} has yet to answer.</small>;
  return (
    <Opener
      title={`${character.name} prays`}
      dialog={<Pray character={character} caster={caster} priesthood={priesthood} />}
    >
      <HandHeart /> Pray to {priesthood.god}
    </Opener>
  );
}
