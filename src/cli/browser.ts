/** Whether a person sits at this computer's own screen, and has started Realms in a terminal there. */
function isAtScreen(): boolean {
  const isSet = (...names: string[]) => names.some((name) => process.env[name]);
  if (!process.stdout.isTTY || isSet("CI", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")) return false;
  return process.platform !== "linux" || isSet("DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME");
}

export const hostsLink = (port: number, hostKey: string): string =>
  `http://localhost:${port}/host#${encodeURIComponent(hostKey)}`;

/** A browser that will not start is no fault, because the link is printed too. */
export async function openInBrowser(link: string): Promise<void> {
  if (!isAtScreen()) return;
  const { default: open } = await import("open");
  const browser = await open(link).catch(() => undefined);
  browser?.on("error", () => undefined);
}
