import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Echo } from "./Echo";

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog(props: {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
  footer?: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Otherwise Close has the focus, and the Enter meant for the last button dismisses this.
    element?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={props.wide ? "dialog wide" : "dialog"}
      aria-label={props.title}
      tabIndex={-1}
      onCancel={(event) => {
        event.preventDefault();
        props.onClose();
      }}
      // Not for the second half of the double click that opened it.
      onMouseDown={({ target, detail }) =>
        target === dialog.current && detail < 2 && props.onClose()
      }
    >
      <header>
        <h2>{props.title}</h2>
        <button type="button" class="icon-button" aria-label="Close" onClick={props.onClose}>
          <X size={20} />
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it. */}
      <div class="dialog-body" tabIndex={0}>
        {props.children}
      </div>
      {props.footer && <footer>{props.footer}</footer>}
      <Echo />
    </dialog>
  );
}

/** Why something was refused. Lines after the first are a list of faults. */
export function Problem({ text }: { text: string | null | undefined }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (text) box.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  if (!text) return null;
  const [heading, ...faults] = text.split("\n").filter((line) => line.trim());
  return (
    <div ref={box} class="problem" role="alert">
      {heading}
      {faults.length > 0 && (
        <ul>
          {faults.map((fault, at) => (
            <li key={at}>{fault.replace(/^\s*[-•] /, "")}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
