import { Component, type ReactNode } from "react";
import { anyUnsaved } from "./unsaved.ts";

/** Catches a screen that fails to load or draw, as after the server is updated or while it is down. */
export class Guard extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <div className="empty" role="alert">
        <p>This part of the page could not be shown. Nothing is lost, and your drafts are kept.</p>
        <button onClick={() => location.reload()}>Reload</button>
      </div>
    );
  }
}

const LOOK_AGAIN = 1_000;

let broken = false;
addEventListener("vite:preloadError", () => (broken = true));

/** A browser never asks again for a script that failed to load. Drafts are stored, and other typing is waited for. */
export function reloadIfBroken(serverIsBack: boolean): void {
  if (!broken || !serverIsBack) return;
  if (anyUnsaved()) setTimeout(() => reloadIfBroken(serverIsBack), LOOK_AGAIN);
  else location.reload();
}
