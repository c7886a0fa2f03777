import { decodeText } from '../reader/decode.ts';
import {
  DEFAULTS,
  type Fault,
  isRecord,
  LIST_KEYS,
  MOST_SITES,
  readValues,
  type Settings,
  toStored,
  USER_KEYS,
  VERSION,
} from './model.ts';

export const LARGEST_FILE = 2 * 1024 * 1024;

export interface Refused {
  refusal: 'too-large' | 'empty' | 'not-json' | 'not-settings' | 'newer' | 'nothing-readable';
  /** Where the JSON goes wrong, if the browser says. */
  line?: number;
  faults?: Fault[];
}

export interface Imported {
  /** The values to store. Keys that are not here stay as they are. */
  settings: Partial<Settings>;
  faults: Fault[];
}

export const exportSettings = (user: Partial<Settings>) => `${JSON.stringify(toStored(user), null, 2)}\n`;

function parse(bytes: Uint8Array): { json: unknown } | Refused {
  if (bytes.length > LARGEST_FILE) return { refusal: 'too-large' };
  const text = decodeText(bytes);
  if (!text.trim()) return { refusal: 'empty' };
  try {
    return { json: JSON.parse(text) };
  } catch (error) {
    const line = /\bline (\d+) column \d+/.exec(String(error))?.[1];
    return line ? { refusal: 'not-json', line: Number(line) } : { refusal: 'not-json' };
  }
}

/** Keeps every present entry, and adds the file's as far as there is room. */
function addToPresent({ settings, faults }: Imported, present: Partial<Settings>): Imported {
  const merged = { settings: { ...settings }, faults: [...faults] };
  for (const key of LIST_KEYS.filter((name) => name in settings)) {
    const sites = [...new Set([...(present[key] ?? []), ...(settings[key] ?? [])])];
    merged.settings[key] = sites.slice(0, MOST_SITES);
    if (sites.length > MOST_SITES) merged.faults.push({ key, value: `${sites.length} > ${MOST_SITES}` });
  }
  return merged;
}

/**
 * An export without faults replaces the user's settings. Any other file only adds to them: a key that seems to be
 * missing may just be misspelt, and must not empty a list.
 */
export function importSettings(bytes: Uint8Array, present: Partial<Settings>): Imported | Refused {
  const parsed = parse(bytes);
  if ('refusal' in parsed) return parsed;
  if (!isRecord(parsed.json)) return { refusal: 'not-settings' };

  const { version, ...given } = parsed.json;
  const unknown = Object.entries(given).filter(([key]) => !USER_KEYS.some((known) => known === key));
  const isOurVersion = version === VERSION || version === String(VERSION);
  if (/^\d+$/.test(String(version)) && Number(version) > VERSION) return { refusal: 'newer' };
  // A file written by hand may lack the version, but then all of its keys must be ours.
  const isHandWritten = version === undefined && unknown.length === 0 && Object.keys(given).length > 0;
  if (!isOurVersion && !isHandWritten) return { refusal: 'not-settings' };

  const { values, faults: badValues } = readValues(given);
  const faults = [...badValues, ...unknown.map(([key, value]) => ({ key, value: JSON.stringify(value) }))];
  if (isOurVersion && faults.length === 0) {
    const defaults = Object.fromEntries(USER_KEYS.map((key) => [key, DEFAULTS[key]]));
    return { settings: { ...defaults, ...values }, faults };
  }
  const hasValue = Object.values(values).some((value) => !Array.isArray(value) || value.length > 0);
  if (!hasValue && faults.length > 0) return { refusal: 'nothing-readable', faults };
  return addToPresent({ settings: values, faults }, present);
}
