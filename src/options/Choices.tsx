import type { MessageKey } from '../_locales/keys.ts';
import { hasWebPages } from '../platform/application.ts';
import { type ChoiceKey, SHOW_CARD } from '../settings/model.ts';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import type { Form } from './form.tsx';
import { delayName, SETTING_NAMES, SHOW_LABELS } from './labels.ts';

const DELAYS = [0, 250, 500, 1000, 2000];

const Managed = ({ state, name }: Pick<Form, 'state'> & { name: ChoiceKey }) =>
  name in state.policy ? (
    <p class="managed soft">
      <Icon name="lock" />
      {t('managed')}
    </p>
  ) : null;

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
              {t(SHOW_LABELS[choice].label)}
              <span class="soft">{t(SHOW_LABELS[choice].about)}</span>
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
  about: MessageKey;
  disabled?: boolean;
}

const Switch = ({ state, save, name, about, disabled }: SwitchProps) => (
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
        {t(SETTING_NAMES[name])}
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
      <Switch {...form} name="guard" about="guardAbout" />
      <div class="dependent">
        <Switch {...form} name="holdCautions" about="holdCautionsAbout" disabled={!guard} />
      </div>
      {hasWebPages && <Switch {...form} name="checkArrivals" about="checkArrivalsAbout" />}
      <Switch {...form} name="allowLookUp" about="allowLookUpAbout" />
      {helpDeskAddress && (
        <p class="managed soft" id="helpDeskAddress">
          <Icon name="lock" />
          {t('helpDeskSet', { address: helpDeskAddress })}
        </p>
      )}
    </section>
  );
}
