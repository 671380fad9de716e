import "../styles/lobby.css";
import { Smartphone } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import mug from "../mug.svg";
import { Link } from "../router";
import { ThemeSwitch } from "../theme";
import { ProfileLink } from "./Profile";

/** The header and footer of every page that is not a table. */
export function Frame({ children }: { children: ComponentChildren }) {
  const [moving, setMoving] = useState(false);
  return (
    <div class="lobby">
      <header>
        <Link to="/" class="brand">
          <img src={mug} alt="" width="40" height="40" />
          Breakroom
        </Link>
        <nav aria-label="My profile">
          <button type="button" class="button quiet" onClick={() => setMoving(true)}>
            <Smartphone size={17} /> My other device
          </button>
        </nav>
        <ThemeSwitch compact />
      </header>
      <main>{children}</main>
      <footer>The games belong to their designers. Breakroom is free software.</footer>
      {moving && <ProfileLink onClose={() => setMoving(false)} />}
    </div>
  );
}
