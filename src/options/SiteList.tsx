import { useRef, useState } from 'preact/hooks';
import type { MessageKey } from '../_locales/keys.ts';
import { toUnicode } from '../core/url/host.ts';
import { readSiteList } from '../core/url/site-list.ts';
import { code } from '../present/visible.ts';
import { LIST_SCOPES, type ListKey, MOST_SITES } from '../settings/model.ts';
import { Icon, IconButton } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import { Faults } from './Faults.tsx';
import type { Form } from './form.tsx';

const LONGEST_INPUT = 500_000;

/** A name in another script is given in both spellings, so that a look-alike cannot hide in the list. */
const spelled = (site: string) => (toUnicode(site) === site ? site : `${toUnicode(site)} (${site})`);

export function SiteList({
  state,
  save,
  name,
  title,
  about,
}: Form & { name: ListKey; title: MessageKey; about: MessageKey }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useState('');
  const [unreadable, setUnreadable] = useState<string[]>([]);
  const [isTooMany, setTooMany] = useState(false);
  const managed = new Set(state.policy[name]);

  async function add(event: Event) {
    event.preventDefault();
    const read = draft.length > LONGEST_INPUT ? null : readSiteList(draft, LIST_SCOPES[name]);
    const fits = read !== null && new Set([...(state.user[name] ?? []), ...read.sites]).size <= MOST_SITES;
    setTooMany(!fits);
    if (!fits) return;
    setUnreadable(read.unreadable);
    const isStored =
      read.sites.length > 0 &&
      (await save((user) => ({ [name]: [...new Set([...(user[name] ?? []), ...read.sites])] })));
    // What was not taken stays in the box, to be corrected.
    if (isStored) setDraft(read.unreadable.join('\n'));
  }

  function remove(site: string) {
    box.current?.focus({ preventScroll: true });
    save((user) => ({ [name]: user[name]?.filter((each) => each !== site) ?? [] }));
  }

  return (
    <section class="panel" id={name}>
      <h2 id={`${name}-title`}>{t(title)}</h2>
      <p class="soft">{t(about)}</p>
      <form onSubmit={add}>
        <textarea
          class="field"
          ref={box}
          rows={draft.includes('\n') ? 4 : 1}
          spellcheck={false}
          aria-labelledby={`${name}-title`}
          aria-invalid={unreadable.length > 0}
          placeholder={t('sitesPrompt')}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && add(event)}
        />
        <button type="submit" class="button">
          {t('add')}
        </button>
      </form>
      <Faults title="faultsTyped" faults={unreadable.map((value) => ({ key: '', value }))} />
      {isTooMany && (
        <p class="notice" data-verdict="caution" role="alert">
          {t('tooManySites', { most: MOST_SITES })}
        </p>
      )}
      <ul class="sites">
        {state.settings[name].map((site) => (
          <li key={site}>
            <Words phrase={[code(spelled(site), 600)]} />
            {managed.has(site) ? (
              <span class="icon-button" title={t('managed')}>
                <Icon name="lock" />
                <span class="unseen">{t('managed')}</span>
              </span>
            ) : (
              <IconButton icon="close" label={t('remove', { site })} onClick={() => remove(site)} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
