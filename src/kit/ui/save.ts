const KEPT_FOR = 60_000;

/** Hands a file to the browser, under a name that any system takes. */
export function save(name: string, extension: string, contents: Blob): void {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["realms"];
  const link = document.createElement("a");
  link.download = `${words.join("-")}.${extension}`;
  link.href = URL.createObjectURL(contents);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}
