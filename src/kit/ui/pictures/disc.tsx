import type { Subject } from "../../pictures/names.ts";
import type { PictureView } from "../../view.ts";
import styles from "../avatar.module.css";
import { useTable } from "../table/context.ts";
import { useCached } from "../use-loaded.ts";

interface Look {
  readonly colour: string;
  /** A thing or a spell, which is square so that it is not taken for someone. */
  readonly thing?: boolean;
}

/** A picture on its colour, as wide as `--face`. Its name is always beside it, so a screen reader passes over it. */
export const Disc = ({ src, colour, thing }: Look & { readonly src?: string }) => (
  <img
    className={styles.avatar}
    data-part={thing ? "emblem" : "avatar"}
    style={{ backgroundColor: colour }}
    src={src}
    alt=""
    loading="lazy"
    draggable={false}
  />
);

export const iconAddress = (icon: string): string => `/emblems/set/${icon}`;

/** The server knows which picture a name gets, so the page carries neither the set nor the list of names. */
const namedAddress = ({ kind, name }: Subject) =>
  `/emblems/named?${new URLSearchParams({ kind, name: name.toLowerCase().slice(0, 100) }).toString()}`;

function Uploaded({ upload, ...look }: Look & { readonly upload: string }) {
  const { call } = useTable();
  const { value } = useCached(["kind-picture", upload], () => call<{ portrait: string }>(`/kind-pictures/${upload}`));
  return <Disc {...look} src={value?.portrait} />;
}

/** The picture that was chosen, or else the one that the name gets. */
export function Pictured({ subject, chosen, ...look }: Look & { subject: Subject; chosen?: PictureView }) {
  if (chosen && "upload" in chosen) return <Uploaded key={chosen.upload} {...look} upload={chosen.upload} />;
  return <Disc {...look} src={chosen ? iconAddress(chosen.icon) : namedAddress(subject)} />;
}
