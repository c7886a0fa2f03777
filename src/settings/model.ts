import * as v from 'valibot';
import { readSiteList, type Scope } from '../core/url/site-list.ts';

export const SHOW_CARD = ['all', 'leaving', 'warnings', 'never'] as const;
export const LONGEST_DELAY = 5000;
export const MOST_SITES = 5000;

/** The names are public: they are the keys of exported files and of administrators' policies. */
export interface Settings {
  showCard: (typeof SHOW_CARD)[number];
  /** Milliseconds of rest before a card without a warning. */
  cardDelay: number;
  guard: boolean;
  /** Whether the guard also holds links that could mislead. */
  holdCautions: boolean;
  /** Whether the address that a tab ends up on is judged. */
  checkArrivals: boolean;
  /** Whether the popup offers to ask a shortener where its link leads. */
  allowLookUp: boolean;
  /** Whether an unfamiliar site is named beside a field for a secret. */
  nameSite: boolean;
  /** Whether the sites where the user signs in are remembered, so that only new ones are named. */
  rememberSignIns: boolean;
  /** Whether the user's own trusted hosts and pauses count. Only a policy can set it. */
  allowExemptions: boolean;
  /** Whether the user may go on past a red warning. Only a policy can set it. */
  allowGoingOn: boolean;
  /** Whether the user may go on past the question at a secret, amber or red. Only a policy can set it. */
  allowTypingAnyway: boolean;
  /** Whether the welcome page opens on installing. Only a policy can set it. */
  showWelcome: boolean;
  /** Where reports can be mailed; empty if nowhere. */
  helpDeskAddress: string;
  pausedSites: string[];
  protectedSites: string[];
  trustedHosts: string[];
  /**
   * Not a setting of its own. If the policy forbids exemptions, `combine` puts the policy's `protectedSites` here,
   * because only those may then count as genuine.
   */
  vouchedSites?: string[];
}

export const DEFAULTS: Settings = {
  showCard: 'leaving',
  cardDelay: 500,
  guard: true,
  holdCautions: false,
  checkArrivals: true,
  allowLookUp: true,
  nameSite: true,
  rememberSignIns: false,
  allowExemptions: true,
  allowGoingOn: true,
  allowTypingAnyway: true,
  showWelcome: true,
  helpDeskAddress: '',
  pausedSites: [],
  protectedSites: [],
  trustedHosts: [],
};

const STANDARD = { guard: true, holdCautions: false, checkArrivals: true, nameSite: true };

/** A level is not stored: it is a name for these values. */
export const LEVELS = { standard: STANDARD, strict: { ...STANDARD, holdCautions: true } };
export type Level = keyof typeof LEVELS;

/** Whether none of the values that are set differs from the level's. */
export const fitsLevel = (values: Partial<Settings>, level: Level) =>
  Object.entries(LEVELS[level]).every(([key, value]) => (values[key as ChoiceKey] ?? value) === value);

export const LIST_SCOPES = { pausedSites: 'site', protectedSites: 'site', trustedHosts: 'host' } satisfies Record<
  string,
  Scope
>;
export type ListKey = keyof typeof LIST_SCOPES;
export const LIST_KEYS = Object.keys(LIST_SCOPES) as ListKey[];

/** Whether the user's own entries of this list apply. If a policy forbids them, they stay stored until it is lifted. */
export const isUsersList = (key: ListKey, { allowExemptions }: Settings) => allowExemptions || key === 'protectedSites';

/** Whether the policy keeps the user from changing this. To a list it only adds, unless it forbids exemptions. */
export const isLocked = (key: ChoiceKey | ListKey, policy: Partial<Settings>) =>
  key in LIST_SCOPES ? !isUsersList(key as ListKey, { ...DEFAULTS, ...policy }) : key in policy;

/** The part of `update` that the user may set. A locked value that was stored would take effect when the policy ends. */
export const withoutLocked = (update: Partial<Settings>, policy: Partial<Settings>): Partial<Settings> =>
  Object.fromEntries(
    USER_KEYS.filter((key) => key in update && !isLocked(key, policy)).map((key) => [key, update[key]]),
  );

/** `?`, `&`, `%` and the like are left out: in a `mailto:` link they would start another field. */
const MAIL_ADDRESS = /^[\w.+'-]{1,64}@(?=.{1,253}$)[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)*$/u;

const CHOICES = {
  showCard: v.picklist(SHOW_CARD),
  cardDelay: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LONGEST_DELAY)),
  guard: v.boolean(),
  holdCautions: v.boolean(),
  checkArrivals: v.boolean(),
  allowLookUp: v.boolean(),
  nameSite: v.boolean(),
  rememberSignIns: v.boolean(),
  helpDeskAddress: v.union([v.literal(''), v.pipe(v.string(), v.regex(MAIL_ADDRESS))]),
};
export type ChoiceKey = keyof typeof CHOICES;
export const CHOICE_KEYS = Object.keys(CHOICES) as ChoiceKey[];

/** The keys that a user can set. */
export const USER_KEYS = [...CHOICE_KEYS, ...LIST_KEYS];

/** A value that could not be read, and was left out. */
export interface Fault {
  key: string;
  value: string;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A one-word host such as `intranet` is typed with a scheme but stored without, so the scheme is put back. */
const withScheme = (stored: string) => (/^[\w.-]+$/.test(stored) ? `https://${stored}` : stored);

function readList(key: ListKey, raw: unknown, faults: Fault[]): string[] {
  const entries: unknown[] = Array.isArray(raw) ? raw : [raw];
  if (entries.length > MOST_SITES) faults.push({ key, value: `${entries.length} > ${MOST_SITES}` });
  const sites = entries.slice(0, MOST_SITES).flatMap((entry) => {
    const read = typeof entry === 'string' ? readSiteList(withScheme(entry), LIST_SCOPES[key]) : null;
    if (read?.sites.length && !read.unreadable.length) return read.sites;
    faults.push({ key, value: JSON.stringify(entry) });
    return [];
  });
  return [...new Set(sites)];
}

/** People who write a file or a policy by hand put `"500"`, `"False"` or `" Never"`, and the meaning is clear. */
function tidyChoice(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const word = value.normalize('NFKC').trim().toLowerCase();
  if (word === 'true' || word === 'false') return word === 'true';
  return /^\d+$/.test(word) ? Number(word) : word;
}

/** Mail programs copy an address as `Help desk <help@example.com>`, and browsers as a `mailto:` link. */
function tidyAddress(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = value.normalize('NFKC').trim();
  return /^[^<>]*<([^<>]+)>$/.exec(text)?.[1] ?? text.replace(/^mailto:(?=.)/i, '');
}

/** Takes every readable value out of storage, a file or a policy. A bad value is left out and reported. */
export function readValues(raw: Record<string, unknown>): { values: Partial<Settings>; faults: Fault[] } {
  const values: Partial<Settings> = {};
  const faults: Fault[] = [];
  for (const key of CHOICE_KEYS.filter((name) => name in raw)) {
    const value = key === 'helpDeskAddress' ? tidyAddress(raw[key]) : tidyChoice(raw[key]);
    if (v.is(CHOICES[key], value)) Object.assign(values, { [key]: value });
    else faults.push({ key, value: JSON.stringify(raw[key]) });
  }
  for (const key of LIST_KEYS.filter((name) => name in raw)) values[key] = readList(key, raw[key], faults);
  return { values, faults };
}

const POLICY_SWITCHES = ['allowExemptions', 'allowGoingOn', 'allowTypingAnyway', 'showWelcome'] as const;

/** Some keys can be set only by a policy, so that an imported file cannot take choices away from the user. */
export function readPolicy(raw: Record<string, unknown>): ReturnType<typeof readValues> {
  const { values, faults } = readValues(raw);
  for (const key of POLICY_SWITCHES.filter((name) => name in raw)) {
    const value = tidyChoice(raw[key]);
    if (typeof value === 'boolean') values[key] = value;
    else faults.push({ key, value: JSON.stringify(raw[key]) });
  }
  // An administrator who leaves this field of a template empty has named nobody, so the user may still choose.
  if (values.helpDeskAddress === '') delete values.helpDeskAddress;
  return { values, faults };
}

export const VERSION = 1;

/**
 * The stored and exported form: a version, and what differs from the defaults. Unknown keys are kept, since a later
 * version of Whereto may have stored them.
 */
export function toStored(values: Record<string, unknown>): Record<string, unknown> {
  const isDefault = (key: string) => JSON.stringify(values[key]) === JSON.stringify(DEFAULTS[key as keyof Settings]);
  return { version: VERSION, ...Object.fromEntries(Object.entries(values).filter(([key]) => !isDefault(key))) };
}

/** A policy's choices win, and its lists are added to the user's. */
export function combine(user: Partial<Settings>, policy: Partial<Settings>): Settings {
  const settings = { ...DEFAULTS, ...user, ...policy };
  for (const key of LIST_KEYS) {
    const own = isUsersList(key, settings) ? user[key] : [];
    settings[key] = [...new Set([...(policy[key] ?? []), ...(own ?? [])])];
  }
  if (!settings.allowExemptions) settings.vouchedSites = policy.protectedSites ?? [];
  return settings;
}
