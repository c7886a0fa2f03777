const GAP = 8;

const clamp = (value: number, most: number) => Math.max(GAP, Math.min(value, most));

/** Puts `box` under `link`, or over it where there is no room, and inside the window. */
export function place(box: HTMLElement, link: DOMRect): void {
  const { width, height } = box.getBoundingClientRect();
  const below = link.bottom + GAP;
  const top = below + height + GAP <= innerHeight ? below : link.top - GAP - height;
  box.style.left = `${clamp(link.left, document.documentElement.clientWidth - width - GAP)}px`;
  box.style.top = `${clamp(top, innerHeight - height - GAP)}px`;
}
