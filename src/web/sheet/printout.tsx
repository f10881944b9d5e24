import { useEffect, useRef } from "react";
import { createPortal } from "react-dom";
import type { Opened } from "../../kit/ui/screens.ts";
import { WholeSheet } from "./whole-sheet.tsx";

/** Prints a sheet in place of the page. It stays mounted afterwards, since a phone goes on reading it for its preview. */
export function Printout({ character }: { character?: Opened }) {
  const paper = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const pictures = [...(paper.current?.querySelectorAll("img") ?? [])];
    void Promise.allSettled(pictures.map((picture) => picture.decode())).then(() => print());
  }, []);
  return createPortal(
    <div ref={paper} className="printout">
      <WholeSheet character={character} />
    </div>,
    document.body,
  );
}
