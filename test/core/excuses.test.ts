// Invented links and pages, model-labelled: for each excuse one that it applies to, and a near miss that gets a warning.
import { expect, test } from 'vitest';
import { analyze, rulingsOn } from '../../src/core/analyze.ts';
import { BY_ADDRESS, BY_EVIDENCE } from '../../src/core/excuses/index.ts';
import { isWarning } from '../../src/core/severity.ts';

const SITE = 'lindenhof.com/a/';
const SENDGRID = 'u1.ct.sendgrid.net/ls/click?upn=abc';
const text = (href, text, more) => [href, { text, ...more }];
const page = (href, signs, more) => [href, { asking: { secret: 'password', ...signs }, ...more }];
const titled = (href, title, secret = 'password') => page(href, { title, secret });
const after = (linkText, href, title) => page(href, { linkText, title });

const EXAMPLES = {
  'short-name': ['dh1.net', 'dh1.de'],
  'generic-name': ['0ffice.de', '0ffice.com'],
  'one-of-many-businesses': ['c0mbank.net', 'c0mbank.lk'],
  'other-hyphens': ['pay-pal.lindenhof.com', 'pay-pal.com'],
  'likeness-outside-site-name': ['rnicro-soft.lindenhof.com', 'rnicrosoft.lindenhof.com'],
  'letter-for-digit': ['ozonline.de', 'o2on1ine.de'],
  'another-word': ['wicketmaster.com', 'ticketmoster.com'],
  'neighbour-of-the-page': [
    ['ooetv.at', { page: 'https://oetv.at/' }],
    ['ooetv.at', { protect: ['oetv.at'] }],
  ],
  'another-listed-name': [['paypal.gr', { protect: ['paypall.gr'] }], 'paypall.com'],
  'business-named-by-a-word': ['my-bаnk.example', 'bаnk.com.ua'],
  'word-in-its-own-script': ['сахар.ru', 'сахар.com'],
  'rare-letter-in-short-name': ['dḥl.net', 'dḥl.com'],
  'native-spelling': ['zürich.ch', 'zúrich.ch'],
  'everyday-accent': ['äpple.se', 'äpple.com'],
  'end-of-a-longer-name': ['my-office.com.lindenhof.de', 'office.com.lindenhof.de'],
  'storage-of-the-page': [
    ['kinzig-news.b-cdn.net', { page: 'https://kinzig.news/' }],
    ['kinzig.news.kx7.net', { page: 'https://kinzig.news/' }],
  ],
  'hyphenated-words': ['eu.web-de.lindenhof.com', 'login-web-de.lindenhof.com'],
  'subdomain-of-the-site': ['login.gov.taipei', 'login.gov.kx7.net'],
  'short-label': ['qzx.com.lindenhof.de', 'maplebank.com.lindenhof.de'],
  'address-goes-on': ['www.crimea.kp.ru', 'www.crimea.ru.kx7.net'],
  initials: ['bt-login.com', 'dhl-login.com'],
  'inexact-short-name': ['dh1-login.net', 'paypa1-login.net'],
  'misspelt-word': ['appple-login.net', 'paypall-login.net'],
  'part-of-a-word': ['accounting-login.net', 'ing-login.net'],
  'mild-bait': ['apple-service.net', 'apple-login.net'],
  'bait-in-another-label': ['login.orange.example', 'login.paypal.lindenhof.com'],
  'word-as-user': ['orange@lindenhof.com', 'paypal@lindenhof.com'],
  'person-as-user': ['ssh://jane.li@lindenhof.com', 'jane.li@lindenhof.com'],
  'mail-address-as-user': ['ftp://anna%40paypal.com@lindenhof.com', 'anna%40paypal.com@lindenhof.com'],
  'file-or-product': [text(SITE, 'ASP.NET'), text(SITE, 'www.asp.net')],
  'quotes-the-link': [text('www.maplebank.com.au', 'www.maplebank.com…'), text('www.paypal.com.gr', 'www.paypal.com…')],
  'picture-description': [text(SITE, 'maplebank.com', { isAlt: true }), text(SITE, 'maplebank.com')],
  'site-in-a-sentence': [text(SITE, 'Yesterday paypal.com raised its fees'), text(SITE, 'Visit paypal.com')],
  'tracked-picture': [
    text(SENDGRID, 'https://www.paypal.com/', { isAlt: true, noArrivalCheck: true }),
    text(SENDGRID, 'https://www.paypal.com/signin', { isAlt: true }),
  ],
  'search-result': [
    text(SITE, 'https://www.paypal.com/a rated lindenhof.com'),
    text(SITE, 'https://www.paypal.com/a lindenhof.com'),
  ],
  'real-address-beside': [
    text(SITE, 'https://www.paypal.com/a lindenhof.com'),
    text('kx7.top', 'https://www.paypal.com/a kx7.top'),
  ],
  'page-about-a-site': [
    text('reviews.example/maplebank.com', 'maplebank.com'),
    text('reviews.example/paypal.com', 'paypal.com'),
  ],
  'one-of-the-recipients': [
    text('mailto:anna@lindenhof.com,x@example.net', 'anna@lindenhof.com'),
    text('mailto:help@paypal.com,x@example.net', 'help@paypal.com'),
  ],
  'sign-in-method': [text(SITE, 'Sign in with Google'), text('forms.office.com/r/a', 'Sign in with Google')],
  'word-in-a-text': [text(SITE, 'Confirm your Orange marmalade jar order'), text(SITE, 'Confirm your Orange account')],
  'article-title': [
    text('lindenhof.com/log-in-to-facebook', 'Log in to Facebook quickly'),
    text('lindenhof.com/log-in-to-facebook', 'Log in to Facebook'),
  ],
  'help-article': [
    text('lindenhof.com/how-to/reset-apple-id-password/', 'Reset Your Apple ID Password'),
    text('kx7.top/how-to/reset-apple-id-password/', 'Reset Your Apple ID Password'),
  ],
  'offered-as-a-method': [
    page(SITE, { heading: 'Continue with Google', logo: 'Google' }),
    page(SITE, { heading: 'Sign in with Apple Account', logo: 'Apple', copyright: '© 2025 Apple Inc.' }),
  ],
  'list-of-names': [titled(SITE, 'PayPal, Visa'), titled(SITE, 'PayPal')],
  'says-more-than-a-name': [
    titled(SITE, 'Netflix film night'),
    page(SITE, { title: 'Netflix film night', links: ['https://help.netflix.com/'] }),
  ],
  'second-site-of-a-stranger': [
    page('mb-portal.com', { title: 'Maple Bank', links: ['https://www.maplebank.com/'] }),
    page('kx7.top', { title: 'Maple Bank', links: ['https://www.maplebank.com/'] }),
  ],
  'word-on-a-page': [page(SITE, { logo: 'orange.png' }), page(SITE, { logo: 'orange.png', copyright: '© Orange' })],
  'article-about-a-brand': [
    titled('lindenhof.com/a-first-look', 'Office 365 – a first look'),
    titled(SITE, 'Office 365 – a first look'),
  ],
  'stock-wording-alone': [
    titled(SITE, 'Sign in to your account'),
    titled('lindenhof.com/common/login', 'Sign in to your account'),
  ],
  'suppliers-footnote': [
    page(SITE, { icon: 'https://www.wix.com/favicon.ico' }),
    page(SITE, { icon: 'https://www.ebay.com/favicon.ico' }),
  ],
  'link-to-another-site': [
    page(SITE, { links: ['https://www.irs.gov/'] }),
    page('kx7.top', { links: ['https://www.irs.gov/'] }),
  ],
  'social-icon': [page(SITE, { logo: 'facebook.png' }), page('kx7.top', { logo: 'facebook.png' })],
  'word-in-the-sites-name': [page('deltaplumbing.com', { logo: 'Delta' }), page(SITE, { logo: 'Delta' })],
  'name-of-its-own': [
    titled('spotify-stats.vercel.app', 'Spotify Stats'),
    page('spotify-stats.vercel.app', { title: 'Spotify Stats', logo: 'Spotify' }),
  ],
  'shop-names-its-wares': [
    titled('lindenhof.shop', 'Adidas | Lindenhof'),
    titled('lindenhof.shop', 'Sign in to PayPal | Lindenhof'),
  ],
  'names-itself': [
    page(SITE, { title: 'Lindenhof', logo: 'PayPal' }),
    page(SITE, { title: 'Lindenhof', logo: 'PayPal', copyright: '© 1999–2025 PayPal, Inc.' }),
  ],
  'another-copyright-holder': [
    page(SITE, { logo: 'Samsung', copyright: '© 2025 Regia Móvil SA' }),
    page(SITE, { title: 'Samsung', copyright: '© 2025 Regia Móvil SA' }),
  ],
  'embedded-notice': [
    page(SITE, { copyright: '© 2018 Microsoft' }),
    page('kx7.top', { copyright: '© 2018 Microsoft' }),
  ],
  'delivery-network': ['www.paypal.com.edgekey.net', 'www.paypal.com.edgekey.org'],
  'public-body': ['www.paypal.com.leeds.gov.uk', 'www.paypal.com.gov.tk'],
  'regional-host': ['www.maplebank.de.panasonic.com', 'www.maplebank.de.lindenhof.com'],
  'namesakes-own-host': ['login.paypal.gr', 'login.paypal.top'],
  'library-proxy': ['www.nature.com.ezproxy.uio.no', 'www.nature.com.ezproxy.kx7.top'],
  'library-sign-in': [
    after('https://www.nature.com/articles/1', 'login.ezproxy.uio.no/login'),
    after('https://www.paypal.com/', 'login.ezproxy.uio.no/login'),
  ],
  'one-government': [
    text('www.leeds.gov.uk', 'https://www.hmrc.gov.uk/'),
    text('www.leeds.gov.uk', 'https://www.irs.gov/'),
  ],
  'customer-of-a-sign-in-service': [
    titled('pinterest.onelogin.com', 'Pinterest'),
    titled('pinterest.kx7login.com', 'Pinterest'),
  ],
  'identity-provider': [
    after('https://www.paypal.com/', 'accounts.google.com'),
    after('https://www.paypal.com/', 'www.google.com'),
  ],
  'workplace-sign-in': [after('Open in Dropbox', 'acme.auth0.com'), after('Open in PayPal', 'acme.auth0.com')],
  'customers-own-site': [
    after('https://acme.slack.com/', 'sso.acme.com'),
    after('https://acme.slack.com/', 'sso.acme.top'),
  ],
  'single-sign-on-program': [
    titled('sts.lindenhof.com/adfs/ls/', 'Sign in to Office 365'),
    titled('lindenhof.com/saml/paypal/', 'Sign in'),
  ],
  'shaped-like-single-sign-on': [
    after('View in Salesforce', 'login.lindenhof.com', 'Lindenhof - Sign In'),
    after('View in Salesforce', 'login.lindenhof.com', 'Sign In'),
  ],
  'social-sign-in': [text('lindenhof.com/auth/google', 'Sign in'), text('kx7.top/auth/google', 'Sign in')],
  'payment-service': [titled('secure4.arcot.com', 'Barclays'), titled('secure4.kx7.com', 'Barclays')],
  'card-check': [titled('secure.lindenbank.com', 'Visa Secure', 'code'), titled('kx7.top', 'Visa Secure', 'code')],
  'shaped-like-a-payment': [
    titled('lindenhof.com/checkout', 'PayPal'),
    titled('lindenhof.com/checkout', 'Log in to PayPal'),
  ],
  'way-to-pay': [page(SITE, { logo: 'Mastercard', secret: 'card' }), page(SITE, { logo: 'Mastercard' })],
  'local-bank-of-a-group': [
    page('www.ksk-ow.de', { title: 'Login | Kreissparkasse Oberwald', logo: 'Sparkasse' }),
    page('www.ksk-ow.de', { title: 'Login', logo: 'Sparkasse' }),
  ],
  'self-hosted-program': [
    titled('outlook.lindenhof.com/owa/auth/logon.aspx', 'Outlook'),
    titled('kx7.top/owa/auth/logon.aspx', 'Outlook'),
  ],
  'wordpress-program': [
    titled('kx7.top/wp-login.php', 'Log In — WordPress'),
    titled('kx7.top/a.php', 'Log In — WordPress'),
  ],
  'providers-own-page': [
    text('drive.google.com', 'Sign in to Google Drive'),
    text('drive.google.com/file/d/1/view', 'Sign in to Google Drive'),
  ],
  'text-written-by-the-site': [
    text('t.co/abc', 'paypal.com', { page: 'https://x.com/a' }),
    text('t.co/abc', 'paypal.com'),
  ],
  'providers-viewer': [page('www.dropbox.com/s/abc/a.pdf'), page('dl.dropboxusercontent.com/s/abc/a.html')],
  'program-on-amazons-hosts': [
    page('api-1.eu-west-1.elb.amazonaws.com'),
    page('files.s3.eu-west-1.amazonaws.com/a.html'),
  ],
  'form-that-takes-payments': [page('form.jotform.com/1', { secret: 'card' }), page('form.jotform.com/1')],
  'builders-own-sign-in': [page('class3.weebly.com/401/login.php'), page('class3.weebly.com/login.html')],
  'known-site-asks': [page('metamask.io', { secret: 'phrase' }), page('www.oberwald.edu', { secret: 'phrase' })],
  'link-to-an-account-step': [
    page('lindenhof.com/reset?e=YW5uYUBleGFtcGxlLm9yZw=='),
    page('lindenhof.com/x?e=YW5uYUBleGFtcGxlLm9yZw=='),
  ],
  'word-as-a-button': [after('Discover', SITE), after('Netflix', SITE)],
};

const ROWS = [...Object.values(BY_EVIDENCE).flat(), ...BY_ADDRESS];

function linkOf(example) {
  const [href, context] = [example].flat();
  return [/^\w+:/.test(href) ? href : `https://${href}`, context];
}

test('each excuse has its own name, and an example', () => {
  expect(ROWS.map(({ name }) => name).sort()).toEqual(Object.keys(EXAMPLES).sort());
});

test.for(Object.entries(EXAMPLES))('%s', ([name, [excused, nearMiss]]) => {
  const namesFor = (example) => rulingsOn(...linkOf(example)).map(({ excuse }) => excuse?.name);
  expect(namesFor(excused)).toContain(name);
  expect(isWarning(analyze(...linkOf(nearMiss)).verdict)).toBe(true);
});

test('docs/excuses.md lists them all. `npx vitest run -u test/core/excuses.test.ts` writes it.', async () => {
  const effectOf = ({ effect, isCopyable }) => effect ?? (isCopyable ? 'copyable' : 'full');
  const rows = ROWS.map((row) => `| \`${row.name}\` | ${effectOf(row)} | ${row.reason} |`);
  await expect(`# Excuses

An excuse is a reason why a claim that is not known to be true may still be honest. \`whereto --why\` prints the name of
the one that applied, and [Checks](checks.md#excuses) explains the kinds. This page is generated from the rows in
\`src/core/excuses/\`.

| Name | Kind | Reason |
|---|---|---|
${rows.join('\n')}
`).toMatchFileSnapshot('../../docs/excuses.md');
});
