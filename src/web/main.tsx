import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/literata/wght-italic.css";
import "@fontsource-variable/literata/wght.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { ignoreSecondPresses } from "../kit/ui/second-press.ts";
import "../kit/ui/styles/index.css";
import { guardUnsaved } from "../kit/ui/unsaved.ts";
import { App } from "./app.tsx";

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
