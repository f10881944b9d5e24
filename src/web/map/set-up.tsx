import { useState } from "react";
import { DialogForm, Opener, useClose } from "../../kit/ui/dialog.tsx";
import { Text, Tick } from "../../kit/ui/fields.tsx";
import { decimalFrom, wholeFrom } from "../../kit/ui/numbers.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { Upload } from "./upload.tsx";

/** Gives the scene a map, or sets the one that it has. */
export default function SetUp() {
  const { board, options } = useTable().view.map;
  const close = useClose();
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  // The map reaches the view before the upload is answered, and the upload has to stay to hear that.
  const [adding] = useState(!board);
  if (warnings.length > 0) {
    return (
      <div className="stack">
        <p>The map is on the table, with this to know:</p>
        <ul className="box stack tight" aria-label="Warnings">
          {warnings.map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
        </ul>
        <button className="primary" onClick={close}>
          Done
        </button>
      </div>
    );
  }
  if (!adding) return board && options && <Settings {...board} {...options} pictured={board.picture !== undefined} />;
  return (
    <div className="stack loose">
      <div className="stack tight">
        <p>A picture, a Universal VTT file (.dd2vtt, .uvtt, .df2vtt) or a One Page Dungeon’s JSON, of up to 250 MB.</p>
        <Upload<{ warnings: string[] }>
          path="/map"
          label="Choose a file"
          onDone={(answer) => (answer.warnings.length > 0 ? setWarnings(answer.warnings) : close())}
        />
      </div>
      <BlankSheet />
    </div>
  );
}

function BlankSheet() {
  const { send } = useTable();
  const [across, setAcross] = useState("30");
  const [down, setDown] = useState("20");
  const start = () =>
    send({ type: "set-map", width: wholeFrom(across, "The width"), height: wholeFrom(down, "The height") });
  const side = { inputMode: "numeric", required: true } as const;
  return (
    <DialogForm submit="Start a blank sheet" onSubmit={start}>
      <h3>Or sketch one</h3>
      <div className="grid">
        <Text label="Squares across" {...side} value={across} onChange={setAcross} />
        <Text label="Squares down" {...side} value={down} onChange={setDown} />
      </div>
    </DialogForm>
  );
}

function Settings(now: { unit: string; scale: number; sight: number; shared: boolean; pictured: boolean }) {
  const { send } = useTable();
  const close = useClose();
  const [scale, setScale] = useState(String(now.scale));
  const [sight, setSight] = useState(String(now.sight));
  const [shared, setShared] = useState(now.shared);
  const save = () =>
    send({ type: "set-map-options", scale: decimalFrom(scale, "A square"), sight: wholeFrom(sight, "Sight"), shared });
  const removal = (
    <DialogForm submit="Remove it" onSubmit={() => send({ type: "remove-map" }).then(close)}>
      <p>
        Its doors, its pins and all that was explored go with it.
        {now.pictured && " Its picture is deleted, so a rewind does not bring it back."}
      </p>
    </DialogForm>
  );
  return (
    <DialogForm
      submit="Save"
      onSubmit={save}
      extra={<Opener className="danger" title="Remove the map" dialog={removal} />}
    >
      <Text label={`A square, in ${now.unit}`} inputMode="decimal" value={scale} onChange={setScale} />
      <Text
        label="Sight, in squares"
        hint="How far a character sees. At 0, only you lift the fog."
        inputMode="numeric"
        value={sight}
        onChange={setSight}
      />
      <Tick
        label="The party shares its sight"
        hint="What one has seen, all have."
        value={shared}
        onChange={setShared}
      />
    </DialogForm>
  );
}
