const ENABLED = ":not(:disabled, [aria-disabled='true'])";
const CONTROL = `:is(button, input, select, a[href])${ENABLED}`;
const ON_THE_TABLE = `[data-choice]:not([data-choice='false'])${ENABLED}`;
// An `aside` is too grave to be one stray Enter away.
const IN_THE_BAR = `:is(.answers, .curtain) button${ENABLED}:not(.stepper *, .aside)`;

const usable = (element: Element | null | undefined): element is HTMLElement =>
  !!element?.isConnected && element.matches(ENABLED) && element.getClientRects().length > 0;

const first = (selector: string, within: ParentNode | null | undefined = document) =>
  [...(within?.querySelectorAll(selector) ?? [])].find(usable);

let pointing = false;

/** What answers the open question. A pointer's user is spared the previews that focus brings up. */
const firstChoice = () => (pointing ? undefined : first(ON_THE_TABLE)) ?? first(IN_THE_BAR);

/** Where the focus waits while there is nothing to choose: the status line, or else the page. */
const restingPlace = () => first("[data-rest]") ?? first("main");

function focus(element: HTMLElement | undefined) {
  if (!element || element === document.activeElement) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: pointing || element.tabIndex < 0 });
}

export function focusChoices() {
  focus(firstChoice() ?? restingPlace());
}

/** Moves the focus on whenever its control is removed or disabled, so the keyboard plays on. */
export function keepFocus() {
  let last: Element | null = null;
  // The control that a move disabled. It gets the focus back if it outlasts the move.
  let suspended: Element | null = null;

  const mend = () => {
    const resting = last?.matches("[data-rest]") ?? false;
    if (usable(last) && !(resting && last === document.activeElement)) return;
    if (!last) return focus(firstChoice());
    const busy = document.querySelector("[data-busy='true']") !== null;
    const dialog = [...document.querySelectorAll<HTMLElement>("dialog[open]")].at(-1);
    // Such as the other half of a stepper that has reached its limit.
    const neighbour = !resting && !busy && last.isConnected && first(CONTROL, last.parentElement);
    if (neighbour) return focus(neighbour);
    if (dialog) return focus(dialog);
    if (!resting) suspended = busy ? last : null;
    if (busy) return focus(restingPlace());
    const back = usable(suspended) ? suspended : undefined;
    suspended = null;
    focus(back ?? firstChoice() ?? restingPlace());
  };

  const listen = (type: string, react: (event: Event) => void) =>
    addEventListener(type, react, { capture: true });
  listen("focusin", ({ target }) => {
    last = target instanceof Element ? target : null;
  });
  listen("pointerdown", () => {
    pointing = true;
  });
  listen("keydown", () => {
    pointing = false;
  });
  new MutationObserver(mend).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "aria-disabled", "data-busy", "data-choice"],
  });
}
