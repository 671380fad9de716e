import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLatest } from "../kit/hooks";
import type { ReplayStep } from "../protocol.gen";

export const RATES = { normal: "1×", fast: "3×", instant: "10×" };
export type Rate = keyof typeof RATES;

/** The replay's buttons, slider and keys. */
export function Transport(props: {
  steps: ReplayStep[];
  step: number;
  seek: (to: number) => void;
  playing: boolean;
  toggle: () => void;
  rate: Rate;
  setRate: (rate: Rate) => void;
}) {
  const { steps, step, seek, playing, toggle } = props;
  const last = steps.length - 1;
  const round = steps[step]?.round ?? 0;
  const startOf = (wanted = 0) => steps.findIndex((each) => each.round >= wanted);
  const roundBack = () => seek(startOf(steps[step - 1]?.round));
  const roundOn = () => seek(startOf(round + 1) < 0 ? last : startOf(round + 1));
  const keys = useLatest<Record<string, () => void>>({
    ArrowLeft: () => seek(step - 1),
    ArrowRight: () => seek(step + 1),
    PageUp: roundBack,
    PageDown: roundOn,
    Home: () => seek(0),
    End: () => seek(last),
    " ": toggle,
  });
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const act = keys.current[event.key];
      const own = event.key === " " ? "dialog, select, button, .feed" : "dialog, select, .feed";
      const taken = event.target instanceof Element && event.target.closest(own);
      if (!act || taken || event.defaultPrevented) return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [keys]);

  const button = (label: string, key: string, Icon: typeof Play, spent: boolean) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-keyshortcuts={key}
      title={`${label} (${key})`}
      disabled={spent}
      onClick={() => keys.current[key]?.()}
    >
      <Icon size={20} />
    </button>
  );
  return (
    <div class="transport">
      <div class="transport-buttons">
        {button("Previous round", "PageUp", ChevronsLeft, step === 0)}
        {button("Previous step", "ArrowLeft", ChevronLeft, step === 0)}
        <button
          type="button"
          class="button primary"
          data-choice
          aria-label={playing ? "Pause" : "Play"}
          onClick={toggle}
        >
          {playing ? <Pause size={20} /> : <Play size={20} />}
        </button>
        {button("Next step", "ArrowRight", ChevronRight, step === last)}
        {button("Next round", "PageDown", ChevronsRight, step === last)}
        <select
          aria-label="Replay speed"
          value={props.rate}
          onChange={(event) => props.setRate(event.currentTarget.value as Rate)}
        >
          {Object.entries(RATES).map(([rate, text]) => (
            <option key={rate} value={rate}>
              {text}
            </option>
          ))}
        </select>
      </div>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`Step ${step} of ${last}, round ${round}`}
        min={0}
        max={last}
        value={step}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="hint step-count">
        {step} / {last}
      </span>
    </div>
  );
}
