// What the settings and their values are called, on their controls and in the notices about them.
import type { MessageKey } from '../_locales/keys.ts';
import type { ChoiceKey, Level, ListKey, Settings } from '../settings/model.ts';
import { t } from '../ui/text.ts';

export const SETTING_NAMES: Record<ChoiceKey | ListKey, MessageKey> = {
  showCard: 'showTitle',
  cardDelay: 'delayTitle',
  guard: 'guardLabel',
  holdCautions: 'holdCautionsLabel',
  checkArrivals: 'checkArrivalsLabel',
  allowLookUp: 'allowLookUpLabel',
  nameSite: 'nameSiteLabel',
  rememberSignIns: 'rememberSignInsLabel',
  helpDeskAddress: 'helpDeskLabel',
  pausedSites: 'pausedTitle',
  protectedSites: 'protectedTitle',
  trustedHosts: 'trustedTitle',
};

export const SHOW_LABELS: Record<Settings['showCard'], { label: MessageKey; about: MessageKey }> = {
  all: { label: 'showAll', about: 'showAllAbout' },
  leaving: { label: 'showLeaving', about: 'showLeavingAbout' },
  warnings: { label: 'showWarnings', about: 'showWarningsAbout' },
  never: { label: 'showNever', about: 'showNeverAbout' },
};

export const LEVEL_LABELS: Record<Level, { label: MessageKey; about: MessageKey }> = {
  standard: { label: 'levelStandard', about: 'levelStandardAbout' },
  strict: { label: 'levelStrict', about: 'levelStrictAbout' },
};

export const delayName = (delay: number) =>
  delay
    ? (delay / 1000).toLocaleString(t('languageTag'), { style: 'unit', unit: 'second', unitDisplay: 'long' })
    : t('delayNone');
