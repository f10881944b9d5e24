import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import styles from "./share.module.css";
import { useCached } from "./use-loaded.ts";

/** A link to hand to someone, as text and as a QR code. */
export function Share({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const { value: picture } = useCached(["qr-code", link], async () =>
    (await import("qrcode")).toDataURL(link, { margin: 2, scale: 8 }),
  );

  async function copy() {
    field.current?.select();
    if (isSecureContext) await navigator.clipboard.writeText(link);
    // oxlint-disable-next-line typescript/no-deprecated -- The only way to copy on plain HTTP.
    else document.execCommand("copy");
    setCopied(link);
  }

  return (
    <div className={styles.share}>
      <div className={styles.qr}>{picture && <img src={picture} alt={`QR code: ${label}`} />}</div>
      <div className="row nowrap">
        <input ref={field} readOnly aria-label={label} value={link} onFocus={(event) => event.target.select()} />
        <button type="button" onClick={() => void copy()}>
          {copied === link ? <Check /> : <Copy />} {copied === link ? "Copied" : "Copy"}
        </button>
      </div>
    </div>
  );
}
