/** Names and titles go into Markdown, and must stay the text that they are. */
export const plain = (text: string): string => text.replace(/[\\`*_~|[\]<>#&]/g, "\\$&");
