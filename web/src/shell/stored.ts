import { useEffect, useState } from "preact/hooks";

interface Stored {
  secret: string | null;
  name: string;
  curtain: boolean;
  motion: boolean;
  counting: boolean;
  sound: boolean;
  notify: boolean;
  theme: "system" | "light" | "dark";
}

// Also the store itself when the browser refuses to keep anything.
const memory: Stored = {
  secret: null,
  name: "",
  curtain: true,
  counting: false,
  sound: false,
  notify: false,
  theme: "system",
  motion: !matchMedia("(prefers-reduced-motion: reduce)").matches,
};

const changes = new EventTarget();

export function recall<K extends keyof Stored>(key: K): Stored[K] {
  try {
    return JSON.parse(localStorage.getItem(`breakroom.${key}`) ?? "null") ?? memory[key];
  } catch {
    return memory[key];
  }
}

export function remember<K extends keyof Stored>(key: K, value: Stored[K]) {
  memory[key] = value;
  try {
    localStorage.setItem(`breakroom.${key}`, JSON.stringify(value));
  } catch {
    // Private browsing: `memory` has it for this visit.
  }
  changes.dispatchEvent(new Event(key));
}

export function useStored<K extends keyof Stored>(key: K): [Stored[K], (to: Stored[K]) => void] {
  const [value, setValue] = useState(() => recall(key));
  useEffect(() => {
    const follow = () => setValue(recall(key));
    changes.addEventListener(key, follow);
    return () => changes.removeEventListener(key, follow);
  }, [key]);
  return [
    value,
    (to) => {
      setValue(to);
      remember(key, to);
    },
  ];
}
