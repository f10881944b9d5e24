/** As a ref: a page that is turned to opens at its top, wherever the last was left. */
export const toTop = (leaf: HTMLElement | null): void => leaf?.closest("main")?.scrollTo(0, 0);
