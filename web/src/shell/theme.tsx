import { Monitor, Moon, Sun } from "lucide-preact";
import { Segments } from "./kit/controls";
import { recall, useStored } from "./stored";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const chosen = recall("theme");
  const system = darkSystem.matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosen === "system" ? system : chosen;
}

/** Keeps `data-theme` on the root in step with the system and with this browser's other tabs. */
export function followTheme() {
  applyTheme();
  darkSystem.addEventListener("change", applyTheme);
  addEventListener("storage", applyTheme);
}

const THEMES = [
  ["system", "Auto", Monitor],
  ["light", "Light", Sun],
  ["dark", "Dark", Moon],
] as const;

export function ThemeSwitch({ compact }: { compact?: boolean }) {
  const [theme, setTheme] = useStored("theme");
  return (
    <Segments
      label="Theme"
      value={theme}
      choices={THEMES.map(([value, text, Icon]) => [
        value,
        <>
          <Icon size={17} /> <span class={compact ? "spoken" : undefined}>{text}</span>
        </>,
      ])}
      onChange={(to) => {
        setTheme(to);
        applyTheme();
      }}
    />
  );
}
