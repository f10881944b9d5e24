import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { complain } from "../../kit/ui/toasts.tsx";
import { useLive } from "../table/use-live.ts";
import { usePassage } from "./use-passage.ts";

const NEAR_THE_END = 80;
/** More is fetched this far before the reader gets to it. */
const AHEAD = 600;

const ABOVE_A_PASSAGE = 12;

const PRESSES = ["pointerup", "keydown"];

/** The entry itself, or else the summary of a round that holds it. */
const entryIn = (box: HTMLElement, id: string) =>
  box.querySelector(`article[data-entry="${CSS.escape(id)}"]`) ??
  box.querySelector(`[data-cards~="${CSS.escape(id)}"]`);

/** From the top of the box, which itself moves when a map opens above it. */
const depthOf = (element: Element, box: HTMLElement) =>
  element.getBoundingClientRect().top - box.getBoundingClientRect().top;

const toGo = (box: HTMLElement) => box.scrollHeight - box.scrollTop - box.clientHeight;

/** The entries in sight, from the top. A summary counts as the last of its cards. */
export function inSight(box: HTMLElement): HTMLElement[] {
  const frame = box.getBoundingClientRect();
  return [...box.querySelectorAll<HTMLElement>('[role="log"] > [data-entry]')].filter((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > frame.top && top < frame.bottom;
  });
}

/** Each place is scrolled to once, and not again whenever the story comes back on screen. */
const reached = new WeakSet<object>();

/** Keeps the newest entry in sight or, once the reader has scrolled back, whatever they are reading. */
export function useFollowing() {
  const { connection, entries, after, sought } = useLive();
  const { reader } = connection;
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const anchor = useRef<{ element: HTMLElement; top: number }>(undefined);
  const pressed = useRef<Element>(undefined);
  const { start, turnPage } = usePassage();
  const [following, show] = useState(reader.following);
  const [midPassage, setMidPassage] = useState(false);
  const setFollowing = (value: boolean) => show(reader.follow(value));

  const onScroll = useEffectEvent((box: HTMLElement, upwards: boolean) => {
    const [element] = inSight(box);
    anchor.current = element && { element, top: depthOf(element, box) };
    reader.see(element?.dataset.entry);
    // Only a move upwards lets go. Growth leaves the end behind too, and must not.
    if (toGo(box) < NEAR_THE_END && after === null) {
      if (!reader.following) turnPage();
      setFollowing(true);
    } else if (upwards) setFollowing(false);
    const passage = start.current === undefined ? null : entryIn(box, start.current);
    setMidPassage(passage !== null && depthOf(passage, box) < box.clientHeight);
    if (upwards && box.scrollTop < AHEAD) reader.older().catch(complain);
    if (!upwards && toGo(box) < AHEAD) reader.newer().catch(complain);
  });

  const onResize = useEffectEvent((box: HTMLElement) => {
    const target =
      sought &&
      !reached.has(sought) &&
      (sought.missed ? box.querySelector('[data-part="unread"]') : entryIn(box, sought.id));
    const opened = pressed.current;
    pressed.current = undefined;
    const passage = start.current !== undefined && entryIn(box, start.current);
    if (target && box.clientHeight > 0) {
      reached.add(sought);
      box.scrollTop += depthOf(target, box) - NEAR_THE_END;
      anchor.current = undefined;
      setFollowing(toGo(box) < NEAR_THE_END && after === null);
    } else if (opened?.isConnected && opened.ariaExpanded === "true" && reader.following) {
      // What the reader has just opened stays in sight, even if the end then does not.
      box.scrollTop += Math.min(toGo(box), depthOf(opened, box));
      anchor.current = undefined;
      turnPage();
      setFollowing(toGo(box) < NEAR_THE_END);
    } else if (passage && reader.following) {
      if (box.clientHeight === 0) return;
      box.scrollTop += depthOf(passage, box) - ABOVE_A_PASSAGE;
      anchor.current = undefined;
      setMidPassage(true);
      setFollowing(toGo(box) < NEAR_THE_END);
    } else if (reader.following) box.scrollTo(0, box.scrollHeight);
    else if (anchor.current?.element.isConnected) {
      box.scrollTop += depthOf(anchor.current.element, box) - anchor.current.top;
    }
  });

  useLayoutEffect(() => {
    if (scroller.current) onResize(scroller.current);
  }, [entries, sought, following]);

  useEffect(() => {
    const box = scroller.current;
    if (!box || !content.current) return;
    let top = box.scrollTop;
    const scrolled = () => {
      onScroll(box, box.scrollTop < top);
      top = box.scrollTop;
    };
    const press = ({ target }: Event) => {
      const opener = (target as Element).closest('[role="log"] [aria-expanded="false"]');
      pressed.current = opener ?? undefined;
    };
    const sizes = new ResizeObserver(() => onResize(box));
    sizes.observe(box);
    sizes.observe(content.current);
    box.addEventListener("scroll", scrolled);
    for (const type of PRESSES) box.addEventListener(type, press);
    return () => {
      sizes.disconnect();
      box.removeEventListener("scroll", scrolled);
      for (const type of PRESSES) box.removeEventListener(type, press);
    };
  }, []);

  /** Follows whatever comes next, without moving until it does. */
  function followNext() {
    turnPage();
    reader.follow(after === null);
  }
  const onAnswer = useEffectEvent(followNext);
  useEffect(() => reader.onAnswer(() => onAnswer()), [reader]);

  function pageDown() {
    scroller.current?.scrollBy(0, scroller.current.clientHeight - NEAR_THE_END);
  }
  function follow() {
    turnPage();
    setFollowing(true);
    if (after !== null) reader.toEnd().catch(complain);
  }
  return { scroller, content, following, follow, followNext, pageDown: midPassage ? pageDown : undefined };
}
