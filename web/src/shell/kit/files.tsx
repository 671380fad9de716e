import { Download, Upload } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { api, reason } from "../api";

/** Asks for a file and hands it to `take`. `onProblem` hears why that failed, or null. */
export function FileButton(props: {
  accept: string;
  class: string;
  take: (file: File) => Promise<void>;
  onProblem: (problem: string | null) => void;
  children: ComponentChildren;
}) {
  const input = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState(false);
  const send = async (picker: HTMLInputElement) => {
    const file = picker.files?.[0];
    if (!file) return;
    props.onProblem(null);
    setReading(true);
    await props.take(file).catch((error) => props.onProblem(reason(error)));
    setReading(false);
    // So that the same file can be picked again once it is corrected.
    picker.value = "";
  };
  return (
    <>
      <button type="button" class={props.class} onClick={() => reading || input.current?.click()}>
        <Upload size={17} />{" "}
        <span aria-live="polite">{reading ? "Checking…" : props.children}</span>
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={props.accept}
        onChange={(event) => send(event.currentTarget)}
      />
    </>
  );
}

export function DownloadSave(props: { table: string; onProblem: (problem: string) => void }) {
  const download = async () => {
    const file = await api.save(props.table);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    link.click();
    // Safari has not begun to read it when `click` returns.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };
  return (
    <button
      type="button"
      class="button"
      onClick={() => download().catch((error) => props.onProblem(reason(error)))}
    >
      <Download size={17} /> Download
    </button>
  );
}
