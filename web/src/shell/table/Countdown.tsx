import { Hourglass, Timer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

const LAST_SECONDS = 10;

/** Whole seconds until a moment on the server's clock. */
function useSecondsLeft(until: number, skew: number): number {
  const [, setSecond] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSecond(Math.ceil(until - skew - Date.now() / 1000)), 250);
    return () => clearInterval(timer);
  }, [until, skew]);
  return Math.max(0, Math.ceil(until - skew - Date.now() / 1000));
}

function reading(seconds: number): string {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  if (hours >= 2) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The clock of a timed game. */
export function Clock({ until, skew }: { until: number; skew: number }) {
  const left = useSecondsLeft(until, skew);
  return (
    <span class={left < 60 ? "clock urgent" : "clock"} role="timer" aria-label="Time left">
      <Timer size={17} /> {reading(left)}
    </span>
  );
}

export function TurnTimer(props: { until: number; skew: number; mine: boolean }) {
  const left = useSecondsLeft(props.until, props.skew);
  const urgent = props.mine && left <= LAST_SECONDS;
  return (
    <>
      <span
        class={urgent ? "turn-timer urgent" : "turn-timer"}
        role="timer"
        aria-label="Time to decide"
      >
        <Hourglass size={15} /> {reading(left)}
      </span>
      <span class="spoken" aria-live="assertive">
        {urgent && "Your time is nearly up."}
      </span>
    </>
  );
}
