import { useEffect } from "preact/hooks";
import { titleOf } from "../games";
import { useLatest, useTitle } from "../kit/hooks";
import mug from "../mug.svg";
import { recall } from "../stored";
import type { Known } from "./link";

// Someone who answered a moment ago needs no call back to the table.
const ATTENTIVE_MS = 3000;

let audio: AudioContext | undefined;

/** Two rising notes. */
export function chime() {
  // Until the page has been touched, the browser would only hold the notes back for later.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [at, pitch] of [659, 880].entries()) {
    const start = audio.currentTime + at * 0.13;
    const [note, volume] = [new OscillatorNode(audio, { frequency: pitch }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.45);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.45);
  }
}

/** Resolves to null once notifications may be shown, or else to the reason why not. */
export async function allowNotifications(): Promise<string | null> {
  if (!isSecureContext) return "Browsers allow notifications only over HTTPS or on localhost.";
  if (!("Notification" in window)) return "This browser has no notifications.";
  const allowed = (await Notification.requestPermission()) === "granted";
  return allowed ? null : "Notifications are blocked. Allow them in the browser’s site settings.";
}

function notify(title: string, body: string, tag: string): Notification | undefined {
  try {
    const notice = new Notification(title, { body, tag, icon: mug });
    notice.onclick = () => window.focus();
    return notice;
  } catch {
    // Phones grant the permission, but show notifications only from a service worker.
  }
}

/** True while the table waits for someone on this device. */
export function myTurn({ update }: Known): boolean {
  if (update?.table.stage !== "playing") return false;
  const { table, position, seat } = update;
  const byHand = (at: number) => !table.seats[at]?.bot && !(at === seat && position?.ordered);
  return table.waiting.some((at) => table.seats[at]?.mine && byHand(at));
}

let idleSince = 0;

/** Says that it is my turn: in the tab's title, and by sound or notification if wanted. */
export function useTurnAlerts(known: Known) {
  const mine = myTurn(known);
  const latest = useLatest(known);
  useTitle(known.game && titleOf(known.game, known.pack), mine);
  useEffect(() => {
    if (!mine) {
      idleSince = Date.now();
      return;
    }
    const { game, update, pack } = latest.current;
    const away = document.hidden || !document.hasFocus();
    if (recall("sound") && (away || Date.now() - idleSince > ATTENTIVE_MS)) chime();
    if (!away || !recall("notify") || !game || !update) return;
    // The status is public, unlike the prompt, and a notification may show on a locked screen.
    const notice = notify(
      `Your turn in ${titleOf(game, pack)}`,
      update.position?.status ?? "",
      update.table.id,
    );
    return () => notice?.close();
  }, [mine, latest]);
}
