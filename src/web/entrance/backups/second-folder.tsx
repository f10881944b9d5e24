import { useState } from "react";
import { api } from "../../../kit/ui/api.ts";
import { DialogForm, useClose } from "../../../kit/ui/dialog.tsx";
import { Text } from "../../../kit/ui/fields.tsx";
import { complain } from "../../../kit/ui/toasts.tsx";
import { useLoaded } from "../../../kit/ui/use-loaded.ts";

const PATH = "/backups/second-folder";

interface Props {
  readonly hostKey: string;
  readonly chosen?: string;
  readonly change: (path: string, body: object) => Promise<void>;
}

export function SecondFolder({ hostKey, chosen, change }: Props) {
  const [folder, setFolder] = useState(chosen ?? "");
  const { value } = useLoaded([PATH, hostKey], () => api<{ likely: string[] }>(PATH, hostKey));
  const close = useClose();
  const stop = chosen !== undefined && (
    <button type="button" onClick={() => void change(PATH, { folder: null }).then(close, complain)}>
      Stop copying
    </button>
  );
  return (
    <DialogForm submit="Keep copies there" extra={stop} onSubmit={() => change(PATH, { folder })}>
      <p>
        If this computer is lost, its backups go with it. Choose a folder on another disk, or one that is synced, and
        Realms copies each backup there. A backup holds every secret, so share that folder with nobody.
      </p>
      <Text
        label="Folder"
        hint="Its whole path, on the computer that runs Realms."
        required
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        suggestions={value?.likely}
        value={folder}
        onChange={setFolder}
      />
    </DialogForm>
  );
}
