import { ChevronDown, DoorOpen } from "lucide-react";
import { type FocusEvent, type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import styles from "./more-menu.module.css";
import type { Screen } from "./use-screens.ts";

/** The screens that the header has no room for. They stay plain links, behind a button that shows and hides them. */
export function MoreMenu({ screens, current }: { screens: readonly Screen[]; current: string }) {
  const [open, setOpen] = useState(false);
  const id = useId();
  const whole = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const isOutside = (target: EventTarget | null) => target instanceof Node && !whole.current?.contains(target);

  useEffect(() => {
    const onPress = ({ target }: PointerEvent) => isOutside(target) && setOpen(false);
    addEventListener("pointerdown", onPress);
    return () => removeEventListener("pointerdown", onPress);
  }, []);

  function close() {
    setOpen(false);
    button.current?.focus();
  }
  function onKeyDown(event: KeyboardEvent) {
    if (open && event.key === "Escape") close();
    const links = [...(whole.current?.querySelectorAll("a") ?? [])];
    const at = links.findIndex((link) => link === event.target);
    const next = { ArrowDown: (at + 1) % links.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    flushSync(() => setOpen(true));
    links.at(next)?.focus();
  }
  const onBlur = ({ relatedTarget }: FocusEvent) => isOutside(relatedTarget) && setOpen(false);

  return (
    <div ref={whole} className={styles.more} role="presentation" onKeyDown={onKeyDown} onBlur={onBlur}>
      <button
        ref={button}
        aria-expanded={open}
        aria-controls={id}
        aria-current={screens.some(({ path }) => path === current) || undefined}
        onClick={() => setOpen(!open)}
      >
        More <ChevronDown />
      </button>
      <ul id={id} className={styles.menu} hidden={!open}>
        {[...screens, { path: "~/", name: "Your campaigns", Icon: DoorOpen }].map(({ path, name, Icon }) => (
          <li key={path}>
            <Link href={path} aria-current={path === current ? "page" : undefined} onClick={close}>
              <Icon /> {name}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
