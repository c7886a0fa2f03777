// Many programs put a QR code in a PDF as shapes, and not as a picture. This paints a page's shapes just well enough
// for a code to be read: in grey, with straight lines for curves, and without text, clipping or patterns.
import type { Grey } from './qr.ts';

type Point = [x: number, y: number];
type Matrix = [number, number, number, number, number, number];

interface Shape {
  outlines: Point[][];
  shade: number;
  isEvenOdd: boolean;
}

/** PDF.js's list of what a page draws, and its numbers for the operators. */
interface Operators {
  fnArray: number[];
  // biome-ignore lint/suspicious/noExplicitAny: PDF.js's own type, since each operator has other arguments
  argsArray: any[];
}
type Codes = Record<string, number>;

/** How many numbers follow PDF.js's moveTo, lineTo, curveTo, quadraticCurveTo and closePath. */
const STEP_LENGTHS = [2, 2, 6, 4, 0];
/** In points. A code has more short edges than this, and a square of it is no longer. */
const [FEWEST_EDGES, LONGEST_EDGE] = [100, 20];
const MOST_PIXELS_A_POINT = 3;
const LONGEST_SIDE = 1600;

const apply = ([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point => [a * x + c * y + e, b * x + d * y + f];

function multiply(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...apply(turn, [a, b]), ...apply(turn, [c, d]), ...apply(outer, [e, f])];
}

/** Of a colour such as `#1a2b3c`, green is nearest to how light it looks. */
const shadeOf = (colour: string) => Number.parseInt(colour.slice(3, 5), 16);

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

function shapesIn({ fnArray, argsArray }: Operators, codes: Codes): Shape[] {
  const shapes: Shape[] = [];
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
    else if (code === codes.constructPath && args[0] !== codes.endPath) {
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
  return shapes;
}

/** Fills each row of pixels between the places where the shape's edges cross it. */
function paint({ width, height, data }: Grey, { outlines, shade, isEvenOdd }: Shape, toPixels: Matrix): void {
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

/** The part of a page that has fine shapes in it. Null if they are too few to make a code. */
export function paintShapes(operators: Operators, codes: Codes): Grey | null {
  const shapes = shapesIn(operators, codes);
  const fine = shapes
    .flatMap(({ outlines }) => outlines.flatMap(edgesOf))
    .filter(([[x1, y1], [x2, y2]]) => Math.hypot(x2 - x1, y2 - y1) <= LONGEST_EDGE);
  if (fine.length < FEWEST_EDGES) return null;

  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [[x, y]] of fine) {
    [left, bottom, right, top] = [Math.min(left, x), Math.min(bottom, y), Math.max(right, x), Math.max(top, y)];
  }
  // A code's corner squares have long edges.
  const [across, down] = [right - left + 4 * LONGEST_EDGE, top - bottom + 4 * LONGEST_EDGE];
  const scale = Math.min(MOST_PIXELS_A_POINT, LONGEST_SIDE / Math.max(across, down));
  const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
  const page = { width, height, data: new Uint8Array(width * height).fill(255) };
  const toPixels: Matrix = [scale, 0, 0, -scale, (2 * LONGEST_EDGE - left) * scale, (top + 2 * LONGEST_EDGE) * scale];
  for (const shape of shapes) paint(page, shape, toPixels);
  return page;
}
