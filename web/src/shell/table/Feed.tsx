import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../protocol.gen";

/** Stays scrolled to the end, unless the reader has scrolled back. */
export function Feed(props: { label: string; children: ComponentChildren }) {
  const feed = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const follow = () => following.current && feed.current?.scrollTo(0, feed.current.scrollHeight);
    // At once, or lines leaving the top would pass for the reader scrolling back. And again a
    // frame later, since a sheet has no height until it has opened.
    follow();
    const frame = requestAnimationFrame(follow);
    return () => cancelAnimationFrame(frame);
  });
  const position = useRef(0);
  return (
    <div
      ref={feed}
      class="feed"
      role="log"
      aria-label={props.label}
      // The `Announcer` speaks what is new. This would read out the whole log after a reconnection.
      aria-live="off"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it.
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        if (scrollHeight - scrollTop - clientHeight < 40) following.current = true;
        else if (scrollTop < position.current) following.current = false;
        position.current = scrollTop;
      }}
    >
      {props.children}
    </div>
  );
}

/** Lines of the log, with those that name this seat marked. `start` is the first one's number. */
export function Lines(props: { lines: Line[]; seat: number | null; start?: number }) {
  const { lines, seat, start = 0 } = props;
  return (
    <>
      {lines.map(({ heading, about, text }, at) => (
        <p
          key={start + at}
          class={heading ? "heading" : seat !== null && about.includes(seat) ? "mine" : undefined}
        >
          {text}
        </p>
      ))}
    </>
  );
}
