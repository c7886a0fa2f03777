import { decodeText } from '../reader/decode.ts';
import { DEFAULTS, type Fault, isRecord, readValues, type Settings, toStored, VERSION } from './model.ts';

export const LARGEST_FILE = 2 * 1024 * 1024;

export type Refusal = 'too-large' | 'empty' | 'not-json' | 'not-settings' | 'newer';
export type Imported = { settings: Partial<Settings>; faults: Fault[] } | { refusal: Refusal; detail?: string };

export const exportSettings = (user: Partial<Settings>) => `${JSON.stringify(toStored(user), null, 2)}\n`;

/** A file replaces the user's settings, except that a value which cannot be read leaves the present one alone. */
export function importSettings(bytes: Uint8Array): Imported {
  if (bytes.length > LARGEST_FILE) return { refusal: 'too-large' };
  const text = decodeText(bytes).trim();
  if (!text) return { refusal: 'empty' };
  let raw: unknown;
  try {
    raw = JSON.parse(text);
  } catch (error) {
    return { refusal: 'not-json', detail: error instanceof Error ? error.message : '' };
  }
  if (!isRecord(raw)) return { refusal: 'not-settings' };
  const { version, ...given } = raw;
  if (typeof version === 'number' && version > VERSION) return { refusal: 'newer' };
  const unknown = Object.keys(given).filter((key) => !Object.hasOwn(DEFAULTS, key));
  const knowsAKey = unknown.length < Object.keys(given).length;
  if (!knowsAKey && (version !== VERSION || unknown.length)) return { refusal: 'not-settings' };

  const { values, faults } = readValues(given);
  const absent = Object.entries(DEFAULTS).filter(([key]) => !(key in given));
  const isLost = ([key, value]: [string, unknown]) =>
    Array.isArray(value) && !value.length && faults.some((fault) => fault.key === key);
  return {
    settings: Object.fromEntries([...absent, ...Object.entries(values).filter((entry) => !isLost(entry))]),
    faults: [...faults, ...unknown.map((key) => ({ key, value: JSON.stringify(given[key]) }))],
  };
}
