// What the user has handed to the checker, and how a paste or a drop becomes that.
import { useEffect, useState } from 'preact/hooks';
import type { PageLink } from '../../rules/judge.ts';

export interface Pasted {
  text: string;
  /** The formatted form of `text`. It has the real links, where the box shows only their labels. */
  html?: string | undefined;
  /** The real links of text that was selected in a page. */
  links?: PageLink[] | undefined;
  files?: File[] | undefined;
  /** The visible tab, as a `data:` URL; null if the browser refused to take it. */
  screenshot?: string | null | undefined;
  /** The popup has moved to a tab so that a file can be chosen there, and none has been chosen yet. */
  awaitsFile?: boolean;
}

const NOTHING: Pasted = { text: '' };

/** The forms in which a clipboard or a drag offers one thing. Those that it lacks are empty. */
interface Offer {
  text: string;
  html: string;
  files: File[];
}

/** Picks the form that has the real links. Null if nothing is on offer. */
export function pastedFrom({ text, html, files }: Offer, gesture: 'paste' | 'drop'): Pasted | null {
  // Office programs put a picture of copied text on the clipboard too. File managers add the file's name as text.
  const isFormattedText = gesture === 'paste' && text.trim() !== '' && html !== '';
  if (files.length > 0 && !isFormattedText) return { text: '', files };
  if (/<(?:a|area|form)\s/i.test(html)) return { text: text || html, html };
  return text ? { text } : null;
}

const offerOf = (data: DataTransfer): Offer => ({
  text: data.getData('text/plain'),
  html: data.getData('text/html'),
  files: [...data.files],
});

export function usePasted(first = NOTHING) {
  const [pasted, setPasted] = useState(first);

  // A paste or drop replaces what was there. If it were appended, two links could run together and get one verdict.
  useEffect(() => {
    function take(event: Event, data: DataTransfer | null) {
      const taken = data && pastedFrom(offerOf(data), event.type === 'drop' ? 'drop' : 'paste');
      const isForFilter = event.target instanceof HTMLInputElement && !taken?.files;
      if (!taken || isForFilter) return;
      event.preventDefault();
      setPasted(taken);
      document.getElementById('paste')?.focus();
    }
    document.addEventListener('paste', (event) => take(event, event.clipboardData));
    document.addEventListener('drop', (event) => take(event, event.dataTransfer));
    // Otherwise the browser opens a dropped file or link.
    document.addEventListener('dragover', (event) => event.preventDefault());
  }, []);

  const isActive = Boolean(pasted.text || pasted.files || pasted.awaitsFile) || pasted.screenshot !== undefined;
  return { pasted, setPasted, clear: () => setPasted(NOTHING), isActive };
}

export type Paste = ReturnType<typeof usePasted>;
