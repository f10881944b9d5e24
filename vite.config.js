import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  root: "src/web",
  plugins: [react(), compression({ algorithms: ["gzip"] })],
  // Nothing is inlined, so the content policy can forbid data: fonts.
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
});
