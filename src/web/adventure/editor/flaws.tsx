import { TriangleAlert } from "lucide-react";
import type { Flaw } from "../../../documents/adventures/check.ts";
import styles from "./flaws.module.css";
import type { Section } from "./parts.ts";

export const flawsAt = (flaws: readonly Flaw[], section: Section, index?: number): Flaw[] =>
  flaws.filter(({ path }) => path[0] === section && (section === "cover" || path[1] === index));

/** Some fixes are worded for a text editor. */
const forForms = (fix: string) =>
  fix
    .replace("“end:”", "the consequence “End the adventure”")
    .replace("“search:” under adventure", "“What a search takes” to the cover")
    .replace("“at:”", "“Square on the map”");

export const Flaws = ({ flaws }: { flaws: readonly Flaw[] }) =>
  flaws.map(({ message, fix }, index) => (
    <small key={index} className={styles.flaw}>
      <TriangleAlert role="img" aria-label="Flaw:" /> {message} {forForms(fix)}
    </small>
  ));
