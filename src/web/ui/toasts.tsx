import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { messageOf } from "../shared/api.ts";

const SHOWN_FOR = 8_000;

const toasts = new EventTarget();

/** Shows why something was not done, where there is no form to show it in. */
export function complain(error: unknown): void {
  toasts.dispatchEvent(new CustomEvent("toast", { detail: messageOf(error) }));
}

export function Toasts() {
  const [toast, setToast] = useState<{ text: string }>();
  useEffect(() => {
    const show = (event: Event) => setToast({ text: (event as CustomEvent<string>).detail });
    toasts.addEventListener("toast", show);
    return () => toasts.removeEventListener("toast", show);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setToast(undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [toast]);
  if (!toast) return null;
  return (
    <div className="toast" role="alert">
      {toast.text}
      <button className="icon" aria-label="Dismiss" onClick={() => setToast(undefined)}>
        <X />
      </button>
    </div>
  );
}
