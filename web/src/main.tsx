import "@fontsource-variable/bricolage-grotesque/wght.css";
import "@fontsource-variable/figtree/wght.css";
import "./shell/styles/base.css";
import { render } from "preact";
import { App } from "./shell/App";
import { keepFocus } from "./shell/focus";
import { followTheme } from "./shell/theme";

followTheme();
keepFocus();
const root = document.getElementById("app");
if (root) render(<App />, root);
