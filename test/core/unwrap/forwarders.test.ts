import { expect, test } from 'vitest';
import { SHAPES } from '../../../src/core/unwrap/services/shapes.ts';
import { base64, base64url, mailgun, mandrill, pct } from './encoders.ts';
import { routeOf } from './route.ts';

const SENDER = 'https://news.brief.example';
const TARGET = 'https://www.example.org/a?b=1';
const TOKEN = 'AbC1-dEf2_'.repeat(6);
const ID = 'a1b2c3d4'.repeat(4);
const UUID = '0a0a0a0a-0000-4000-8000-000000000000';

const READABLE = [
  `/CL0/${pct(TARGET)}/1/0100/AbC=1`,
  `/click/1.2/${base64url(TARGET)}/${ID}`,
  `/${ID}/${ID}/${base64url(TARGET)}`,
  `/c/${mailgun(TARGET)}`,
  `/e/c/${base64url(JSON.stringify({ href: TARGET }))}/${ID}`,
  `/track/click/1/example.org?p=${mandrill(TARGET)}`,
  `/Prod/link-tracker?redirectUrl=${base64(pct(TARGET))}`,
  `/en/mail_link_tracker?url=${base64(TARGET).replaceAll('=', '~')}`,
  `/bar/?stat=a&redirect_to=${pct(TARGET)}`,
  `/?action=user_content_redirect&uuid=1&encoded_url=${base64url(TARGET)}`,
  `/gp/r.html?C=A&U=${pct(TARGET)}`,
  `/redirect/2/${base64url(JSON.stringify({ e: TARGET }))}.AbC`,
  `/p/cp/${ID}/c?mi_u=1&url=${pct(TARGET)}`,
  `/out.php?id=1&url=${pct(TARGET)}&ref=${pct('https://other.example/')}`,
  `/de/Redirect/?to=${base64(TARGET)}`,
  `/go/?${TARGET}`,
  `/away/${TARGET}`,
  `/r?u=${pct(`https://www.google.com/url?q=${pct(TARGET)}`)}`,
];

const HIDDEN = [
  `/r/0a0a0a0a?m=${UUID}`,
  '/ls/click?upn=u001.AbC',
  '/uni/wf/click?upn=AbC',
  '/ss/c/AbC/1/h0',
  '/f/a/AbC~~/AAB~/AbC',
  `/?qs=${ID}${ID}`,
  '/e/1/a-b/1a/2?h=AbC',
  '/t/r-l-abc-def-r/',
  '/mk/cl/f/sh/AbC',
  '/r/?id=h1a2b,3c4d,5e6f',
  '/e3t/Ctc/AbC',
  '/pub/cc?_ri_=AbC',
  '/e/er?s=1&lid=2',
  '/u/click?_t=1a',
  `/s/c/${TOKEN}/AbC/1`,
  '/l/01JAAAAAAAAAAAAAAAAAAAAAAA_6',
  '/go/1/2A3B-4C5D-6E7F-8G9H.html',
  `/go/${ID}/12`,
  `/d?${ID}`,
  '/c/12345678/a0a0a0a0a0a-abcdef',
  '/optiext/optiextension.dll?ID=AbC',
  '/rts/go2.aspx?h=1&tp=i-A',
  '/click.html?x=a62e&lc=A',
  '/lists/lt.php?tid=AbC',
  '/track/click?u=1&id=2',
  `/lnk/${TOKEN}/1/AbC/AbC`,
  '/link/c/YT0xMjM/AbC',
  `/MTIzLUFCQy00NTYAAAG${TOKEN}=`,
  '/u/nrd.php?p=A_1',
  '/els/v2/AbC/AbC',
  '/re?l=D0I1a2b3c4d5e6f7',
  '/tracking/click?d=AbC',
  '/via/e?ob=AbC',
  `/r/${ID}?ct=AbC`,
  '/?mailpoet_router&endpoint=track&action=click&data=AbC',
  `/link/${UUID}/${UUID}/${UUID}`,
  `/out?a=${pct(TARGET)}&b=${pct('https://other.example/')}`,
];

test.each(READABLE)('%s names its target, and the destination stays the sender', (rest) => {
  expect(routeOf(SENDER + rest)).toMatchObject({
    wrappers: [],
    destination: { site: 'brief.example' },
    forwards: { claim: 'www.example.org' },
    claims: expect.arrayContaining([
      { address: expect.objectContaining({ host: 'www.example.org' }), written: expect.any(String) },
    ]),
  });
});

test.each(HIDDEN)('%s forwards to no one host that can be read', (rest) => {
  expect(routeOf(SENDER + rest).forwards).toEqual({ claim: null });
});

test('every shape has a case', () => {
  const cases = [...READABLE, ...HIDDEN];
  expect(SHAPES.filter(({ pattern }) => !cases.some((rest) => pattern.test(rest)))).toEqual([]);
});

test("a host's name can give it away", () => {
  expect(routeOf(`https://go.brief.example/?to=${pct(TARGET)}`).forwards).toEqual({ claim: 'www.example.org' });
  expect(routeOf(`https://click.brief.example/a/${TOKEN}`).forwards).toEqual({ claim: null });
});

test('a forwarder is seen behind a gateway', () => {
  const href = `https://eur01.safelinks.protection.outlook.com/?url=${pct(SENDER + READABLE[0])}`;
  expect(routeOf(href)).toMatchObject({ wrappers: [{ role: 'redirect' }], forwards: { claim: 'www.example.org' } });
});

test.each([
  ...['/login?next=', '/share?url=', '/pin/create/link/?url=', '/auth/redirect?uri=', '/out?ref=', '/output?url='].map(
    (start) => SENDER + start + pct(TARGET),
  ),
  `${SENDER}/out?url=${pct('https://shop.brief.example/')}`,
  `${SENDER}/r/gardening`,
  `${SENDER}/go/tutorial`,
  `${SENDER}/?qs=garden+tools`,
  `${SENDER}/a/${TOKEN}`,
  `https://click.brief.example/unsubscribe/${TOKEN}`,
  'https://links.brief.example/the-10-best-garden-tools-of-the-year-2024',
  `ftp://brief.example/out?url=${TARGET}`,
])('%s does not forward', (href) => {
  expect(routeOf(href)).toMatchObject({ forwards: null, claims: [] });
});
