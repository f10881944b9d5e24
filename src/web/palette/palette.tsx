import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { counted } from "../../kit/phrase.ts";
import { classes } from "../../kit/ui/classes.ts";
import { useClose } from "../../kit/ui/dialog.tsx";
import type { Action } from "../../kit/ui/table/actions.ts";
import type { Finding } from "./finding.ts";
import styles from "./palette.module.css";
import { useFindings } from "./use-findings.ts";

interface Props {
  /** What the seat could do when the palette opened. The list holds still, so nothing moves under a finger. */
  readonly actions: readonly Action[];
  readonly onAction: (action: Action) => void;
  readonly showKeys: () => void;
}

export function Palette({ actions, onAction, showKeys }: Props) {
  const close = useClose();
  const list = useId();
  const [words, setWords] = useState("");
  const [wanted, setWanted] = useState(0);
  const doable = actions.map((action) => ({
    name: action.detail ? `${action.name} ${action.detail}` : action.name,
    where: action.where ?? "Action",
    shortcut: actions.find(({ shortcut }) => shortcut === action.shortcut) === action ? action.shortcut : undefined,
    run: () => onAction(action),
  }));
  const findings = useFindings(words, doable, showKeys);
  const at = Math.min(wanted, findings.length - 1);
  const current = at < 0 ? undefined : `${list}-${at}`;

  useEffect(() => {
    if (current) document.getElementById(current)?.scrollIntoView({ block: "nearest" });
  }, [current, words]);

  function choose(finding?: Finding) {
    if (!finding) return;
    close();
    finding.run();
  }
  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing || (step === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (step === undefined) choose(findings[at]);
    else if (at >= 0) setWanted((at + step + findings.length) % findings.length);
  }
  return (
    <div className={classes("stack tight", styles.palette)}>
      <input
        data-first
        role="combobox"
        aria-label="What to find"
        aria-autocomplete="list"
        aria-expanded={at >= 0}
        aria-controls={list}
        aria-activedescendant={current}
        placeholder="An action, a name, a rule, or 2d6"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="go"
        value={words}
        onChange={({ target }) => {
          setWords(target.value);
          setWanted(0);
        }}
        onKeyDown={onKeyDown}
      />
      <ul id={list} role="listbox" aria-label="Found" hidden={at < 0}>
        {findings.map((finding, index) => (
          <li
            key={index}
            id={`${list}-${index}`}
            role="option"
            aria-selected={index === at}
            onClick={() => choose(finding)}
          >
            <span className="grow clip">{finding.name}</span> <small className="clip">{finding.where}</small>
            {finding.shortcut !== undefined && <kbd className="on-desk">{finding.shortcut}</kbd>}
          </li>
        ))}
      </ul>
      <p role="status" className={at < 0 ? "empty" : "spoken"}>
        {at < 0 ? "Nothing here has those words. Search looks through the story." : counted(findings.length, "result")}
      </p>
    </div>
  );
}
