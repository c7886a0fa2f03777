// Touching the extension API costs a frame more than all the rest of this script, about 2 ms in Firefox. A frame that
// its parent can reach therefore waits until the user comes to it, or until a scan needs it.

export const ROUSE = 'whereto';

/** A frame in a shadow root is not among its parent's `frames`. */
export const canBeRoused = () => frameElement?.getRootNode().nodeType === Node.DOCUMENT_NODE;

export function rouseFrames(outer: Window): void {
  for (let index = 0; index < outer.length; index++) {
    const inner = outer[index] as Window;
    try {
      inner.dispatchEvent(new Event(ROUSE));
      rouseFrames(inner);
    } catch {
      // It is of another origin, so it has been listening from the start.
    }
  }
}
