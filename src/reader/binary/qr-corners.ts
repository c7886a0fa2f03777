// Finds where a QR code seems to be, without decoding it. Three of a code's corners are a square within a ring, so any
// line through one crosses stripes whose widths are as 1:1:3:1:1. Those stay visible when a code is bent, faint or torn.
import { type Area, channelsOf, type Pixels } from './pixels.ts';

interface Corner {
  x: number;
  y: number;
  /** The side of one module, which is a code's smallest square, in pixels. */
  module: number;
}

/** The shade at a point, in one colour channel. Undefined outside the picture. */
type ShadeAt = (x: number, y: number) => number | undefined;

const STRIPES = [1, 1, 3, 1, 1];
/** By how many modules each stripe may be off, for blur and perspective. */
const TOLERANCES = [0.6, 0.6, 0.9, 0.6, 0.6];
const CORNER_MODULES = 7;
/** The changes of shade that count as an edge. The first finds faint codes, and the second overlooks a photo's grain. */
const CONTRASTS = [20, 70];
/** A corner's inner square is three modules high, so some row crosses it if a module has two pixels. */
const ROW_STEP = 5;
/** From one corner's middle to the next, in the smallest and the largest code, with room for perspective. */
const MODULES_APART = { least: 10, most: 200 };
/** More than a sheet of codes has. Pairing them takes cubic time. */
const MOST_CORNERS = 150;

/** The width of a module, if the five stripes between the edges from `first` on are a corner's. */
function moduleOf(edges: number[], first: number): number | undefined {
  const module = ((edges[first + STRIPES.length] ?? 0) - (edges[first] ?? 0)) / CORNER_MODULES;
  for (let index = 0; index < STRIPES.length; index++) {
    const modules = ((edges[first + index + 1] ?? 0) - (edges[first + index] ?? 0)) / module;
    if (Math.abs(modules - (STRIPES[index] ?? 0)) > (TOLERANCES[index] ?? 0)) return undefined;
  }
  return module;
}

/** Where the shade turns from falling to rising or back, along `count` values that lie `step` bytes apart. */
function edgesIn(data: ArrayLike<number>, start: number, step: number, count: number, contrast: number): number[] {
  const edges: number[] = [];
  let extreme = data[start] ?? 0;
  let direction = 1;
  for (let index = 1, at = start + step; index < count; index++, at += step) {
    const change = ((data[at] ?? 0) - extreme) * direction;
    if (change > 0) extreme += change * direction;
    else if (change < -contrast) {
      extreme += change * direction;
      direction = -direction;
      edges.push(index);
    }
  }
  return edges;
}

/** Follows a line through what may be a corner, and gives its middle on that line. Undefined if the stripes are wrong. */
function middleAlong(shadeAt: ShadeAt, { x, y, module }: Corner, dx: number, dy: number, threshold: number) {
  const isCoreDark = (shadeAt(x, y) ?? 0) < threshold;
  /** How far from the middle the core, the gap and the ring end. */
  function edgesToward(sign: number): number[] {
    const edges: number[] = [];
    for (let distance = 1; edges.length < 3; distance++) {
      const shade =
        distance < module * CORNER_MODULES ? shadeAt(x + sign * distance * dx, y + sign * distance * dy) : undefined;
      const isLikeCore = shade !== undefined && shade < threshold === isCoreDark;
      if (shade === undefined || isLikeCore === (edges.length === 1)) edges.push(sign * (distance - 0.5));
    }
    return edges;
  }
  const edges = [...edgesToward(-1).reverse(), ...edgesToward(1)];
  const found = moduleOf(edges, 0);
  return found && found > module / 2 ? ((edges[2] ?? 0) + (edges[3] ?? 0)) / 2 : undefined;
}

/** The corner whose stripes a row has crossed, if a column and both diagonals cross them too. */
function confirm(shadeAt: ShadeAt, guess: Corner): Corner | undefined {
  const { x, y, module } = guess;
  const threshold = ((shadeAt(x, y) ?? 0) + (shadeAt(x + 2 * module, y) ?? 0)) / 2;
  const shift = middleAlong(shadeAt, guess, 0, 1, threshold);
  if (shift === undefined) return undefined;
  const corner = { x, y: y + shift, module };
  return [1, -1].every((dy) => middleAlong(shadeAt, corner, 1, dy, threshold) !== undefined) ? corner : undefined;
}

const distance = (a: Corner, b: Corner) => Math.hypot(a.x - b.x, a.y - b.y);

function* cornersIn(pixels: Pixels, channel: number, shadeAt: ShadeAt): Generator<Corner> {
  const { data, width, height } = pixels;
  const channels = channelsOf(pixels);
  // Each channel takes other rows, so that a code in black and white is crossed more often.
  for (let y = channel; y < height; y += ROW_STEP) {
    for (const contrast of CONTRASTS) {
      const edges = edgesIn(data, y * width * channels + channel, channels, width, contrast);
      for (let at = 0; at + STRIPES.length < edges.length; at++) {
        const [left, right] = [edges[at + 2] ?? 0, edges[at + 3] ?? 0];
        const all = (edges[at + 5] ?? 0) - (edges[at] ?? 0);
        // Most stripes fail this quick test: the middle one is nearly half as wide as all five.
        if (all < CORNER_MODULES || 3 * (right - left) < all || 5 * (right - left) > 3 * all) continue;
        const module = moduleOf(edges, at);
        const corner = module && confirm(shadeAt, { x: (left + right) / 2, y, module });
        if (corner) yield corner;
      }
      // A row that is as smooth as this has no stripes at a higher contrast either.
      if (edges.length <= STRIPES.length) break;
    }
  }
}

/** Whether `a` and `b` lie beside and below `knee` as a code's corners do, with a code's jumble of modules between them. */
function isCode(shadeAt: ShadeAt, knee: Corner, a: Corner, b: Corner): boolean {
  const isAlike = (one: number, other: number) => Math.max(one, other) < 1.7 * Math.min(one, other);
  const [toA, toB, across] = [distance(knee, a), distance(knee, b), distance(a, b)];
  const modules = toA / knee.module;
  if (modules < MODULES_APART.least || modules > MODULES_APART.most) return false;
  if (!isAlike(toA, toB) || !isAlike(knee.module, a.module) || !isAlike(knee.module, b.module)) return false;
  const cosine = (toA ** 2 + toB ** 2 - across ** 2) / (2 * toA * toB);
  if (Math.abs(cosine) > 0.5) return false;
  const line = Array.from({ length: across }, (_, at) => {
    const share = at / across;
    return shadeAt(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share) ?? 0;
  });
  // The two corners give six edges, and about every second module between them one more.
  return edgesIn(line, 0, 1, line.length, CONTRASTS[0] ?? 0).length >= 6 + modules / 6;
}

function areaOf(knee: Corner, a: Corner, b: Corner, { width, height }: Pixels): Area {
  const room = CORNER_MODULES * knee.module + distance(a, b) / 10;
  const span = (axis: 'x' | 'y', limit: number) => {
    const ends = [knee[axis], a[axis], b[axis], a[axis] + b[axis] - knee[axis]];
    return [Math.max(0, Math.floor(Math.min(...ends) - room)), Math.min(limit, Math.ceil(Math.max(...ends) + room))];
  };
  const [[x = 0, right = 0], [y = 0, bottom = 0]] = [span('x', width), span('y', height)];
  return { x, y, width: right - x, height: bottom - y };
}

const contains = (area: Area, { x, y }: Corner) =>
  x >= area.x && x <= area.x + area.width && y >= area.y && y <= area.y + area.height;

/** The areas that seem to hold a code, other than those that are `known`. */
export function findCodeAreas(pixels: Pixels, known: Area[]): Area[] {
  const { data, width } = pixels;
  const channels = channelsOf(pixels);
  const corners: (Corner & { shadeAt: ShadeAt })[] = [];
  // Any two colours differ in at least one channel, even if they are equally light.
  for (let channel = 0; channel < channels; channel++) {
    const shadeAt: ShadeAt = (x, y) =>
      x >= 0 && x < width ? data[(Math.floor(y) * width + Math.floor(x)) * channels + channel] : undefined;
    for (const corner of cornersIn(pixels, channel, shadeAt)) {
      const isNew = corners.every((other) => distance(corner, other) > 3 * corner.module);
      if (isNew && !known.some((area) => contains(area, corner))) corners.push({ ...corner, shadeAt });
      if (corners.length >= MOST_CORNERS) break;
    }
  }
  const areas: Area[] = [];
  const free = new Set(corners);
  for (const knee of free) {
    const near = [...free].filter((each) => each !== knee).sort((a, b) => distance(knee, a) - distance(knee, b));
    for (const a of near) {
      const b = near.find((each) => each !== a && isCode(knee.shadeAt, knee, a, each));
      if (!b) continue;
      areas.push(areaOf(knee, a, b, pixels));
      for (const used of [knee, a, b]) free.delete(used);
      break;
    }
  }
  return areas;
}
