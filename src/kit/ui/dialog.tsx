import { X } from "lucide-react";
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  Suspense,
  type SyntheticEvent,
  use,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { createPortal } from "react-dom";
import { Discarding } from "./discarding.tsx";
import { focusFirstField } from "./first-field.ts";
import { Form } from "./form.tsx";
import { Guard } from "./guard.tsx";
import { Loading } from "./loading.tsx";
import { holdsUnsaved } from "./unsaved.ts";

const Closing = createContext<() => void>(() => undefined);

/** Closes the dialog that this is inside. It asks first if that would lose other typing. */
export const useClose = () => use(Closing);

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    if (!dialog.current) return undefined;
    dialog.current.showModal();
    return focusFirstField(dialog.current);
  }, []);
  const [asking, setAsking] = useState(false);
  const agreed = useRef(false);
  const atStake = (butSending = false) => dialog.current !== null && holdsUnsaved(dialog.current, { butSending });
  function shut() {
    agreed.current = true;
    dialog.current?.close();
  }
  const leave = () => (atStake() ? setAsking(true) : shut());
  const close = () => (atStake(true) ? setAsking(true) : shut());
  function onCancel(event: SyntheticEvent) {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    leave();
  }
  function onClosed({ target }: SyntheticEvent) {
    if (target !== dialog.current) return;
    if (agreed.current || !atStake()) {
      onClose();
      return;
    }
    // A browser lets a page refuse Escape only once in a row.
    dialog.current.showModal();
    setAsking(true);
  }
  return createPortal(
    <dialog
      ref={dialog}
      data-wide={wide}
      aria-labelledby={heading}
      onCancel={onCancel}
      onClose={onClosed}
      onInput={() => setAsking(false)}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <button type="button" className="icon" aria-label="Close" onClick={leave}>
          <X />
        </button>
        {asking && <Discarding onKeep={() => setAsking(false)} onDiscard={shut} />}
      </header>
      <Closing value={close}>
        <Guard>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </Guard>
      </Closing>
    </dialog>,
    document.body,
  );
}

interface OpenerProps extends Omit<ComponentProps<"button">, "title"> {
  readonly title: string;
  readonly wide?: boolean;
  readonly dialog: ReactNode;
}

/** A button with a dialog behind it. The dialog's contents are not made, or loaded, until it opens. */
export function Opener({ title, wide, dialog, children = title, ...button }: OpenerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" {...button} onClick={() => setOpen(true)}>
        {children}
      </button>
      {open && (
        <Dialog title={title} wide={wide} onClose={() => setOpen(false)}>
          {dialog}
        </Dialog>
      )}
    </>
  );
}

/** A form that closes its dialog once it has gone through. */
export function DialogForm({ onSubmit, ...form }: ComponentProps<typeof Form>) {
  const close = useClose();
  const submit = async () => {
    await onSubmit();
    close();
  };
  return <Form {...form} onSubmit={submit} />;
}
