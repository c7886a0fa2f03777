// The first use of the extension API takes a frame about 2 ms in Firefox, more than all the rest of this script. So a
// same-origin frame starts to listen for messages only when the user enters it, or when its parent sends it this event.

export const CONNECT_EVENT = 'whereto';

/** A frame in a shadow root is not among its parent's `frames`. */
export const isReachableByParent = () => frameElement?.getRootNode().nodeType === Node.DOCUMENT_NODE;

export function connectChildFrames(outer: Window): void {
  for (let index = 0; index < outer.length; index++) {
    const inner = outer[index] as Window;
    try {
      inner.dispatchEvent(new Event(CONNECT_EVENT));
      connectChildFrames(inner);
    } catch {
      // It is of another origin, so it has been listening from the start.
    }
  }
}
