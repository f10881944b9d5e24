import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { gameChoices, magicChoices } from "../games.ts";

export function AddMagic() {
  const { view, send } = useTable();
  const { hasMagic } = gameChoices.find(({ id }) => id === view.campaign.table.game) ?? {};
  return (
    <section className="box stack">
      <h3>A magic system</h3>
      {magicChoices.map(({ id, name, blurb }) => (
        <div key={id} className="row">
          <p>
            <b>{name}.</b> {blurb}
          </p>
          <Opener
            title={`Add ${name}`}
            dialog={
              <DialogForm submit="Add it" onSubmit={() => send({ type: "add-magic", magic: id })}>
                <p>
                  It stays in the campaign for good, though nobody has to use it.
                  {hasMagic && " A new setting then says whether the game’s own magic stays beside it."}
                </p>
              </DialogForm>
            }
          />
        </div>
      ))}
    </section>
  );
}
