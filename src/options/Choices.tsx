import type { MessageKey } from '../_locales/keys.ts';
import { type ChoiceKey, type Settings, SHOW_CARD } from '../settings/model.ts';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import type { Form } from './form.tsx';

const SHOW_LABELS: Record<Settings['showCard'], [label: MessageKey, about: MessageKey]> = {
  all: ['showAll', 'showAllAbout'],
  leaving: ['showLeaving', 'showLeavingAbout'],
  warnings: ['showWarnings', 'showWarningsAbout'],
  never: ['showNever', 'showNeverAbout'],
};

const DELAYS = [0, 250, 500, 1000, 2000];

const Managed = ({ state, name }: Pick<Form, 'state'> & { name: ChoiceKey }) =>
  name in state.policy ? (
    <p class="managed soft">
      <Icon name="lock" />
      {t('managed')}
    </p>
  ) : null;

const delayName = (delay: number) =>
  delay
    ? (delay / 1000).toLocaleString(t('languageTag'), { style: 'unit', unit: 'second', unitDisplay: 'long' })
    : t('delayNone');

export function CardChoices({ state, save }: Form) {
  const { showCard, cardDelay } = state.settings;
  // A file or a policy can set a delay that is not on offer.
  const delays = [...new Set([...DELAYS, cardDelay])].sort((a, b) => a - b);
  return (
    <section class="panel">
      <h2 id="show-title">{t('showTitle')}</h2>
      <fieldset aria-labelledby="show-title" disabled={'showCard' in state.policy}>
        {SHOW_CARD.map((choice) => (
          <label class="choice">
            <input
              type="radio"
              name="showCard"
              value={choice}
              checked={choice === showCard}
              onChange={() => save(() => ({ showCard: choice }))}
            />
            <span>
              {t(SHOW_LABELS[choice][0])}
              <span class="soft">{t(SHOW_LABELS[choice][1])}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <Managed state={state} name="showCard" />
      <label class="choice delay">
        <span>
          {t('delayTitle')}
          <span class="soft">{t('delayAbout')}</span>
        </span>
        <select
          id="cardDelay"
          class="field"
          value={cardDelay}
          disabled={'cardDelay' in state.policy}
          onChange={({ currentTarget: { value } }) => save(() => ({ cardDelay: Number(value) }))}
        >
          {delays.map((delay) => (
            <option value={delay}>{delayName(delay)}</option>
          ))}
        </select>
      </label>
      <Managed state={state} name="cardDelay" />
    </section>
  );
}

export const GuardChoice = ({ state, save }: Form) => (
  <section class="panel">
    <h2>{t('guardTitle')}</h2>
    <label class="choice">
      <input
        type="checkbox"
        id="guard"
        checked={state.settings.guard}
        disabled={'guard' in state.policy}
        onChange={({ currentTarget: { checked } }) => save(() => ({ guard: checked }))}
      />
      <span>
        {t('guardLabel')}
        <span class="soft">{t('guardAbout')}</span>
      </span>
    </label>
    <Managed state={state} name="guard" />
  </section>
);
