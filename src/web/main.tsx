import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/literata/wght-italic.css";
import "@fontsource-variable/literata/wght.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "../kit/ui/styles/index.css";
import { App } from "./app.tsx";
import { ignoreSecondPresses } from "../kit/ui/second-press.ts";
import { guardUnsaved } from "../kit/ui/unsaved.ts";

ignoreSecondPresses();
guardUnsaved();

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
