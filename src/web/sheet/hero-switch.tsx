import { useTable } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import type { CharacterView } from "../../kit/view.ts";
import styles from "./hero-switch.module.css";

/** For a player with several characters. Each keeps its place in the row, whichever is open. */
export function HeroSwitch({ character }: { character: CharacterView }) {
  const { me, characters, select } = useTable();
  const own = characters.filter(({ played }) => played);
  if (me.role !== "player" || own.every((each) => each === character)) return null;
  return (
    <div className={styles.heroSwitch}>
      {own.map(({ id, name }) => (
        <button key={id} aria-label={`Go to ${name}`} aria-current={id === character.id} onClick={() => select(id)}>
          <Face of={id} name={name} />
          <span className="clip">{own.length > 1 ? name : `Go to ${name}`}</span>
        </button>
      ))}
    </div>
  );
}
