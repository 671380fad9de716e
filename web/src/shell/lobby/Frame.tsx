import "../styles/lobby.css";
import { Smartphone, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Problem } from "../kit/Dialog";
import { FileButton } from "../kit/files";
import mug from "../mug.svg";
import { go, Link } from "../router";
import { ThemeSwitch } from "../theme";
import { ProfileLink } from "./Profile";
import { WinRecords } from "./Record";

/** The header and footer of every page that is not a table. */
export function Frame({ children }: { children: ComponentChildren }) {
  const [moving, setMoving] = useState(false);
  const [recordOpen, setRecordOpen] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const openSave = async (file: File) => go(`/t/${(await api.importSave(file)).id}`);
  return (
    <div class="lobby">
      <header>
        <Link to="/" class="brand">
          <img src={mug} alt="" width="40" height="40" />
          Breakroom
        </Link>
        <nav aria-label="My profile">
          <button type="button" class="button quiet" onClick={() => setRecordOpen(true)}>
            <Trophy size={17} /> My record
          </button>
          <FileButton accept=".json" class="button quiet" take={openSave} onProblem={setProblem}>
            Open a save
          </FileButton>
          <button type="button" class="button quiet" onClick={() => setMoving(true)}>
            <Smartphone size={17} /> My other device
          </button>
        </nav>
        <ThemeSwitch compact />
      </header>
      <main>
        <Problem text={problem} />
        {children}
      </main>
      <footer>The games belong to their designers. Breakroom is free software.</footer>
      {recordOpen && <WinRecords onClose={() => setRecordOpen(false)} />}
      {moving && <ProfileLink onClose={() => setMoving(false)} />}
    </div>
  );
}
