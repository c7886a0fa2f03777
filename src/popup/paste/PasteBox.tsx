import { useEffect, useRef, useState } from 'preact/hooks';
import { type FoundLink, findLinks } from '../../core/find/index.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { t } from '../../ui/text.ts';

export interface Pasted {
  text: string;
  /** The real links of formatted text. The box shows only their labels. */
  links: FoundLink[];
}

const NOTHING: Pasted = { text: '', links: [] };
/** A text box with more in it than this is slow to lay out, so only the start is shown, and cannot be edited. */
const LONGEST_SHOWN = 20_000;

export function usePasted() {
  const [pasted, setPasted] = useState(NOTHING);
  return { pasted, setPasted, clear: () => setPasted(NOTHING) };
}

export function PasteBox({ pasted, setPasted, clear }: ReturnType<typeof usePasted>) {
  const box = useRef<HTMLTextAreaElement>(null);
  const isReplacing = useRef(false);
  const isAllSelected = () =>
    box.current?.selectionStart === 0 && box.current.selectionEnd === box.current.value.length;

  function take(event: Event, data: DataTransfer | null) {
    const html = data?.getData('text/html') ?? '';
    const links = /<(?:a|area)\s/i.test(html) ? findLinks(html) : [];
    const text = data?.getData('text/plain') || links.map(({ href }) => href).join('\n');
    const isInBox = event.type === 'paste' && event.target === box.current;
    const isAdding = isInBox && !isAllSelected();
    // Plain text that is pasted into the box is left to the browser, which keeps the caret and undo.
    if (!text || (isInBox && !links.length && text.length <= LONGEST_SHOWN)) return;
    event.preventDefault();
    setPasted(isAdding ? { text: `${pasted.text}\n${text}`, links: [...pasted.links, ...links] } : { text, links });
    box.current?.focus();
  }

  useEffect(() => {
    const onPaste = (event: ClipboardEvent) =>
      event.target instanceof HTMLInputElement || take(event, event.clipboardData);
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  });

  return (
    <div class="paste">
      <Icon name="search" />
      <textarea
        id="paste"
        class="field"
        ref={box}
        rows={pasted.text.length > 44 || pasted.text.includes('\n') ? 3 : 1}
        spellcheck={false}
        autocomplete="off"
        placeholder={t('pastePrompt')}
        aria-label={t('pastePrompt')}
        value={pasted.text.slice(0, LONGEST_SHOWN)}
        readOnly={pasted.text.length > LONGEST_SHOWN}
        onDrop={(event) => take(event, event.dataTransfer)}
        onBeforeInput={() => {
          isReplacing.current = isAllSelected();
        }}
        // An edit keeps the real links: without them, a label would be judged as if it were the link.
        onInput={({ currentTarget: { value } }) =>
          setPasted({ text: value, links: value && !isReplacing.current ? pasted.links : [] })
        }
      />
      {pasted.text && <IconButton id="clear" icon="close" label={t('pasteClear')} onClick={clear} />}
    </div>
  );
}
