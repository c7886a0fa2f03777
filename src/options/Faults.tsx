import type { MessageKey } from '../_locales/keys.ts';
import { code } from '../present/visible.ts';
import type { Fault } from '../settings/model.ts';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';

const MOST_NAMED = 10;

/** Names the values that could not be read. */
export function Faults({ title, faults }: { title: MessageKey; faults: Fault[] }) {
  if (!faults.length) return null;
  return (
    <div class="notice faults" data-verdict="caution" role="alert">
      <p>{t(title)}</p>
      <ul>
        {faults.slice(0, MOST_NAMED).map(({ key, value }) => (
          <li>
            <Words phrase={[code(key ? `${key}: ${value}` : value)]} />
          </li>
        ))}
        {faults.length > MOST_NAMED && <li>{t('andMore', { count: faults.length - MOST_NAMED })}</li>}
      </ul>
    </div>
  );
}
