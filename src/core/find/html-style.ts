// Whether text in saved HTML can be seen, as far as that can be told without laying the page out.
// Only flat lists of declarations are needed, which take less code to split than a CSS parser's tree would to walk.
import { attributeOf, type HtmlElement, textIn } from './html-tree.ts';

type Declarations = Record<string, string | undefined>;

/** The declarations for each selector that is one tag, class or id. Other selectors and media queries are ignored. */
export type StyleSheet = Map<string, Declarations>;

/** What an element hands down to its content. */
export interface Appearance {
  isInvisible: boolean;
  /** In pixels. */
  fontSize: number;
  colour: string;
  /** Empty where a picture lies behind the text. */
  background: string;
}

export const DEFAULT_APPEARANCE: Appearance = {
  isInvisible: false,
  fontSize: 16,
  colour: 'black',
  background: 'white',
};

/** Text of fewer pixels cannot be read. */
const MIN_FONT_SIZE = 4;
/** Colours whose channels differ by no more than this look alike. */
const MAX_ALIKE = 16;
/** Text that is less opaque cannot be read. */
const MIN_OPACITY = 0.1;
/** Moved this many pixels to the left or up, an element is taken to be off the screen. */
const OFF_SCREEN = -300;
const NAMED_COLOURS: Record<string, string> = { white: '#fff', black: '#000', transparent: '#0000' };
const PROPERTIES = new Set(
  (
    'display mso-hide opacity visibility font font-size color -webkit-text-fill-color background background-color ' +
    'background-image overflow width height max-width max-height position left top text-indent clip clip-path ' +
    'transform direction unicode-bidi'
  ).split(' '),
);
const COMMENT = /\/\*.*?(?:\*\/|$)/gs;
const SIMPLE_SELECTOR = /^(?:[a-z][a-z\d]*)?(?:[.#][\w-]+)?$/i;

function parseDeclarations(css: string): Declarations {
  const declarations: Declarations = {};
  for (const declaration of css.replace(COMMENT, '').toLowerCase().split(';')) {
    const [name = '', value = ''] = declaration.split(/[:!]/, 2).map((half) => half.trim());
    if (PROPERTIES.has(name) && value) declarations[name] = value.slice(0, 200);
  }
  return declarations;
}

export function readStyleSheet(styleElements: HtmlElement[]): StyleSheet {
  const sheet: StyleSheet = new Map();
  for (const element of styleElements) {
    const css = textIn(element)
      .replace(COMMENT, '')
      .replace(/<!--|-->/g, '');
    let depth = 0;
    let selectors = '';
    for (const [, text = '', brace] of css.matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{' && depth++ === 0) selectors = text.slice(text.lastIndexOf(';') + 1);
      if (brace !== '}' || depth === 0 || --depth > 0) continue;
      const declarations = parseDeclarations(text);
      for (const selector of selectors.split(',').map((written) => written.trim())) {
        if (SIMPLE_SELECTOR.test(selector)) sheet.set(selector, { ...sheet.get(selector), ...declarations });
      }
    }
  }
  return sheet;
}

/** The element's own declarations, from the weakest source to the strongest. */
export function styleOf(element: HtmlElement, sheet: StyleSheet): Declarations {
  const { tagName } = element;
  const style: Declarations = {};
  if (attributeOf(element, 'hidden') !== undefined) style.display = 'none';
  if (tagName === 'a') style.color = 'blue';
  if (tagName === 'font') style.color = attributeOf(element, 'color')?.toLowerCase();
  if (tagName === 'bdo') Object.assign(style, { direction: attributeOf(element, 'dir'), 'unicode-bidi': 'override' });
  style.background = attributeOf(element, 'bgcolor')?.toLowerCase();
  if (sheet.size) {
    const classes = (attributeOf(element, 'class')?.match(/\S+/g) ?? []).map((name) => `.${name}`);
    const names = [...classes, `#${attributeOf(element, 'id') ?? ''}`];
    const selectors = [tagName, ...names.flatMap((name) => [name, tagName + name])];
    for (const selector of selectors) Object.assign(style, sheet.get(selector));
  }
  const inline = attributeOf(element, 'style');
  return inline ? Object.assign(style, parseDeclarations(inline)) : style;
}

/** A length in pixels, or NaN. */
function pixels(length = '', fontSize = 16): number {
  const unit = /[a-z%]*$/.exec(length)?.[0] ?? '';
  const scales: Record<string, number> = { '': 1, px: 1, pt: 4 / 3, em: fontSize, rem: 16, '%': fontSize / 100 };
  const number = Number.parseFloat(length);
  return number === 0 ? 0 : number * (scales[unit] ?? Number.NaN);
}

/** Whether the element is out of sight with all that it holds. */
export function isRemoved(style: Declarations): boolean {
  const { width, height, overflow, opacity = '1' } = style;
  const sizes = [width, height, style['max-width'], style['max-height']];
  const isClipped = /hidden|clip/.test(overflow ?? '') && sizes.some((size) => pixels(size, 1000) <= 1);
  const offsets = [style['text-indent'], ...(style.position ? [style.left, style.top] : [])];
  return (
    style.display === 'none' ||
    style['mso-hide'] === 'all' ||
    Number.parseFloat(opacity) < MIN_OPACITY ||
    isClipped ||
    offsets.some((offset) => pixels(offset) < OFF_SCREEN) ||
    /^rect\([01](?:px)?[, ]+[01]\D|^inset\((?:50|100)%/.test(style.clip ?? style['clip-path'] ?? '') ||
    style.transform === 'scale(0)'
  );
}

export const isReversed = (style: Declarations) =>
  style.direction === 'rtl' && /override/.test(style['unicode-bidi'] ?? '');

/** Red, green and blue from 0 to 255, and the opacity from 0 to 1; null for a colour that is not known here. */
export function channelsOf(colour: string): number[] | null {
  const hex = /^#?([\da-f]{3,8})$/.exec(NAMED_COLOURS[colour] ?? colour)?.[1];
  if (!hex) return colour.startsWith('rgb') ? (colour.match(/[\d.]+/g)?.map(Number) ?? null) : null;
  const pairs = (hex.length < 6 ? hex.replace(/./g, '$&$&') : hex).match(/../g) ?? [];
  return pairs.map((pair, index) => Number.parseInt(pair, 16) / (index === 3 ? 255 : 1));
}

const isTransparent = (colour: string) =>
  (channelsOf(colour)?.[3] ?? 1) < MIN_OPACITY || /^hsla?\(.*[,/] *0\)$/.test(colour);

function areAlike(first: string, second: string): boolean {
  const [a, b] = [channelsOf(first), channelsOf(second)];
  if (!a || !b) return first === second;
  return a.slice(0, 3).every((channel, index) => Math.abs(channel - (b[index] ?? 0)) <= MAX_ALIKE);
}

function backgroundOf(style: Declarations, behind: string): string {
  if (/url\(|gradient\(/.test(style['background-image'] ?? style.background ?? '')) return '';
  const colour = style['background-color'] ?? style.background;
  return !colour || /^(?:none|inherit|initial)$/.test(colour) || isTransparent(colour) ? behind : colour;
}

export function appearanceOf(style: Declarations, parent: Appearance): Appearance {
  const size = style['font-size'] ?? /(?:^| )(0(?=[ /])|[\d.]+[a-z%]+)/.exec(style.font ?? '')?.[1];
  const fontSize = size && size !== 'inherit' ? pixels(size, parent.fontSize) : parent.fontSize;
  const colour = style['-webkit-text-fill-color'] ?? style.color;
  return {
    isInvisible: style.visibility ? style.visibility !== 'visible' : parent.isInvisible,
    // Keywords such as `small` are all legible.
    fontSize: Number.isNaN(fontSize) ? DEFAULT_APPEARANCE.fontSize : fontSize,
    colour: !colour || colour === 'inherit' || colour === 'currentcolor' ? parent.colour : colour,
    background: backgroundOf(style, parent.background),
  };
}

export const isLegible = ({ isInvisible, fontSize, colour, background }: Appearance) =>
  !isInvisible && fontSize >= MIN_FONT_SIZE && !isTransparent(colour) && !areAlike(colour, background);
