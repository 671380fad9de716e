import { useEffect, useState } from "preact/hooks";
import { asMe, reason } from "../../../shell/api";
import type { Options, Pack } from "../types.gen";

const TYPING_MS = 250;

type Preview = { pack: Pack; house_rules: string[] };

/** The board as the server would lay it out. The last good answer stays while another is awaited. */
export function usePreview(options: Partial<Options> | null, pack: string | undefined) {
  const asked = JSON.stringify({ options, pack });
  const [answer, setAnswer] = useState<{ asked?: string; data?: Preview; error?: string }>({});
  useEffect(() => {
    if (!options) return setAnswer({ asked });
    let wanted = true;
    const ask = () =>
      asMe<Preview>("/games/careers/preview", { options, pack }).then(
        (data) => wanted && setAnswer({ asked, data }),
        (error) =>
          wanted && setAnswer(({ data }) => ({ asked, data, error: plain(reason(error)) })),
      );
    const timer = setTimeout(ask, answer.data ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { ...answer, settled: answer.asked === asked };
}

// The form has no use for the option's name.
const plain = (fault: string) =>
  fault.replace(/^Option 'board'[^:]*: (.)/, (_, first: string) => first.toUpperCase());
