import { useRef, useState } from 'preact/hooks';
import type { MessageKey } from '../_locales/keys.ts';
import { code } from '../present/visible.ts';
import { type Change, changesOf, undo } from '../settings/changes.ts';
import { isUsersList, type ListKey, MOST_SITES } from '../settings/model.ts';
import { type Doubt, type Entry, readPastedSites } from '../settings/pasted-sites.ts';
import { Icon, IconButton } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import { type Form, SectionNotice } from './form.tsx';
import { SETTING_NAMES } from './labels.ts';
import { Changes, Problem, spelled } from './notices.tsx';

/** In characters: a hundred for each entry of a full list. More would hang the page before it could be refused. */
const LONGEST_INPUT = 500_000;

const typedAs = (entries: Entry[]) => [...new Set(entries.map(({ typed }) => typed))];

interface NotAddedProps {
  entries: Entry[];
  allowExemptions: boolean;
  onAdd(entries: Entry[]): void;
}

/** Says why entries were not added, and offers "Add anyway" for those that Whereto only has a doubt about. */
function NotAdded({ entries, allowExemptions, onAdd }: NotAddedProps) {
  const ofKind = (wanted: Entry['kind']) => entries.filter(({ kind }) => kind === wanted);
  function doubt(kind: Doubt, title: MessageKey) {
    const confirmed = entries.map((entry): Entry => (entry.kind === kind ? { ...entry, kind: 'site' } : entry));
    // Shows the site that would be added rather than what was typed, since a long link hides its site.
    const sites = entries.flatMap((entry) => (entry.kind === kind ? spelled(entry.site) : []));
    return (
      <Problem title={title} values={[...new Set(sites)]}>
        {(allowExemptions || kind !== 'warned') && (
          <button type="button" class="button anyway" onClick={() => onAdd(confirmed)}>
            {t('addAnyway')}
          </button>
        )}
      </Problem>
    );
  }
  return (
    <>
      <Problem title="faultsTyped" values={typedAs(ofKind('unreadable'))} />
      <Problem title="sitesHidden" values={typedAs(ofKind('hidden'))} />
      {doubt('unknown-ending', 'sitesUnknownEnding')}
      {doubt('cut', 'sitesCut')}
      {doubt('guessed', 'sitesGuessed')}
      {doubt('warned', allowExemptions ? 'sitesWarned' : 'sitesWarnedForbidden')}
    </>
  );
}

/** After the first click of a double click, another button may have moved under the pointer. */
function ignoreSecondClick(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}

export function SiteList({ state, save, notice, notify, name, about }: Form & { name: ListKey; about: MessageKey }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useState('');
  const managed = new Set(state.policy[name]);
  const isOpen = isUsersList(name, state.settings);
  // For buttons that disappear when pressed, so that the keyboard's focus is not lost.
  const focusBox = () => box.current?.focus({ preventScroll: true });

  /** Resolves to what was changed, or null if it could not be stored. */
  async function saveList(edit: (sites: string[]) => string[]): Promise<Change[] | null> {
    let changes: Change[] = [];
    const isSaved = await save((user) => {
      const update = { [name]: edit(user[name] ?? []) };
      changes = changesOf(user, update);
      return update;
    });
    return isSaved ? changes : null;
  }

  function changesNotice(changes: Change[]) {
    const onUndo = () => save((user) => undo(changes, user)).then(focusBox);
    return changes.length > 0 ? <Changes changes={changes} onUndo={onUndo} /> : <p>{t('sitesKnown')}</p>;
  }

  function refuseTooMany() {
    notify(
      name,
      <p class="notice" data-verdict="caution">
        {t('tooManySites', { most: MOST_SITES })}
      </p>,
    );
  }

  async function add(entries: Entry[]) {
    const sites = entries.flatMap((entry) => (entry.kind === 'site' ? entry.site : []));
    const others = entries.filter(({ kind }) => kind !== 'site');
    if (new Set([...(state.user[name] ?? []), ...sites]).size > MOST_SITES) return refuseTooMany();
    const changes = sites.length > 0 ? await saveList((present) => [...new Set([...present, ...sites])]) : [];
    if (!changes) return;
    // What was not taken stays in the box, to be corrected.
    setDraft(typedAs(others).join('\n'));
    focusBox();
    notify(
      name,
      <>
        {sites.length > 0 && changesNotice(changes)}
        <NotAdded entries={others} allowExemptions={state.settings.allowExemptions} onAdd={add} />
      </>,
    );
  }

  function submit(event: Event) {
    event.preventDefault();
    if (draft.length > LONGEST_INPUT) refuseTooMany();
    else add(readPastedSites(draft, name, state.settings.protectedSites));
  }

  function edit(text: string) {
    setDraft(text);
    if (notice?.section === name) notify(name, null);
  }

  async function remove(site: string) {
    focusBox();
    const changes = await saveList((present) => present.filter((each) => each !== site));
    if (changes?.length) notify(name, changesNotice(changes));
  }

  return (
    <section class="panel site-list" id={name} onClickCapture={ignoreSecondClick}>
      <h2 id={`${name}-title`}>{t(SETTING_NAMES[name])}</h2>
      <p class="soft">{t(about)}</p>
      <form onSubmit={submit}>
        <textarea
          class="field"
          ref={box}
          disabled={!isOpen}
          rows={Math.min(draft.split('\n', 4).length + (draft.length > 60 ? 1 : 0), 4)}
          spellcheck={false}
          aria-labelledby={`${name}-title`}
          aria-describedby={`${name}-hint`}
          placeholder="example.com"
          value={draft}
          onInput={(event) => edit(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && submit(event)}
        />
        <button type="submit" class="button" disabled={!isOpen}>
          {t('add')}
        </button>
      </form>
      <p class="soft hint" id={`${name}-hint`}>
        {t(isOpen ? 'sitesPrompt' : 'exemptionsForbidden')}
      </p>
      <SectionNotice notice={notice} section={name} />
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
