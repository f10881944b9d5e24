import { ageAt, dateText } from "../../kit/calendar.ts";
import { moneyText } from "../../kit/money.ts";
import { Prose } from "../../kit/ui/prose.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { Annotated, Figures, Ledger, meterFigure } from "../../kit/ui/sheet/ledger.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { usePortrait } from "../../kit/ui/table/fetched.ts";
import styles from "./whole-sheet.module.css";

interface Props {
  /** Missing for a blank sheet. */
  readonly character?: Opened;
}

/** All that a sheet holds, to be read and not played: on paper, or when it awaits approval. */
export function WholeSheet({ character }: Props) {
  const { screens, magic } = useTable();
  const Numbers = screens.Printed ?? Meters;
  const details = character?.details;
  const gear = character?.details.belongings.map((belonging) => {
    const { id, name, quantity, ready } = belonging;
    const note = screens.describeGear?.(belonging, character);
    return [<Annotated key={id} name={name} note={note} />, quantity, ready && "Yes"];
  });
  return (
    <div className={styles.wholeSheet}>
      <Heading character={character} />
      <Numbers character={character} />
      {magic && <magic.Printed character={character} />}
      <Ledger columns={["Weapons and gear", "Count", "In use"]} rows={gear} blankLines={12} />
      <Ledger columns={["Money"]} rows={details && [[moneyText(details.purse)]]} blankLines={1} />
      <Ledger columns={["Conditions"]} rows={character?.conditions.map(({ name }) => [name])} blankLines={2} />
      {!details && <Ledger columns={["Notes"]} blankLines={6} />}
      {details && details.notes !== "" && (
        <section>
          <h3 className="label">Notes</h3>
          <Prose text={details.notes} />
        </section>
      )}
    </div>
  );
}

const Meters = ({ character }: Props) => <Figures figures={character?.details.meters.map(meterFigure) ?? []} />;

function Heading({ character }: Props) {
  const { view } = useTable();
  const { table, now } = view.campaign;
  if (!character) {
    return (
      <header>
        <div className={styles.likeness} />
        <div className="grow">
          <p className="label">{table.gameName}</p>
          <Figures figures={[{ name: "Name" }, { name: "Calling" }, { name: "Age" }, { name: "Player" }]} />
        </div>
      </header>
    );
  }
  const { id, name, player = "", details } = character;

  const seat = view.seats[player];
  const facts = [
    details.calling,
    details.born !== undefined && `aged ${ageAt(now.time, details.born)}`,
    seat && `played by ${seat.name}`,
  ];
  return (
    <header>
      <Likeness of={id} />
      <div className="grow">
        <p className="label" data-part="provenance">
          {table.gameName} · {table.name} · {dateText(now.time, table.months)}
        </p>
        <h2>{name}</h2>
        <p className="muted">{facts.filter(Boolean).join(", ")}</p>
      </div>
    </header>
  );
}

function Likeness({ of }: { of: string }) {
  const portrait = usePortrait(of);
  return portrait !== undefined && <img className={styles.likeness} src={portrait} alt="" />;
}
