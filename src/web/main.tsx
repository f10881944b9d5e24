import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/literata/wght-italic.css";
import "@fontsource-variable/literata/wght.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import "./styles/index.css";

// The second half of a double tap would roll again, or land on whatever the first had put in its place.
addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (event.detail < 2 || !button || button.closest("form, [data-repeats]")) return;
    event.stopPropagation();
  },
  { capture: true },
);

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
