// The element through which the card and the question are shown in a page.
import { type Box, GAP } from './place.ts';
import styles from './styles.css';
import { element } from './view.ts';

/** Our one element in the page, which is there only while it shows something. */
export interface Surface {
  host: HTMLElement;
  /** Puts it back, somewhere else, if the page has removed it. False when there is nowhere left to try. */
  keep(): boolean;
  remove(): void;
}

const RESET = 'all:initial!important;display:block!important;position:fixed!important';

/**
 * Keeps `view` within what the user can see, and gives that area, which leaves out scroll bars and follows a pinch. A
 * phone shrinks a page that was not made for it, so there the view is enlarged by as much.
 */
export function fitToScreen({ style }: HTMLElement): Box {
  const { offsetLeft: left, offsetTop: top, width, height, scale } = visualViewport as VisualViewport;
  const shrunk = Math.min(scale, 1);
  style.scale = `${1 / shrunk}`;
  style.setProperty('--room', `${width * shrunk - 2 * GAP}px`);
  style.maxHeight = `${height * shrunk - 2 * GAP}px`;
  return { left, top, right: left + width, bottom: top + height };
}

/** Loading its fonts is a third of what a page's first card costs. This has it done beforehand, without touching the page. */
export function loadFonts(): void {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  for (const [, families] of styles.matchAll(/font-family:([^;}]+)/g)) {
    for (const weight of [400, 700]) {
      canvas.font = `${weight} 14px ${families}`;
      canvas.measureText('a');
    }
  }
}

export function createSurface(...views: HTMLElement[]): Surface {
  const host = element('div', '');
  host.dataset.whereto = '';
  const style = element('style', '');
  // Set in any other way, Firefox holds it to the page's content security policy.
  style.textContent = styles;
  host.attachShadow({ mode: 'closed' }).append(style, ...views);

  const { documentElement, body } = document;
  let outer: Element = host;
  if (documentElement instanceof SVGElement) {
    outer = document.createElementNS('http://www.w3.org/2000/svg', 'foreignObject');
    outer.setAttribute('width', '1');
    outer.setAttribute('height', '1');
    outer.append(host);
  }
  // First beside the body, where no framework manages it and no editor saves it. A page that removes it twice has won:
  // putting it back for ever could lock up the tab.
  const parents = [documentElement, body?.isContentEditable ? null : body];

  function keep(): boolean {
    if (outer.isConnected) return true;
    const parent = parents.shift();
    if (!parent) return false;
    host.style.cssText = RESET;
    parent.append(outer);
    // A page's CSS zoom would scale our positions.
    host.style.setProperty('zoom', `${1 / (host.currentCSSZoom || 1)}`, 'important');
    return true;
  }

  keep();
  return { host, keep, remove: () => outer.remove() };
}
