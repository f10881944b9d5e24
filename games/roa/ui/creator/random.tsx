import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { useNewcomerDraft } from "../../../../src/kit/ui/sheet/newcomer-draft.ts";
import type { Content } from "../../content-schema.ts";
import { professionCalled } from "./beginner.ts";
import { Who } from "./who.tsx";

export default function Random({ library }: { library: Content }) {
  const { draft, set, join } = useNewcomerDraft("random", { name: "", profession: "" });
  const profession = professionCalled(library, draft.profession);
  return (
    <DialogForm
      submit="Roll the character"
      onSubmit={() => join({ type: "roa.roll-character", name: draft.name, profession: profession.name })}
    >
      <p className="muted">Choose a name and a profession. The dice give the abilities, the age and the pastimes.</p>
      <Who
        professions={library.professions}
        name={draft.name}
        profession={profession}
        onName={(name) => set({ name })}
        onProfession={({ name }) => set({ profession: name })}
      />
    </DialogForm>
  );
}
