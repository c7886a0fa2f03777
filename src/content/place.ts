const GAP = 8;

/** What a card must stay clear of. */
export interface Anchor {
  box: DOMRect;
  /** The pointer's position, if it is on the link. */
  x?: number | undefined;
  /** How much of the window is left below the pointer. A tall frame reaches past the window's edge. */
  roomBelow?: number | undefined;
}

/** Puts `view` beside its anchor and inside the window. False if it cannot do both. */
export function place(view: HTMLElement, { box, x, roomBelow = Infinity }: Anchor): boolean {
  // This leaves out scroll bars, and follows a pinch.
  const { offsetLeft = 0, offsetTop = 0, width: wide = innerWidth, height: high = innerHeight } = visualViewport ?? {};
  const { width, height } = view.getBoundingClientRect();
  const [minLeft, minTop] = [offsetLeft + GAP, offsetTop + GAP];
  const [maxLeft, maxTop] = [offsetLeft + wide - width - GAP, offsetTop + high - height - GAP];
  // On a wide link, the card belongs where the user is looking.
  const left = Math.max(minLeft, Math.min(Math.max(box.left, (x ?? 0) - width / 2), maxLeft));
  const top = Math.max(minTop, Math.min(box.top, maxTop));
  const below = [left, box.bottom + GAP] as const;
  const above = [left, box.top - GAP - height] as const;
  const spots = [
    ...(roomBelow < height + box.height + GAP ? [above, below] : [below, above]),
    [box.right + GAP, top] as const,
    [box.left - GAP - width, top] as const,
  ];
  const spot = spots.find(([l, t]) => l >= minLeft && l <= maxLeft + 1 && t >= minTop && t <= maxTop);
  // A link that fills the window leaves only a corner, where the browser shows addresses too.
  const [spotLeft, spotTop] = spot ?? [minLeft, Math.max(offsetTop, maxTop)];
  view.style.left = `${spotLeft}px`;
  view.style.top = `${spotTop}px`;
  return spot !== undefined && view.scrollHeight <= height + 1;
}
