import type { HopExplanation } from '../../present/explanation.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/text.ts';
import { Words } from '../../ui/Words.tsx';

interface Props {
  hops: HopExplanation[];
  chosen: number;
  onChoose(hop: number): void;
}

/** The addresses that a wrapped link passes through. The user chooses the one whose parts are shown below. */
export const Route = ({ hops, chosen, onChoose }: Props) => (
  <ol class="route" aria-label={t('route')}>
    {hops.map(({ title, role }, hop) => (
      <li>
        {hop > 0 && <Icon name="next" />}
        <button type="button" aria-current={hop === chosen} onClick={() => onChoose(hop)}>
          <Words phrase={title} /> {hop === chosen && <span class="soft">{role}</span>}
        </button>
      </li>
    ))}
  </ol>
);
