import { useEffect, useRef, useState } from "react";

const NEAR_THE_END = 80;

/** Keeps the newest entry in sight, unless the reader has scrolled back. */
export function useFollowing() {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const [following, setFollowing] = useState(true);

  useEffect(() => {
    const box = scroller.current;
    if (!box || !content.current) return;
    let top = box.scrollTop;
    // Only a move upwards lets go. Growth leaves the end behind too, and must not.
    const onScroll = () => {
      if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END) setFollowing(true);
      else if (box.scrollTop < top) setFollowing(false);
      top = box.scrollTop;
    };
    const sizes = new ResizeObserver(() => following && box.scrollTo(0, box.scrollHeight));
    sizes.observe(box);
    sizes.observe(content.current);
    box.addEventListener("scroll", onScroll);
    return () => {
      sizes.disconnect();
      box.removeEventListener("scroll", onScroll);
    };
  }, [following]);

  return { scroller, content, following, follow: () => setFollowing(true) };
}
