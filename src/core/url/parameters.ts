import type { Parameter } from '../report.ts';

export function toParameter(pair: string): Parameter {
  const equals = pair.indexOf('=');
  return equals < 0 ? { name: pair, value: '' } : { name: pair.slice(0, equals), value: pair.slice(equals + 1) };
}

/** The pairs of a query (without its `?`), still escaped. */
export const splitQuery = (query: string): Parameter[] =>
  query ? query.split('&').filter(Boolean).map(toParameter) : [];

/** The `;name=value` pairs of every segment of a path, still escaped. */
export function splitPathParams(path: string): Parameter[] {
  if (!path.includes(';')) return [];
  return path.split('/').flatMap((segment) => segment.split(';').slice(1).filter(Boolean).map(toParameter));
}

/** `+` stands for a space only where a query is form data. */
export const plusIsSpace = (scheme: string) => scheme !== 'mailto' && scheme !== 'sms' && scheme !== 'tel';
