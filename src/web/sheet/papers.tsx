import { Download, File as BlankPage, History as HistoryIcon, ImagePlus, Printer } from "lucide-react";
import { Suspense, useState } from "react";
import { subjectOf } from "../../kit/pictures/names.ts";
import { messageOf } from "../../kit/ui/api.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { ChangePicture } from "../../kit/ui/pictures/change-picture.tsx";
import { portraitFrom } from "../../kit/ui/pictures/portrait.ts";
import { saveCharacterFile } from "../../kit/ui/sheet/character-file.ts";
import { PickFile } from "../../kit/ui/sheet/pick-file.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import type { CharacterView } from "../../kit/view.ts";
import { useLive } from "../table/use-live.ts";
import { History } from "./history.tsx";
import styles from "./papers.module.css";
import { Printout } from "./printout.tsx";

/** A character's portrait and history, and their sheet as a file or on paper. */
export function Papers({ character }: { character: CharacterView }) {
  const { view, send, screens } = useTable();
  const { connection } = useLive();
  const [problem, setProblem] = useState<string>();
  const [printing, setPrinting] = useState({ times: 0, blank: false });
  const { id, name, details } = character;

  const portray = (picture: string | null) => send({ type: "set-portrait", character: id, portrait: picture });
  const save = async () => saveCharacterFile(name, await connection.call(`/characters/${id}/file`));
  const print = (blank: boolean) => setPrinting({ times: printing.times + 1, blank });
  function attempt(work: Promise<void>) {
    setProblem(undefined);
    work.catch((error: unknown) => setProblem(messageOf(error)));
  }

  return (
    <div className={classes("stack", styles.papers)}>
      <div className="row">
        <Face of={id} name={name} />
        <PickFile accept="image/*" onPick={(file) => attempt(portraitFrom(file).then(portray))}>
          <ImagePlus /> Choose a portrait
        </PickFile>
        <ChangePicture {...subjectOf(character)} character={character} />
        {id in view.portraits && (
          <button className="quiet" aria-label="Remove the portrait" onClick={() => attempt(portray(null))}>
            Remove
          </button>
        )}
      </div>
      <Problem>{problem}</Problem>
      <div className={styles.errands}>
        <Opener title={`History of ${name}`} wide dialog={<History character={id} />}>
          <HistoryIcon /> History
        </Opener>
        <button onClick={() => attempt(save())}>
          <Download /> Save as a file
        </button>
        <button onClick={() => print(false)}>
          <Printer /> Print
        </button>
        <button onClick={() => print(true)}>
          <BlankPage /> Print a blank sheet
        </button>
        {screens.Convert && details && (
          <Suspense>
            <screens.Convert character={{ ...character, details }} />
          </Suspense>
        )}
      </div>
      {printing.times > 0 && details && (
        <Suspense key={printing.times}>
          <Printout character={printing.blank ? undefined : { ...character, details }} />
        </Suspense>
      )}
    </div>
  );
}
