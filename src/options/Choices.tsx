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

interface SwitchProps extends Form {
  name: 'guard' | 'holdCautions' | 'checkArrivals' | 'allowLookUp';
  label: MessageKey;
  about: MessageKey;
  disabled?: boolean;
}

const Switch = ({ state, save, name, label, about, disabled }: SwitchProps) => (
  <>
    <label class="choice">
      <input
        type="checkbox"
        id={name}
        checked={state.settings[name]}
        disabled={disabled || name in state.policy}
        onChange={({ currentTarget: { checked } }) => save(() => ({ [name]: checked }))}
      />
      <span>
        {t(label)}
        <span class="soft">{t(about)}</span>
      </span>
    </label>
    <Managed state={state} name={name} />
  </>
);

export function ProtectionChoices(form: Form) {
  const { guard, helpDeskAddress } = form.state.settings;
  return (
    <section class="panel">
      <h2>{t('protectionTitle')}</h2>
      <Switch {...form} name="guard" label="guardLabel" about="guardAbout" />
      <div class="dependent">
        <Switch {...form} name="holdCautions" label="holdCautionsLabel" about="holdCautionsAbout" disabled={!guard} />
      </div>
      <Switch {...form} name="checkArrivals" label="checkArrivalsLabel" about="checkArrivalsAbout" />
      <Switch {...form} name="allowLookUp" label="allowLookUpLabel" about="allowLookUpAbout" />
      {helpDeskAddress && (
        <p class="managed soft" id="helpDeskAddress">
          <Icon name="lock" />
          {t('helpDeskSet', { address: helpDeskAddress })}
        </p>
      )}
    </section>
  );
}
