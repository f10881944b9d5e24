import { useEffect, useRef, useState } from "react";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Enlarged } from "../shared/enlarged.tsx";
import { usePicture } from "../shared/use-picture.ts";
import styles from "./post.module.css";

interface Props {
  readonly entry: string;
  readonly picture: string;
  readonly speaker: string;
}

/** It is fetched once it is on screen. Its frame has its height from the start, so the story does not jump. */
export function PostPicture(props: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      if (changes.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} className={styles.picture}>
      {seen && <Fetched {...props} />}
    </div>
  );
}

function Fetched({ entry, picture, speaker }: Props) {
  const [path, alt] = [`/journal/${entry}/picture`, `A picture from ${speaker}`];
  const { value, error } = usePicture(path, picture);
  if (value === undefined) return <p className="muted small">{error ?? "Fetching the picture…"}</p>;
  return (
    <Opener title={alt} dialog={<Enlarged path={path} id={picture} alt={alt} />}>
      <img src={value} alt={alt} />
    </Opener>
  );
}
