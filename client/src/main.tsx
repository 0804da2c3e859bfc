import "@fontsource/rye/latin-400.css";
import "@fontsource/bitter/latin-500.css";
import "@fontsource/bitter/latin-700.css";
import "./ui/theme.css";
// Not beside its drawings, which the stage's worker also imports: a worker has no styles.
import "./art/props.css";
import { createRoot, hydrateRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { seatToken } from "./connection/tokens.ts";
import { allowTranslation } from "./ui/translation.ts";

allowTranslation(document.body);
const root = document.getElementById("root") as HTMLElement;
if (window.sentForm && root.dataset.doorway) {
  // The form keeps its elements, and with them the focus, the caret and a phone's keyboard.
  const doorway = JSON.parse(root.dataset.doorway);
  const token = seatToken(doorway.code, new URLSearchParams(location.search).get("seat") || undefined);
  hydrateRoot(root, <App arrival={{ doorway, token }} />);
} else {
  root.replaceChildren();
  delete document.documentElement.dataset.returning;
  createRoot(root).render(<App />);
}
