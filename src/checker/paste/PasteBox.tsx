import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { t } from '../../ui/text.ts';
import type { Paste } from './use-pasted.ts';

/** A text box with more in it than this is slow to lay out, so only the start is shown, and cannot be edited. */
const LONGEST_SHOWN = 20_000;
const LONGEST_ON_ONE_LINE = 44;

export const openFilePicker = () => document.getElementById('file-picker')?.click();

interface Props extends Paste {
  /** The buttons beside the box. One that is for choosing files calls `openFilePicker`. */
  children: ComponentChildren;
}

export function PasteBox({ pasted, setPasted, clear, isActive, children }: Props) {
  const isReplacing = useRef(false);

  function takeFiles(picker: HTMLInputElement) {
    const files = [...(picker.files ?? [])];
    // Otherwise the browser sends no event when the same file is chosen again.
    picker.value = '';
    if (files.length > 0) setPasted({ text: '', files });
  }

  function clearBox() {
    clear();
    // The clear button is about to disappear, and would take the keyboard's focus with it.
    document.getElementById('paste')?.focus();
  }

  return (
    <div class="paste">
      <div class="paste-field">
        <Icon name="search" />
        <textarea
          id="paste"
          class="field"
          rows={pasted.text.length > LONGEST_ON_ONE_LINE || pasted.text.includes('\n') ? 2 : 1}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          placeholder={t('pastePrompt')}
          aria-label={t('pastePrompt')}
          value={pasted.text.slice(0, LONGEST_SHOWN)}
          readOnly={pasted.text.length > LONGEST_SHOWN}
          onBeforeInput={({ currentTarget: box }) => {
            isReplacing.current = box.selectionStart === 0 && box.selectionEnd === box.value.length;
          }}
          // Editing keeps the formatted form, which has the real links. Otherwise a link's label would be judged as if
          // it were the link. Typing over the whole text starts afresh.
          onInput={({ currentTarget: { value } }) =>
            setPasted({ text: value, html: value && !isReplacing.current ? pasted.html : undefined })
          }
        />
        {isActive && <IconButton id="clear" icon="close" label={t('pasteClear')} onClick={clearBox} />}
      </div>
      {children}
      <input type="file" id="file-picker" hidden multiple onChange={(event) => takeFiles(event.currentTarget)} />
    </div>
  );
}
