import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Field } from "../kit/controls";
import { Problem } from "../kit/Dialog";
import { FileButton } from "../kit/files";

export type Pack = { id: string; name: string };

/** The number typed, or null for none. Throws if it is no seed. */
export function readSeed(typed: string): number | null {
  const digits = typed.normalize("NFKC").trim();
  if (!digits) return null;
  if (/^\d+$/.test(digits) && Number.isSafeInteger(Number(digits))) return Number(digits);
  throw new Error(
    `A seed is a whole number from 0 to ${Number.MAX_SAFE_INTEGER}. Leave it empty for secret dice.`,
  );
}

export function SeedField(props: { seed: string; onChange: (seed: string) => void }) {
  return (
    <Field
      label="Seed"
      hint="The same seed gives the same dice and deals. Everyone is shown it, and could work them out."
    >
      <input
        class="seed"
        aria-label="Seed"
        inputMode="numeric"
        placeholder="Secret"
        value={props.seed}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function PackField(props: {
  game: string;
  pack: Pack | null;
  onChange: (pack: Pack | null) => void;
  onChecking: (checking: boolean) => void;
}) {
  const { game, pack, onChange } = props;
  const [problem, setProblem] = useState<string | null>(null);
  const upload = async (file: File) => {
    props.onChecking(true);
    const { id } = await api.uploadPack(game, file).finally(() => props.onChecking(false));
    onChange({ id, name: file.name });
  };
  return (
    <>
      <Field
        label="My own cards and board"
        hint={`A zip of the folder from “breakroom pack export ${game}”.`}
      >
        {pack ? (
          <button
            type="button"
            class="button pack-name"
            aria-label={`Remove ${pack.name}`}
            onClick={() => onChange(null)}
          >
            <span>{pack.name}</span> <X size={17} />
          </button>
        ) : (
          <FileButton accept=".zip" class="button" take={upload} onProblem={setProblem}>
            Upload a pack
          </FileButton>
        )}
      </Field>
      <Problem text={problem} />
    </>
  );
}
