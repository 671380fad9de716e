import { History, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/Dialog";
import type { Line } from "../protocol.gen";
import { Lines } from "./Feed";

interface Props {
  lines: Line[];
  seat: number | null;
  dismiss: () => void;
}

const TITLE = "Since you left";

/** What happened while I was not looking, above the log. */
export function MissedCard({ lines, seat, dismiss }: Props) {
  return (
    <section class="missed" aria-label={TITLE}>
      <header>
        <h2>{TITLE}</h2>
        <button type="button" class="icon-button" aria-label="Dismiss" onClick={dismiss}>
          <X size={18} />
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it. */}
      <div class="feed" tabIndex={0}>
        <Lines lines={lines} seat={seat} />
      </div>
    </section>
  );
}

/** The same on a phone, where it takes the ticker's place until it has been read. */
export function MissedButton({ lines, seat, dismiss }: Props) {
  const [reading, setReading] = useState(false);
  return (
    <>
      <button type="button" class="missed-button narrow-only" onClick={() => setReading(true)}>
        <History size={15} /> {TITLE}: {lines.length} {lines.length === 1 ? "event" : "events"}
        <u>Read</u>
      </button>
      {reading && (
        <Dialog title={TITLE} onClose={dismiss}>
          <div class="feed whole">
            <Lines lines={lines} seat={seat} />
          </div>
        </Dialog>
      )}
    </>
  );
}
