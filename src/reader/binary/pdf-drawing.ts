// Many programs put a QR code in a PDF as shapes, or as a picture cut into strips. This paints a page's shapes and
// pictures just well enough for a code to be read: in grey, with straight lines for curves, and without text or clipping.
import type { Size } from './piece.ts';
import { type Pixels, WHITE } from './pixels.ts';

type Point = [x: number, y: number];
type Matrix = [number, number, number, number, number, number];

interface Shape {
  outlines: Point[][];
  shade: number;
  isEvenOdd: boolean;
}

/** A picture fills the square from 0 to 1, which `matrix` puts on the page. */
export interface PlacedPicture<Source> {
  source: Source;
  matrix: Matrix;
}

/** What a page draws. A picture's `source` is the argument that PDF.js gives for it. */
export interface Drawing {
  shapes: Shape[];
  pictures: PlacedPicture<unknown>[];
}

/** PDF.js's list of what a page draws, and its numbers for the operators. */
export interface Operators {
  fnArray: number[];
  // biome-ignore lint/suspicious/noExplicitAny: PDF.js's own type, since each operator has other arguments
  argsArray: any[];
}
type Codes = Record<string, number>;

/** How many numbers follow PDF.js's moveTo, lineTo, curveTo, quadraticCurveTo and closePath. */
const STEP_LENGTHS = [2, 2, 6, 4, 0];
/** A code is made of at least this many short edges. */
const FEWEST_EDGES = 100;
/** In points: an edge is short if it could be the side of one module of a code. */
const LONGEST_EDGE = 20;
/** In points: how far apart two strips of one picture may lie. */
const WIDEST_GAP = 2;
const UNIT_SQUARE: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const MOST_PIXELS_A_POINT = 3;
const LONGEST_SIDE_IN_PIXELS = 1600;

const apply = ([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point => [a * x + c * y + e, b * x + d * y + f];

function multiply(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...apply(turn, [a, b]), ...apply(turn, [c, d]), ...apply(outer, [e, f])];
}

const cornersOf = (matrix: Matrix) => UNIT_SQUARE.map((point) => apply(matrix, point));

/** The size of a picture on the page, in points. */
export const sizeOf = ([a, b, c, d]: Matrix): Size => ({ width: Math.hypot(a, b), height: Math.hypot(c, d) });

/** The grey of a colour such as `#1a2b3c`. Channels count unequally, so that two bright colours seldom give the same. */
function shadeOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.5 * green + 0.2 * blue;
}

function outlinesOf(path: ArrayLike<number>): Point[][] {
  const outlines: Point[][] = [];
  for (let at = 0; at < path.length; ) {
    const step = path[at] ?? 0;
    const length = STEP_LENGTHS[step] ?? 0;
    at += 1 + length;
    if (step === 0) outlines.push([]);
    const outline = outlines.at(-1);
    outline?.push(length ? [path[at - 2] ?? 0, path[at - 1] ?? 0] : (outline[0] ?? [0, 0]));
  }
  return outlines;
}

const edgesOf = (outline: Point[]) => outline.map((to, index): [Point, Point] => [outline.at(index - 1) ?? to, to]);

/** A rectangle for each stretch of a line. */
const thicken = (line: Point[], width: number): Point[][] =>
  edgesOf(line)
    .slice(1)
    .map(([[x1, y1], [x2, y2]]) => {
      const reach = width / 2 / (Math.hypot(x2 - x1, y2 - y1) || 1);
      const [dx, dy] = [(y2 - y1) * reach, (x1 - x2) * reach];
      return [
        [x1 + dx, y1 + dy],
        [x2 + dx, y2 + dy],
        [x2 - dx, y2 - dy],
        [x1 - dx, y1 - dy],
      ];
    });

export function drawingOf({ fnArray, argsArray }: Operators, codes: Codes): Drawing {
  const { shapes, pictures }: Drawing = { shapes: [], pictures: [] };
  const pictureCodes = [codes.paintImageXObject, codes.paintInlineImageXObject, codes.paintImageMaskXObject];
  let state = { matrix: [1, 0, 0, 1, 0, 0] as Matrix, fill: 0, stroke: 0, lineWidth: 1 };
  const saved: (typeof state)[] = [];
  for (const [index, code] of fnArray.entries()) {
    const args = argsArray[index];
    if (code === codes.save || code === codes.paintFormXObjectBegin) saved.push({ ...state });
    if (code === codes.restore || code === codes.paintFormXObjectEnd) state = saved.pop() ?? state;
    else if (code === codes.transform) state.matrix = multiply(state.matrix, args);
    else if (code === codes.paintFormXObjectBegin && args[0]) state.matrix = multiply(state.matrix, args[0]);
    else if (code === codes.setFillRGBColor) state.fill = shadeOf(args[0]);
    else if (code === codes.setStrokeRGBColor) state.stroke = shadeOf(args[0]);
    else if (code === codes.setLineWidth) state.lineWidth = args[0];
    else if (pictureCodes.includes(code)) pictures.push({ source: args[0], matrix: state.matrix });
    else if (code === codes.paintSolidColorImageMask) {
      shapes.push({ outlines: [cornersOf(state.matrix)], shade: state.fill, isEvenOdd: false });
    } else if (code === codes.setFillColorN && args[0] === 'TilingPattern') {
      // Browsers print a background picture as the pattern of a fill. These are the pattern's operators and its matrix.
      for (const { source, matrix } of drawingOf(args[2], codes).pictures) {
        pictures.push({ source, matrix: args[3] ? multiply(args[3], matrix) : matrix });
      }
    } else if (code === codes.constructPath && args[0] !== codes.endPath) {
      const isLine = args[0] === codes.stroke || args[0] === codes.closeStroke;
      const drawn = outlinesOf(args[1][0] ?? []);
      const outlines = isLine ? drawn.flatMap((line) => thicken(line, state.lineWidth)) : drawn;
      shapes.push({
        outlines: outlines.map((outline) => outline.map((point) => apply(state.matrix, point))),
        shade: isLine ? state.stroke : state.fill,
        isEvenOdd: args[0] === codes.eoFill || args[0] === codes.eoFillStroke,
      });
    }
  }
  return { shapes, pictures };
}

/** Fills each row of pixels between the places where the shape's edges cross it. */
function paintShape({ width, height, data }: Pixels, { outlines, shade, isEvenOdd }: Shape, toPixels: Matrix): void {
  const rows: { x: number; turn: number }[][] = [];
  for (const [[x1, y1], [x2, y2]] of outlines.flatMap((each) => edgesOf(each.map((point) => apply(toPixels, point))))) {
    for (let y = Math.max(0, Math.ceil(Math.min(y1, y2))); y < Math.min(height, Math.max(y1, y2)); y++) {
      const x = Math.ceil(x1 + ((y - y1) / (y2 - y1)) * (x2 - x1));
      rows[y] ??= [];
      rows[y]?.push({ x: Math.max(0, Math.min(width, x)), turn: Math.sign(y2 - y1) });
    }
  }
  rows.forEach((crossings, y) => {
    let [winding, from] = [0, 0];
    for (const { x, turn } of crossings.sort((a, b) => a.x - b.x)) {
      if (isEvenOdd ? winding % 2 : winding) data.fill(shade, y * width + from, y * width + x);
      [winding, from] = [winding + turn, x];
    }
  });
}

function paintPicture(page: Pixels, { source, matrix }: PlacedPicture<Pixels>, toPixels: Matrix): void {
  const placed = multiply(toPixels, matrix);
  const [a, b, c, d, e, f] = placed;
  const determinant = a * d - b * c;
  const { left, bottom, right, top } = boxAround(cornersOf(placed), 0);
  for (let y = Math.max(0, Math.ceil(bottom)); y < Math.min(page.height, top); y++) {
    for (let x = Math.max(0, Math.ceil(left)); x < Math.min(page.width, right); x++) {
      // The inverse of the matrix leads from the page back into the picture, whose first row is its top.
      const across = (d * (x - e) - c * (y - f)) / determinant;
      const down = 1 - (a * (y - f) - b * (x - e)) / determinant;
      if (across < 0 || across >= 1 || down < 0 || down >= 1) continue;
      const shade = source.data[Math.floor(down * source.height) * source.width + Math.floor(across * source.width)];
      // What is transparent has turned white, and must not hide what lies under it.
      if (shade !== WHITE) page.data[y * page.width + x] = shade ?? WHITE;
    }
  }
}

export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

function boxAround(points: Point[], margin: number): Box {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, bottom, right, top] = [Math.min(left, x), Math.min(bottom, y), Math.max(right, x), Math.max(top, y)];
  }
  return { left: left - margin, bottom: bottom - margin, right: right + margin, top: top + margin };
}

/** Paints the part of a page that is inside a box. The pictures must be grey. */
export function paint({ left, bottom, right, top }: Box, shapes: Shape[], pictures: PlacedPicture<Pixels>[]): Pixels {
  const scale = Math.min(MOST_PIXELS_A_POINT, LONGEST_SIDE_IN_PIXELS / Math.max(right - left, top - bottom));
  const [width, height] = [Math.ceil((right - left) * scale), Math.ceil((top - bottom) * scale)];
  const page = { width, height, data: new Uint8Array(width * height).fill(WHITE) };
  const toPixels: Matrix = [scale, 0, 0, -scale, -left * scale, top * scale];
  for (const shape of shapes) paintShape(page, shape, toPixels);
  for (const picture of pictures) paintPicture(page, picture, toPixels);
  return page;
}

/** Where a page has fine shapes, and how many short edges they have. Null if they are too few to make a code. */
export function fineShapes(shapes: Shape[]): { box: Box; edges: number } | null {
  const short = shapes
    .flatMap(({ outlines }) => outlines.flatMap(edgesOf))
    .filter(([[x1, y1], [x2, y2]]) => Math.hypot(x2 - x1, y2 - y1) <= LONGEST_EDGE);
  // The margin takes in a code's corner squares, whose edges are long.
  return short.length < FEWEST_EDGES ? null : { box: boxAround(short.flat(), 2 * LONGEST_EDGE), edges: short.length };
}

const touches = (a: Box, b: Box) => a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;

/** Sorts pictures into groups that touch one another, each of which a reader may see as one picture. */
export function groupsOf<Source>(pictures: PlacedPicture<Source>[]): { box: Box; members: PlacedPicture<Source>[] }[] {
  let groups: { box: Box; members: PlacedPicture<Source>[] }[] = [];
  for (const picture of pictures) {
    const own = boxAround(cornersOf(picture.matrix), WIDEST_GAP / 2);
    const touched = groups.filter(({ box }) => touches(box, own));
    const corners = [own, ...touched.map(({ box }) => box)].flatMap(({ left, bottom, right, top }): Point[] => [
      [left, bottom],
      [right, top],
    ]);
    const members = [...touched.flatMap((group) => group.members), picture];
    groups = [...groups.filter((group) => !touched.includes(group)), { box: boxAround(corners, 0), members }];
  }
  return groups;
}
