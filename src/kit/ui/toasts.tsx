import { X } from "lucide-react";
import { useEffect, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import { messageOf } from "./api.ts";
import styles from "./toasts.module.css";
import { openDialogs } from "./unsaved.ts";

const SHOWN_FOR = 8_000;

const toasts = new EventTarget();

/** Shows why something was not done, where there is no form to show it in. */
export function complain(error: unknown): void {
  toasts.dispatchEvent(new CustomEvent("toast", { detail: messageOf(error) }));
}

function onDialogs(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  return () => observer.disconnect();
}

/** Nothing outside the top dialog can be seen clearly, pressed or read out. */
const topmost = () => openDialogs().at(-1) ?? document.body;

function Toast({ text, onDismiss }: { text: string; onDismiss: () => void }) {
  return createPortal(
    <div className={styles.toast} role="alert">
      {text}
      <button type="button" className="icon" aria-label="Dismiss" onClick={onDismiss}>
        <X />
      </button>
    </div>,
    useSyncExternalStore(onDialogs, topmost),
  );
}

export function Toasts() {
  const [toast, setToast] = useState<{ text: string }>();
  useEffect(() => {
    const show = (event: Event) => setToast({ text: (event as CustomEvent<string>).detail });
    // Whoever does the next thing has done with the last.
    const hide = () => setToast(undefined);
    toasts.addEventListener("toast", show);
    addEventListener("click", hide, { capture: true });
    return () => {
      toasts.removeEventListener("toast", show);
      removeEventListener("click", hide, { capture: true });
    };
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setToast(undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [toast]);
  return toast && <Toast text={toast.text} onDismiss={() => setToast(undefined)} />;
}
