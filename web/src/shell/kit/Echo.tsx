import { useLayoutEffect, useRef } from "preact/hooks";

const LIVE = "[role='status'], [role='alert'], [aria-live='polite'], [aria-live='assertive']";
const MOST_KEPT = 12;

/** A modal dialog silences the page's live regions, so this repeats them from inside it. */
export function Echo() {
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const repeat = (node: Node) => {
      const [into, text] = [region.current, node.textContent?.trim()];
      const from = node instanceof Element ? node : node.parentElement;
      if (!into || !text || !from?.closest(LIVE) || from.closest("dialog, [aria-hidden]")) return;
      into.append(Object.assign(document.createElement("p"), { textContent: text }));
      if (into.childElementCount > MOST_KEPT) into.firstChild?.remove();
    };
    const observer = new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes) {
        for (const node of type === "childList" ? addedNodes : [target]) repeat(node);
      }
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, []);
  return <div ref={region} class="spoken" aria-live="polite" aria-relevant="additions" />;
}
