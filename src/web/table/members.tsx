import { ChevronDown, ChevronRight, Eye, EyeOff } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { plural } from "../../kit/nouns.ts";
import { bareName } from "../../kit/pictures/names.ts";
import { Bar } from "../../kit/ui/bar.tsx";
import { classes } from "../../kit/ui/classes.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import type { CharacterView } from "../../kit/view.ts";
import { type Band, bandsOf, healthLeft, marksOf } from "./bands.ts";
import styles from "./members.module.css";

/** A larger band's segments would be too thin to see. */
const MOST_SEGMENTS = 24;

/** A list of the roster: a row for each character, and one for each band. */
export const Members = ({ characters, label }: { characters: readonly CharacterView[]; label: string }) =>
  characters.length > 0 && (
    <ul className={styles.members} aria-label={label}>
      {bandsOf(characters).map(([key, band]) =>
        band.length === 1 ? <Member key={key} character={band[0]} /> : <BandRow key={key} band={band} />,
      )}
    </ul>
  );

function BandRow({ band }: { band: Band }) {
  const { selected, screens } = useTable();
  const [chosen, choose] = useState<boolean>();
  const open = chosen ?? band.some(({ id }) => id === selected?.id);
  const standing = band.filter(({ down }) => !down);
  const [leader = band[0]] = standing;
  const name = plural(bareName(leader.name));
  const hidden = band.every((each) => each.hidden);
  const unseen = hidden ? 0 : band.filter((each) => each.hidden).length;
  const marks = marksOf(standing);
  return (
    <li data-part="band">
      <div className={styles.member} data-down={standing.length === 0} data-hidden={hidden}>
        <button aria-expanded={open} onClick={() => choose(!open)}>
          <span className={styles.several}>
            <Face of={leader.id} name={leader.name} grey />
          </span>
          <span className="grow">
            <span className={styles.top}>
              <b title={name}>
                {hidden && <EyeOff role="img" aria-label="Hidden:" />} {name}{" "}
                {open ? <ChevronDown /> : <ChevronRight />}
              </b>{" "}
              <small>
                {standing.length} of {band.length}
              </small>
            </span>
            <span className={styles.segments} data-crowded={band.length > MOST_SEGMENTS} aria-hidden>
              {band
                .toSorted((a, b) => Number(a.down) - Number(b.down))
                .map((each) => {
                  const left = healthLeft(each);
                  return (
                    <span key={each.id} data-kind={each.hidden ? "hidden" : left <= 0.5 ? "hurt" : "well"}>
                      <span style={{ width: `${100 * left}%` }} />
                    </span>
                  );
                })}
            </span>{" "}
            {unseen > 0 && <small className={classes("block", "secret-part")}>{unseen} hidden</small>}{" "}
            {marks.length > 0 && <small className="marks">{marks.join(" · ")}</small>}{" "}
            {screens.BandDoing && <screens.BandDoing band={hidden ? band : band.filter((each) => !each.hidden)} />}
          </span>
        </button>
      </div>
      {open && (
        <ul className={styles.band} aria-label={name}>
          {band.map((character) => (
            <Member key={character.id} character={character} />
          ))}
        </ul>
      )}
    </li>
  );
}

function Member({ character }: { character: CharacterView }) {
  const { view, selected, select, screens } = useTable();
  const [location, navigate] = useLocation();
  const tap = useTap();
  const { id, name, side, hidden, down, status, conditions, details } = character;
  const health = details?.meters[0];
  const away = view.seats[character.player ?? ""]?.away;
  const marks = [
    ...(character.follower ? ["Follower"] : []),
    ...(away ? ["Player away"] : []),
    ...(character.unnoticed ? [view.map.tokens?.[id] ? "Unnoticed" : "Not on the map"] : []),
    ...(character.light?.burning ? [character.light.name] : []),
    ...conditions.map((condition) => condition.name),
  ];

  function open() {
    select(id);
    if (location === "/scene") navigate("/act");
  }
  return (
    <li className={styles.member} data-down={down} data-hidden={hidden}>
      <button aria-current={selected?.id === id} onClick={open}>
        <Face of={id} name={name} grey={side !== "party"} />
        <span className="grow">
          <span className={styles.top}>
            <b title={name}>
              {hidden && <EyeOff role="img" aria-label="Hidden:" />} {name}
            </b>{" "}
            {health && !down ? (
              <small className={styles.health}>{`${health.value} / ${health.full}`}</small>
            ) : (
              <small>{status}</small>
            )}
          </span>
          {health && <Bar meter={health} />}
          {marks.length > 0 && <small className="marks">{marks.join(" · ")}</small>}
          {screens.Doing && <screens.Doing character={character} />}
        </span>
      </button>
      {hidden && (
        <button
          className="icon"
          aria-label={`Reveal ${name}`}
          title="Reveal"
          onClick={() => tap({ type: "set-hidden", character: id, hidden: false })}
        >
          <Eye />
        </button>
      )}
    </li>
  );
}
