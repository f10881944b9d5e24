/** What an archiver or a desktop leaves in a folder. `name` starts within that folder, which may itself be hidden. */
export const isLitter = (name: string): boolean =>
  /(^|[\\/])(\.[^./\\]|__MACOSX|(Thumbs\.db|desktop\.ini|Icon\r)$)/i.test(name);
