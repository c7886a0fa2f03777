import { deflateSync } from 'node:zlib';

import punycode from 'punycode/punycode.js';

// The services' side of each format, written apart from the decoders.

const hex = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

export const pct = (text) => encodeURIComponent(text).replace(/[!'()*]/g, hex);
export const lowerPct = (text) => pct(text).replace(/%[\dA-F]{2}/g, (escaped) => escaped.toLowerCase());
export const sparing = (kept, text) => [...kept].reduce((out, one) => out.replaceAll(hex(one), one), pct(text));
export const base64 = (text) => Buffer.from(text).toString('base64');
export const base64url = (text) => Buffer.from(text).toString('base64url');
export const html = (text) => text.replaceAll('&', '&amp;');
export const bare = (target) => target.replace(/^https?:\/\//, '');
export const secure = (target, mark) => (target.startsWith('https') ? mark : '');
export const hostOf = (target) => new URL(target).hostname;

export const proofpoint2 = (target) =>
  sparing('/', html(target)).replace(/[-_]/g, hex).replaceAll('%', '-').replaceAll('/', '_');

const RUNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function proofpoint3(target) {
  let removed = '';
  const starred = target.replace(/[^\w!$&(),./:;=?@-]+/g, (run) => {
    removed += run;
    let stars = '';
    for (let left = Buffer.byteLength(run); left > 0; left -= 65) {
      stars += left === 1 ? '*' : `**${RUNS[Math.min(left, 65) - 2]}`;
    }
    return stars;
  });
  return `/v3/__${starred}__;${base64url(removed)}!!AbC!d-E_f$`;
}

export const mandrill = (target) => base64url(JSON.stringify({ s: 'x', p: JSON.stringify({ url: html(target) }) }));

export const hyphenate = (host) => host.replaceAll('-', '--').replaceAll('.', '-');

export const ampLabel = (target) => punycode.toASCII(hyphenate(punycode.toUnicode(hostOf(target))));

export function translate(target) {
  const url = new URL(target);
  const isInternational = url.hostname.startsWith('xn--');
  const label = isInternational ? `0-${hyphenate(url.hostname.slice(4))}` : hyphenate(url.hostname);
  const settings = `_x_tr_sl=auto&_x_tr_hp=${label.slice(0, 3)}${isInternational ? '&_x_tr_enc=0' : ''}`;
  const query = `${url.search ? `${url.search}&` : '?'}${settings}&_x_tr_sch=${url.protocol.slice(0, -1)}`;
  return `https://${label.slice(3)}.translate.goog${url.pathname}${query}${url.hash}`;
}

export function suffixed(target, suffix) {
  const url = new URL(target);
  url.hostname += suffix;
  return url.href;
}

export function newsId(target) {
  const { length } = Buffer.from(target);
  const size = length < 128 ? [length] : [(length % 128) + 128, length >> 7];
  return base64url(Buffer.concat([Buffer.from([8, 19, 34, ...size]), Buffer.from(target), Buffer.from([210, 1, 0])]));
}

export const mailgun = (target) => deflateSync(`d=1&l=${pct(target)}`).toString('base64url');
