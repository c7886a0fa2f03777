// Pictures as plain pixels, and the ways to turn them grey.
import type { Size } from './piece.ts';

/** Row by row. A pixel is one byte of grey; or red, green and blue; or those and opacity. */
export interface Pixels extends Size {
  data: Uint8Array | Uint8ClampedArray;
}

export interface Area extends Size {
  x: number;
  y: number;
}

export const WHITE = 255;
export const BLACK = 0;

export const channelsOf = ({ data, width, height }: Pixels) => Math.round(data.length / (width * height));

/** How to turn colours grey: by how light they look, or by their red (0), green (1) or blue (2) alone. */
export type Shading = 'lightness' | 0 | 1 | 2;

/** The picture in grey, as it looks on a page of the shade `background`. */
export function greyOf(pixels: Pixels, background: number, shading: Shading = 'lightness'): Pixels {
  const { width, height, data } = pixels;
  const channels = channelsOf(pixels);
  if (channels === 1) return pixels;
  const [first, second, third] = shading === 'lightness' ? [0, 1, 2] : [shading, shading, shading];
  const grey = new Uint8Array(width * height);
  for (let to = 0, from = 0; to < grey.length; to++, from += channels) {
    const shade = ((data[from + first] ?? 0) + 2 * (data[from + second] ?? 0) + (data[from + third] ?? 0)) >> 2;
    const opacity = channels === 4 ? (data[from + 3] ?? 0) : 255;
    grey[to] = opacity === 255 ? shade : background + ((shade - background) * opacity) / 255;
  }
  return { width, height, data: grey };
}

export function hasTransparency(pixels: Pixels): boolean {
  if (channelsOf(pixels) < 4) return false;
  for (let at = 3; at < pixels.data.length; at += 4) if (pixels.data[at] === 0) return true;
  return false;
}
