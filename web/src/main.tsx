import "@fontsource-variable/bricolage-grotesque/wght.css";
import "@fontsource-variable/figtree/wght.css";
import "./shell/styles/base.css";
import { render } from "preact";
import { App } from "./shell/App";
import { followTheme } from "./shell/theme";

followTheme();
const root = document.getElementById("app");
if (root) render(<App />, root);
