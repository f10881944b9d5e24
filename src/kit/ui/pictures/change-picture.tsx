import { ImageIcon } from "lucide-react";
import { lazy } from "react";
import type { Subject } from "../../pictures/names.ts";
import type { CharacterView } from "../../view.ts";
import { Opener } from "../dialog.tsx";
import { useTable } from "../table/context.ts";

const PicturePicker = lazy(() => import("./picture-picker.tsx"));

/** A button for whoever may: the Storyteller for any kind, and a player for their own `character`. */
export function ChangePicture({ character, ...subject }: Subject & { character?: CharacterView }) {
  const { storyteller } = useTable();
  if (!storyteller && !character?.played) return null;
  return (
    <Opener
      className="quiet"
      title={`A picture for ${character?.name ?? subject.name}`}
      dialog={<PicturePicker subject={subject} character={character} />}
    >
      <ImageIcon /> Change the picture
    </Opener>
  );
}
