import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";

const AT_A_TIME = 50;

/** The foot of a list that goes on. It asks for more as it nears the screen, and is a button for those who do not scroll. */
export function ListFoot({ shown, onMore }: { shown: number; onMore: () => void }) {
  const foot = useRef<HTMLButtonElement>(null);
  const more = useEffectEvent(onMore);
  useEffect(() => {
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && more(), { rootMargin: "400px" });
    if (foot.current) observer.observe(foot.current);
    return () => observer.disconnect();
  }, [shown]);
  return (
    <button ref={foot} type="button" className="quiet" onClick={onMore}>
      Show more
    </button>
  );
}

interface Props<Item> {
  readonly items: readonly Item[];
  readonly children: (shown: readonly Item[]) => ReactNode;
}

/** Draws a long list only as far as it has been scrolled. */
export function AsScrolled<Item>({ items, children }: Props<Item>) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      {children(items.slice(0, shown))}
      {items.length > shown && <ListFoot shown={shown} onMore={() => setShown(shown + AT_A_TIME)} />}
    </>
  );
}
