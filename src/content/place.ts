// Where a card can stand. Pure geometry, in the coordinates of the frame.

/** The pixels between a card and its link, or the window's edge. */
export const GAP = 8;

const { min, max } = Math;

export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;
export type Size = Pick<DOMRect, 'width' | 'height'>;

export const overlap = (a: Box, b: Box): Box => ({
  left: max(a.left, b.left),
  top: max(a.top, b.top),
  right: min(a.right, b.right),
  bottom: min(a.bottom, b.bottom),
});

export const isAtLeast = (box: Box, width: number, height = width) =>
  box.right - box.left >= width && box.bottom - box.top >= height;

export const boxAt = (left: number, top: number, { width, height }: Size): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

const leftWithin = (area: Box, left: number, { width }: Size) =>
  max(area.left + GAP, min(left, area.right - width - GAP));

/**
 * The best spot around `link` that lies wholly inside `area`. A warning hangs below its link. A neutral card stands at
 * the side of the link's line and never below it, since that is where menus open. `x` is the pointer's, if it is on the link.
 */
export function spotBeside(link: Box, size: Size, area: Box, isWarning: boolean, x = 0): Box | undefined {
  const { width, height } = size;
  // On a wide link, the card belongs where the user is looking.
  const left = leftWithin(area, max(link.left, x - width / 2), size);
  const top = max(area.top, min(link.bottom, area.bottom - GAP) - height);
  const above = boxAt(left, link.top - GAP - height, size);
  const sides = [boxAt(link.right + GAP, top, size), boxAt(link.left - GAP - width, top, size)];
  const spots = isWarning ? [boxAt(left, link.bottom + GAP, size), above, ...sides] : [...sides, above];
  // A pixel is allowed for rounding.
  return spots.find((spot) => isAtLeast(overlap(spot, area), width - 1, height - 1));
}

/** A card this high still shows its verdict and its headline. */
const LOWEST_CARD = 64;

/** How high a card may be to fit above or below `link`. In a low window, it loses its last lines and does not cover the link. */
export function roomBeside(link: Box, area: Box): number | undefined {
  const room = max(link.top - area.top, area.bottom - link.bottom) - GAP;
  return room < LOWEST_CARD ? undefined : room;
}

/** A link that fills the window leaves only a corner, where the browser shows addresses too. */
export const cornerOf = (area: Box, size: Size): Box =>
  boxAt(area.left + GAP, max(area.top, area.bottom - size.height - GAP), size);

/** About where a password manager opens its list: below the field, and at least as wide. */
const listBelow = ({ left, right, bottom }: Box) => boxAt(left, bottom, { width: max(right - left, 320), height: 180 });

/** The cost of covering one square pixel of the form or of that list, in pixels of distance from the field. */
const FORM_COST = 0.1;
/** The same for text or a control right beside the field. It halves at `CONTENT_FADE` pixels from the field. */
const CONTENT_COST = 20;
const CONTENT_FADE = 100;

/** The square pixels of `box` that `spot` covers, or comes too close to. */
const covered = (spot: Box, box: Box) =>
  max(0, min(spot.right + GAP, box.right) - max(spot.left - GAP, box.left)) *
  max(0, min(spot.bottom + GAP, box.bottom) - max(spot.top - GAP, box.top));

/**
 * The spot in `area` nearest to `field` that is clear of its `form`, of a password manager's list, and of the page's
 * text and controls, which are `content`. Where there is none, the one that covers what matters least.
 */
export function spotClearOf(field: Box, form: Box, content: Box[], size: Size, area: Box): Box | undefined {
  const distance = (box: Box) => max(0, box.left - field.right, field.left - box.right) + Math.abs(box.top - field.top);
  const list = listBelow(field);
  let best: Box | undefined;
  let least = Infinity;
  for (const left of [field.left, form.right + GAP, form.left - GAP - size.width]) {
    for (let top = area.top + GAP; top + size.height < area.bottom; top += GAP) {
      const spot = boxAt(leftWithin(area, left, size), top, size);
      let cost = distance(spot) + (covered(spot, form) + covered(spot, list)) * FORM_COST;
      // The content can only add to the cost, and weighing it is the slow part.
      if (cost >= least) continue;
      for (const box of content) cost += (covered(spot, box) * CONTENT_COST) / (1 + distance(box) / CONTENT_FADE);
      if (cost < least) [best, least] = [spot, cost];
    }
  }
  return best;
}
