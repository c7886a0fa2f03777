import type { HopExplanation } from '../../present/explanation.ts';
import { t } from '../../ui/text.ts';
import { Words } from '../../ui/Words.tsx';

interface Props {
  hops: HopExplanation[];
  chosen: number;
  onChoose(hop: number): void;
}

/** The chain of wrappers; the anatomy below it is that of the chosen hop. */
export const Route = ({ hops, chosen, onChoose }: Props) => (
  <ol class="route" aria-label={t('route')}>
    {hops.map(({ title, role }, hop) => (
      <li>
        <button type="button" aria-current={hop === chosen} onClick={() => onChoose(hop)}>
          <span class="hop-name">
            <Words phrase={title} />
          </span>
          <span class="soft">{role}</span>
        </button>
      </li>
    ))}
  </ol>
);
