// Schemes that hand a web address to another program: `microsoft-edge:https://example.org/`.
import type { Address } from '../../report.ts';
import { decodeUtf8 } from '../../url/percent.ts';

interface Launcher {
  name: string;
  /** The start of the link, before the target. */
  start: RegExp;
  /** What the start stands for, where the target has no scheme of its own. */
  scheme?: string;
}

const LAUNCHERS: Launcher[] = [
  { name: 'Microsoft Edge', start: /^microsoft-edge(?:-holographic)?:\/*(?=https?(?::|%3a))/i },
  { name: 'Microsoft Edge', start: /^microsoft-edge(?:-holographic)?:\/*\?(?:[^&]*&){0,32}?url=/i },
  { name: 'Microsoft Edge', start: /^microsoft-edge(?:-holographic)?:\/*(?![/?])/, scheme: 'http://' },
  { name: 'Microsoft Edge', start: /^(?:microsoft-edge-|read:\/*)(?=https?:)/i },
  { name: 'Chrome', start: /^googlechromes?:\/\/navigate\?url=/i },
  { name: 'Chrome', start: /^googlechromes:\/\//, scheme: 'https://' },
  { name: 'Chrome', start: /^googlechrome:\/\//, scheme: 'http://' },
  { name: 'Safari', start: /^x-safari-(?=https?:)/ },
  { name: 'Opera', start: /^(?:opera|touch)-(?=https?:)/ },
  { name: 'Firefox', start: /^firefox(?:-focus|-klar)?:\/\/open-url\?url=/i },
  { name: 'Firefox', start: /^firefox(?:-private|-bridge|-private-bridge)?:(?=https?:)/i },
  { name: 'Brave', start: /^brave:\/\/open-url\?url=/i },
  { name: 'Steam', start: /^steam:\/\/openurl(?:_external)?\//i },
  {
    name: 'Microsoft Office',
    start:
      /^ms-(?:word|excel|powerpoint|visio|access|project|publisher):(?:\w{3}(?:\||%7c)u(?:\||%7c))?(?=https?(?::|%3a))/i,
  },
];

/** Android's `intent://HOST/PATH#Intent;scheme=https;…;end` opens the page, or else its fallback. */
function intentTargets(href: string): string[] {
  const start = href.lastIndexOf('#Intent;');
  const extras = start < 0 ? '' : href.slice(start);
  const scheme = /;scheme=(https?);/.exec(extras)?.[1];
  if (!scheme) return [];
  const fallback = /;S\.browser_fallback_url=([^;]*)/.exec(extras)?.[1];
  return [scheme + href.slice('intent'.length, start), ...(fallback ? [decodeUtf8(fallback)] : [])];
}

/** The program that a link starts, and the addresses that it is given; null for any other scheme. */
export function launcherOf({ scheme, href }: Address): { name: string; targets: string[] } | null {
  if (scheme === 'intent') {
    const targets = intentTargets(href);
    return targets.length ? { name: 'Android', targets } : null;
  }
  // In `microsoft-edge://https://…` the parser takes `https` for a host, and drops its colon.
  const link = href.replace(/^([a-z-]+:)\/\/(https?)\/\//i, '$1$2://');
  const launcher = LAUNCHERS.find(({ start }) => start.test(link));
  const rest = launcher && link.replace(launcher.start, '');
  if (!launcher || !rest) return null;
  const target = /^https?%3a/i.test(rest) ? decodeUtf8(rest.replace(/&.*/s, '')) : rest;
  return { name: launcher.name, targets: [(launcher.scheme ?? '') + target] };
}
