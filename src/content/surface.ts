import type { Box } from './place.ts';
import styles from './styles.css';
import { element } from './view.ts';

/** Our one element in the page, which is there only while it shows something. */
export interface Surface {
  host: HTMLElement;
  /** Puts it back, somewhere else, if the page has removed it. False when there is nowhere left to try. */
  keep(): boolean;
  /** The part of this frame that the user can see. */
  visibleArea(): Promise<Box>;
  remove(): void;
}

const RESET = 'all:initial!important;display:block!important;position:fixed!important';

/** A frame that is not being drawn is never measured. */
const MEASURE_MS = 250;

/** This leaves out scroll bars, and follows a pinch. */
function viewportBox(): Box {
  const { offsetLeft: left = 0, offsetTop: top = 0, width = innerWidth, height = innerHeight } = visualViewport ?? {};
  return { left, top, right: left + width, bottom: top + height };
}

/** Only an intersection observer knows how the pages around a frame clip it, whatever their origins. */
function visiblePartOf(probe: Element): Promise<Box> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(([entry]) => {
      observer.disconnect();
      resolve(entry?.intersectionRect ?? viewportBox());
    });
    observer.observe(probe);
    setTimeout(() => resolve(viewportBox()), MEASURE_MS);
  });
}

export function createSurface(...views: HTMLElement[]): Surface {
  const host = element('div', '');
  host.dataset.whereto = '';
  const style = element('style', '');
  // Set in any other way, Firefox holds it to the page's content security policy.
  style.textContent = styles;
  const probe = element('div', 'viewport');
  host.attachShadow({ mode: 'closed' }).append(style, probe, ...views);

  const { documentElement, body } = document;
  let outer: Element = host;
  if (documentElement instanceof SVGElement) {
    outer = document.createElementNS('http://www.w3.org/2000/svg', 'foreignObject');
    outer.setAttribute('width', '1');
    outer.setAttribute('height', '1');
    outer.append(host);
  }
  // Beside the body, no framework owns it and no editor saves it. The list is short, so that we never fight a page.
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
  return {
    host,
    keep,
    visibleArea: async () => (window === top ? viewportBox() : visiblePartOf(probe)),
    remove: () => outer.remove(),
  };
}
