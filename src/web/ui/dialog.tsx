import { X } from "lucide-react";
import {
  createContext,
  Suspense,
  use,
  useEffect,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from "react";
import { createPortal } from "react-dom";
import { focusFirstField } from "./first-field.ts";
import { Form } from "./form.tsx";
import { Guard } from "./guard.tsx";
import { Loading } from "./loading.tsx";

const Closing = createContext<() => void>(() => undefined);

/** Closes the dialog that this is inside. */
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
  const close = () => dialog.current?.close();
  return createPortal(
    <dialog
      ref={dialog}
      className={wide ? "wide" : undefined}
      aria-labelledby={heading}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <button type="button" className="icon" aria-label="Close" onClick={close}>
          <X />
        </button>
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
