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

/** `open` puts `view` in the top layer, above whatever the page shows. */
export function createSurface(view: HTMLElement, open: () => void): Surface {
  const host = element('div', '');
  host.dataset.whereto = '';
  const style = element('style', '');
  // Set in any other way, Firefox holds it to the page's content security policy.
  style.textContent = styles;
  host.attachShadow({ mode: 'closed' }).append(style, view);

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
    open();
    return true;
  }

  keep();
  return { host, keep, remove: () => outer.remove() };
}
