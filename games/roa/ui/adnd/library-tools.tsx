import { ClipboardPaste } from "lucide-react";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { Paste } from "./paste.tsx";

function ForLibrary() {
  const { value: library, error } = useLibrary<Content>();
  return library ? <Paste library={library} /> : <Loading error={error} />;
}

export default function LibraryTools() {
  return (
    <Opener title="Convert from AD&D" wide dialog={<ForLibrary />}>
      <ClipboardPaste /> Convert from AD&D
    </Opener>
  );
}
