/** The build writes this from the list of games that it is handed. */
declare module "virtual:games" {
  const manifests: readonly (import("../kit/ui/manifest.ts").GameUi | import("../kit/ui/manifest.ts").MagicUi)[];
  export default manifests;
}
