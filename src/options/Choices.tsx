import type { InputHTMLAttributes } from 'preact';
import type { MessageKey } from '../_locales/keys.ts';
import { hasWebPages } from '../platform/application.ts';
import { forgetAllSignIns } from '../platform/sign-ins.ts';
import { type ChoiceKey, fitsLevel, LEVELS, SHOW_CARD, withoutLocked } from '../settings/model.ts';
import { t } from '../ui/text.ts';
import { type Form, SectionNotice } from './form.tsx';
import { delayName, LEVEL_LABELS, SETTING_NAMES, SHOW_LABELS } from './labels.ts';
import { Locked } from './notices.tsx';

const DELAYS = [0, 250, 500, 1000, 2000];

const Managed = ({ state, name }: Pick<Form, 'state'> & { name: ChoiceKey }) =>
  name in state.policy && <Locked>{t('managed')}</Locked>;

type ChoiceProps = { label: MessageKey; about: MessageKey } & InputHTMLAttributes<HTMLInputElement>;

const Choice = ({ label, about, ...input }: ChoiceProps) => (
  <label class="choice">
    <input {...input} />
    <span>
      {t(label)}
      <span class="soft">{t(about)}</span>
    </span>
  </label>
);

export function CardChoices({ state, save }: Form) {
  const { showCard, cardDelay } = state.settings;
  // An imported file or a policy can set a delay that is not in the menu, so the present one is added.
  const delays = [...new Set([...DELAYS, cardDelay])].sort((a, b) => a - b);
  return (
    <section class="panel">
      <h2 id="show-title">{t('showTitle')}</h2>
      <fieldset aria-labelledby="show-title" disabled={'showCard' in state.policy}>
        {SHOW_CARD.map((choice) => (
          <Choice
            {...SHOW_LABELS[choice]}
            type="radio"
            name="showCard"
            value={choice}
            checked={choice === showCard}
            onChange={() => save(() => ({ showCard: choice }))}
          />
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
  name: Exclude<ChoiceKey, 'showCard' | 'cardDelay' | 'helpDeskAddress'>;
  about: MessageKey;
  disabled?: boolean;
}

export const Switch = ({ state, save, name, about, disabled }: SwitchProps) => (
  <>
    <Choice
      label={SETTING_NAMES[name]}
      about={about}
      type="checkbox"
      id={name}
      checked={state.settings[name]}
      disabled={disabled || name in state.policy}
      onChange={({ currentTarget: { checked } }) => save(() => ({ [name]: checked }))}
    />
    <Managed state={state} name={name} />
  </>
);

export function LevelChoice({ state: { settings, policy }, save }: Form) {
  const levels = ['standard', 'strict'] as const;
  return (
    <section class="panel">
      <h2 id="level-title">{t('levelTitle')}</h2>
      <fieldset aria-labelledby="level-title">
        {levels.map((level) => (
          <Choice
            {...LEVEL_LABELS[level]}
            type="radio"
            name="level"
            value={level}
            checked={fitsLevel(settings, level)}
            disabled={!fitsLevel(policy, level)}
            onChange={() => save(() => withoutLocked(LEVELS[level], policy))}
          />
        ))}
      </fieldset>
      {!levels.some((level) => fitsLevel(settings, level)) && <p class="soft">{t('levelCustom')}</p>}
      {!levels.every((level) => fitsLevel(policy, level)) && <Locked>{t('managed')}</Locked>}
    </section>
  );
}

export function ProtectionChoices(form: Form) {
  const { guard, checkArrivals, allowGoingOn, allowTypingAnyway } = form.state.settings;
  return (
    <section class="panel">
      <h2>{t('protectionTitle')}</h2>
      <Switch {...form} name="guard" about="guardAbout" />
      {hasWebPages && <Switch {...form} name="checkArrivals" about="checkArrivalsAbout" />}
      <Switch
        {...form}
        name="holdCautions"
        about="holdCautionsAbout"
        disabled={!guard && !(hasWebPages && checkArrivals)}
      />
      <Switch {...form} name="allowLookUp" about="allowLookUpAbout" />
      {!allowGoingOn && <Locked>{t('goingOnForbidden')}</Locked>}
      {hasWebPages && !allowTypingAnyway && <Locked>{t('typingAnywayForbidden')}</Locked>}
    </section>
  );
}

export function SignInChoices(form: Form) {
  const section = 'sign-ins';
  const forget = () =>
    forgetAllSignIns().then(
      () => form.notify(section, <p>{t('signInsForgotten')}</p>),
      (error) => form.notify(section, <p>{t('saveFailed', { reason: String(error?.message ?? error) })}</p>),
    );
  return (
    <section class="panel" id={section}>
      <h2>{t('signInsTitle')}</h2>
      <Switch {...form} name="nameSite" about="nameSiteAbout" />
      <Switch {...form} name="rememberSignIns" about="rememberSignInsAbout" />
      {form.state.settings.rememberSignIns && (
        <div class="buttons">
          <button type="button" id="forget-sign-ins" class="button" onClick={forget}>
            {t('forgetSignIns')}
          </button>
        </div>
      )}
      <SectionNotice notice={form.notice} section={section} />
    </section>
  );
}
