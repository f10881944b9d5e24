import { Compass, DoorClosed, Hand, type LucideIcon, MessageCircle, Swords, UserRound } from "lucide-react";
import type { ComponentType } from "react";
import type { OptionView } from "../../../kit/adventure-view.ts";
import styles from "./offers.module.css";

const kinds: Record<OptionView["kind"], { title: string; Icon: LucideIcon }> = {
  hero: { title: "Heroes", Icon: UserRound },
  talk: { title: "Talk", Icon: MessageCircle },
  obstacle: { title: "In the way", Icon: DoorClosed },
  deed: { title: "Things to do", Icon: Hand },
  fight: { title: "The fight", Icon: Swords },
  go: { title: "Where to go", Icon: Compass },
};

interface Props {
  readonly options: readonly OptionView[];
  readonly Row: ComponentType<{ option: OptionView }>;
}

/** Options under their headings: a person, an obstacle, or else their kind. */
export function Offers({ options, Row }: Props) {
  const groups = Object.entries(kinds).flatMap(([kind, { title, Icon }]) => {
    const these = options.filter((option) => option.kind === kind);
    return [...new Set(these.map(({ group }) => group))].map((group) => ({
      key: `${kind}/${group ?? ""}`,
      title: group ?? title,
      Icon,
      members: these.filter((option) => option.group === group),
    }));
  });
  return groups.map(({ key, title, Icon, members }) => (
    <div key={key} className={styles.offerGroup} role="group" aria-label={title}>
      <h3 className="label">
        <Icon /> {title}
      </h3>
      <ul className="choices">
        {members.map((option) => (
          <li key={option.id}>
            <Row option={option} />
          </li>
        ))}
      </ul>
    </div>
  ));
}
