import { Plus } from "lucide-react";
import { useState } from "react";
import { capitalise, listed } from "../../kit/phrase.ts";
import { type Role, roles } from "../../kit/roles.ts";
import { Avatar } from "../../kit/ui/avatar.tsx";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { Choice, optionsCapitalised, Text, Tick } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { Share } from "../../kit/ui/share.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import type { SeatView } from "../../kit/view.ts";
import { PassphraseField } from "../entrance/passphrase-field.tsx";
import { refresh } from "../shared/remembered.ts";
import { useLive } from "../table/use-live.ts";
import { useReach } from "./reach.ts";

const roleOptions = optionsCapitalised(roles);

export default function SeatsScreen() {
  const { view, me, storyteller } = useTable();
  return (
    <div className="stack">
      <div className="spread">
        <h2 className="page-title">Seats</h2>
        {storyteller && (
          <Opener title="Add a seat" dialog={<AddSeat />}>
            <Plus /> Add a seat
          </Opener>
        )}
      </div>
      <ul className="stack">
        {Object.values(view.seats)
          .toSorted((a, b) => Number(b.id === me.id) - Number(a.id === me.id))
          .map((seat) => (
            <Seat key={seat.id} seat={seat} />
          ))}
      </ul>
    </div>
  );
}

function Seat({ seat }: { seat: SeatView }) {
  const { me, storyteller, characters, send } = useTable();
  const { connection, online } = useLive();
  const tap = useTap();
  const { id, name, role, away } = seat;
  const played = characters.filter(({ player }) => player === id).map((character) => character.name);
  const facts = [
    capitalise(role),
    played.length > 0 && `plays ${listed(played)}`,
    online.includes(id) ? "connected" : "not connected",
    away && "away",
  ];
  const remove = (
    <DialogForm submit="Remove the seat" onSubmit={() => send({ type: "remove-seat", seat: id })}>
      <p>
        Their link stops working at once. Their posts stay, and you play their characters until you give them to
        someone.
      </p>
    </DialogForm>
  );
  return (
    <li className="box stack tight" aria-label={name}>
      <div className="row nowrap">
        <Avatar name={name} grey={!online.includes(id)} />
        <div className="grow">
          <h3>
            {name} {id === me.id && <small>(you)</small>}
          </h3>
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </div>
      </div>
      {role === "player" && (storyteller || id === me.id) && (
        <Tick
          label="Away"
          hint="Nothing waits: their rolls are made for them."
          value={away}
          onChange={(ticked) => tap({ type: "change-seat", seat: id, away: ticked })}
        />
      )}
      {(storyteller || id === me.id) && (
        <div className="row">
          {id === me.id && (
            <Opener title="Use another device" dialog={<SeatLink token={connection.seat.token} name="you" />} />
          )}
          {id === me.id && role === "player" && <Opener title="Set a passphrase" dialog={<SetPassphrase />} />}
          <Opener title={`Change ${name}’s seat`} dialog={<ChangeSeat seat={seat} />}>
            Change
          </Opener>
          {storyteller && (
            <Opener title={`A new link for ${name}`} dialog={<Reissue seat={seat} />}>
              New link
            </Opener>
          )}
          {storyteller && id !== me.id && (
            <Opener className="danger" title={`Remove ${name}?`} dialog={remove}>
              Remove
            </Opener>
          )}
        </div>
      )}
    </li>
  );
}

function SeatLink({ token, name }: { token: string; name: string }) {
  const { connection } = useLive();
  const { value: where, error } = useReach();
  if (!where) return <Loading error={error} />;
  return (
    <div className="stack">
      <p>Whoever opens this link sits in this seat, so it is for {name} alone.</p>
      {where.reach === "this-computer" && (
        <p className="callout" data-warn>
          For now it opens only on this computer. Invite says how to change that.
        </p>
      )}
      <Share label="Personal link" link={`${where.origin}/seat#${connection.seat.campaign}.${token}`} />
    </div>
  );
}

function SetPassphrase() {
  const { connection } = useLive();
  const [passphrase, setPassphrase] = useState("");
  return (
    <DialogForm
      submit="Save"
      onSubmit={() => connection.call("/passphrase", { passphrase: passphrase.trim() === "" ? null : passphrase })}
    >
      <PassphraseField value={passphrase} onChange={setPassphrase} />
      <small>It takes the place of any that you had. Leave it empty to have none.</small>
    </DialogForm>
  );
}

function ChangeSeat({ seat }: { seat: SeatView }) {
  const { storyteller, send } = useTable();
  const [changed, setChanged] = useState<{ name?: string; role?: Role }>({});
  return (
    <DialogForm submit="Save" onSubmit={() => send({ type: "change-seat", seat: seat.id, ...changed })}>
      <Text
        label="Name"
        required
        maxLength={80}
        value={changed.name ?? seat.name}
        onChange={(name) => setChanged({ ...changed, name })}
      />
      {storyteller && (
        <RoleChoice role={changed.role ?? seat.role} onChange={(role) => setChanged({ ...changed, role })} />
      )}
    </DialogForm>
  );
}

const RoleChoice = ({ role, onChange }: { role: Role; onChange: (role: Role) => void }) => (
  <Choice
    label="Role"
    hint="A second Storyteller sees every secret, past ones too. A spectator sees what is public, and cannot act."
    options={roleOptions}
    value={role}
    onChange={onChange}
  />
);

function Reissue({ seat }: { seat: SeatView }) {
  const { me } = useTable();
  const { connection } = useLive();
  const [token, setToken] = useState<string>();
  async function reissue() {
    const issued = await connection.call<{ token: string }>(`/seats/${seat.id}/token`, {});
    if (seat.id === me.id) refresh(connection.seat.key, { token: issued.token });
    setToken(issued.token);
  }
  if (token !== undefined) return <SeatLink token={token} name={seat.name} />;
  return (
    <Form submit="Make a new link" onSubmit={reissue}>
      <p>
        For a lost phone, or a link that went astray. The passphrase is forgotten, and the old link stops working
        everywhere
        {seat.id === me.id && " but in this browser"}.
      </p>
    </Form>
  );
}

function AddSeat() {
  const { connection } = useLive();
  const [seat, setSeat] = useState<{ name: string; role: Role }>({ name: "", role: "spectator" });
  const [token, setToken] = useState<string>();
  if (token !== undefined) return <SeatLink token={token} name={seat.name} />;
  return (
    <Form
      submit="Add the seat"
      onSubmit={async () => setToken((await connection.call<{ token: string }>("/seats", seat)).token)}
    >
      <Text
        label="Name"
        required
        maxLength={80}
        data-first
        value={seat.name}
        onChange={(name) => setSeat({ ...seat, name })}
      />
      <RoleChoice role={seat.role} onChange={(role) => setSeat({ ...seat, role })} />
    </Form>
  );
}
