// The notices that say what was changed, and what was not taken.
import type { ComponentChildren } from 'preact';
import type { MessageKey } from '../_locales/keys.ts';
import { toUnicode } from '../core/url/host.ts';
import { translate } from '../platform/i18n.ts';
import { say } from '../present/phrase.ts';
import { code } from '../present/visible.ts';
import type { Change, ListChange } from '../settings/changes.ts';
import type { Fault, Settings } from '../settings/model.ts';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import { delayName, SETTING_NAMES, SHOW_LABELS } from './labels.ts';

const MOST_NAMED = 10;

/** A name in another script is given in both spellings, so that a look-alike cannot hide in a list. */
export const spelled = (site: string) => (toUnicode(site) === site ? site : `${toUnicode(site)} (${site})`);

const Values = ({ values }: { values: string[] }) => (
  <ul class="values">
    {values.slice(0, MOST_NAMED).map((value) => (
      <li>
        <Words phrase={[code(value)]} />
      </li>
    ))}
    {values.length > MOST_NAMED && <li>{t('andMore', { count: values.length - MOST_NAMED })}</li>}
  </ul>
);

/** Says what an administrator's policy has decided. */
export const Locked = ({ id, children }: { id?: string; children: string }) => (
  <p class="managed soft" id={id}>
    <Icon name="lock" />
    {children}
  </p>
);

interface ProblemProps {
  title: MessageKey;
  values: string[];
  children?: ComponentChildren;
}

/** Names the values that have a problem; nothing if there are none. */
export const Problem = ({ title, values, children }: ProblemProps) =>
  values.length > 0 && (
    <div class="notice faults" data-verdict="caution">
      <div>
        <p>{t(title)}</p>
        <Values values={values} />
      </div>
      {children}
    </div>
  );

export const Faults = ({ title, faults }: { title: MessageKey; faults: Fault[] }) => (
  <Problem title={title} values={faults.map(({ key, value }) => `${key}: ${value}`)} />
);

function valueName(value: boolean | number | Settings['showCard']): string {
  if (typeof value === 'boolean') return t(value ? 'switchedOn' : 'switchedOff');
  return typeof value === 'number' ? delayName(value) : t(SHOW_LABELS[value].label);
}

const ChangedSites = ({ title, list, sites }: { title: MessageKey; list: ListChange['key']; sites: string[] }) =>
  sites.length > 0 && (
    <div>
      {t(title, { list: t(SETTING_NAMES[list]) })} <Values values={sites.map(spelled)} />
    </div>
  );

function ChangeLines({ change }: { change: Change }) {
  if (change.key === 'helpDeskAddress') {
    // Someone else's settings file could send the user's reports elsewhere, so this change is shown in amber.
    const address = code(change.to || change.from, 320);
    return (
      <p class="notice" data-verdict="caution">
        <Words phrase={say(translate, change.to ? 'helpDeskChanged' : 'helpDeskRemoved', { address })} />
      </p>
    );
  }
  if ('to' in change) {
    return <p>{t('changedChoice', { name: t(SETTING_NAMES[change.key]), value: valueName(change.to) })}</p>;
  }
  return (
    <>
      <ChangedSites title="changedAdded" list={change.key} sites={change.added} />
      <ChangedSites title="changedRemoved" list={change.key} sites={change.removed} />
    </>
  );
}

interface ChangesProps {
  title?: MessageKey;
  changes: Change[];
  onUndo(): void;
}

export const Changes = ({ title, changes, onUndo }: ChangesProps) => (
  <div class="notice changes" data-verdict="clear">
    <div>
      {title && <p>{t(title)}</p>}
      {changes.map((change) => (
        <ChangeLines change={change} />
      ))}
    </div>
    {changes.length > 0 && (
      <button type="button" class="button undo" onClick={onUndo}>
        {t('undo')}
      </button>
    )}
  </div>
);
