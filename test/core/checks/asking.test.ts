// Invented pages that ask for a secret, model-labelled: an address, a title, and the text of the link that led there.
import { describe, expect, test } from 'vitest';
import { analyze, analyzePage } from '../../../src/core/analyze.ts';
import { promiseOf } from '../../../src/core/promise.ts';

const SITE = 'https://lindenhof-bakery.com/a/';
const TRACKER = 'https://u1.ct.sendgrid.net/ls/click?upn=abc';
const titled = (titles) => titles.map((title) => [SITE, title]);
const judge = (href, title, linkText) => analyze(href, { asking: { secret: 'password', title, linkText } });

const SCAMS = [
  ...titled([
    'Sign in to your Microsoft account',
    'Sign in - Google Accounts',
    'Sign in to Outlook',
    'Office 365',
    'Microsoft OneDrive - Access files anywhere',
    'Adobe Document Cloud',
    'Adobe PDF Online',
    'Netflix - Watch TV Shows Online, Watch Movies Online',
    'Amazon Sign-In',
    'Amazon.co.jp ログイン',
    'LinkedIn Login, Sign in | LinkedIn',
    'Log into Facebook',
    'Login • Instagram',
    'Yahoo',
    'U.S. Bank',
    'AOL - login',
    'Bank of America - Banking, Credit Cards, Loans',
    'Capital One Sign In: Log in to access your account(s)',
    'Navy Federal Credit Union - Our Members are the Mission',
    'USPS.com® - USPS Tracking® Results',
    'Royal Mail Group Ltd',
    'Royal Mail: Pay a fee',
    'FedEx Shipment Tracking',
    'HMRC: Claim your tax refund',
    'Vehicle tax - GOV.UK',
    'Coinbase - Sign In',
    'Trust Wallet | Import wallet',
    'Trezor Suite',
    'Ledger Live',
    'Steam Community :: Trade offer',
    'Telegram Web',
    'WhatsApp Web',
    'Discord',
    'Apple ID',
    'iCloud - Find My iPhone',
    'Meta for Business - Page Appeal',
    'P a y P a l',
    '𝐏𝐚𝐲𝐏𝐚𝐥',
    '🔒 PayPaI Secure',
    'PayPal-Login',
    'Loggen Sie sich bei PayPal ein',
    'Anmelden - Volksbank',
    'Postbank Banking & Brokerage',
    'ING Login',
    'Telekom Login',
    'WEB.DE - E-Mail-Adresse kostenlos',
    'BBVA México | Acceso',
    'Banco Santander | Particulares',
    'Agencia Tributaria: Devolución',
    'Compte ameli - mon espace personnel',
    'Accès CR - Crédit Agricole',
    'La Banque Postale',
    'Poste Italiane - Accedi',
    'Intesa Sanpaolo',
    'Banco Itaú',
    'Inloggen bij Mijn ING',
    'DigiD: Inloggen',
    'Logowanie - mBank',
    '楽天会員 ログイン',
    '【ヤマト運輸】再配達のご依頼',
    'ログイン｜MyJCB',
    'えきねっと（JR東日本）｜ログイン',
    '登录 - 支付宝',
    '中国工商银行个人网上银行',
    '163网易免费邮-你的专业电子邮局',
    '네이버 : 로그인',
  ]),
  ['https://kq7.top/a', 'Wells Fargo Fraud Prevention'],
  ['https://quiet-7.pages.dev/', 'Microsoft Quarantine Portal'],
  ['https://netflix-abo.kq7.ru/', 'Welcome'],
  ['https://kq7.com/de/postbank/', ''],
  ['https://docusignshare.kq7.ru/', ''],
  ['https://kq7.top/sign-in-to-your-account', 'Netflix - Watch TV Shows Online'],
  [SITE, 'Log in to Steam - Lindenhof Bakery'],
  ['https://lindenhof-bakery.com/wp-includes/a/', 'Lindenhof Bakery'],
  ['https://pub-1.r2.dev/index.html', 'Mail'],
  ['https://files.s3.eu-west-1.amazonaws.com/a.html', 'Mail'],
  ['https://bafy1.ipfs.w3s.link/', 'Mail'],
  ['https://kq7.com/a/#anna@example.org', 'Mail'],
  ['https://kq7.com/owa/auth/logon.php', 'Outlook'],
  ['https://kq7.github.io/users/sign_in', 'Sign in · GitLab'],
  [SITE, '', 'Open in DocuSign'],
  [SITE, '', 'View shared file on OneDrive'],
  [SITE, '', 'Review document with DocuSign'],
  [SITE, '', 'Track your DHL parcel'],
  [SITE, '', 'https://www.paypal.com/'],
];

const HONEST = [
  ...titled([
    'Sign in to your account',
    'Sign in with Google',
    'Pay with PayPal',
    'Visa, Mastercard, PayPal',
    'Apple pie - Login',
    'Discover | Fresh bread daily',
    'Nike | Lindenhof Bakery',
    'Amazon – Lindenhof',
    'How to reset your Netflix password',
    'Nextcloud',
    'Log in - Jira',
    'Cisco Secure Client',
    'Shopify app - Login',
  ]),
  ['https://mail.lindenhof.com/owa/auth/logon.aspx', 'Outlook'],
  ['https://webmail.lindenhof.com/', 'IONOS Webmail'],
  ['https://lindenhof.com:2083/', 'cPanel Login'],
  ['https://vault.lindenhof.com/', 'Bitwarden Web Vault'],
  ['https://sts.lindenhof.com/adfs/ls/', 'Office 365'],
  ['https://lindenhof.com/checkout', 'PayPal'],
  ['https://secure4.arcot.com/acs/api', 'Barclays'],
  ['https://acs2.kq7bank.com/challenge', 'Verified by Visa'],
  ['https://3ds.kq7bank.com/', 'Mastercard Identity Check'],
  ['https://www.sparkasse-oberwald.de/', 'Login'],
  ['https://www.spk-ow.de/', 'Login Online-Banking | Sparkasse Oberwald'],
  ['https://www.vb-ow.de/', 'Anmelden - Volksbank Oberwald eG'],
  ['https://www.paypal.gr/', 'PayPal'],
  ['https://minecraft-fans.net/login', 'Minecraft Fans - Log in'],
  ['https://kq7.shop/', 'Adidas trainers and boots - Checkout'],
  ['https://spotify-stats.vercel.app/', 'Spotify Stats'],
  ['https://kq7.wordpress.com/2019/08/a-first-look/', 'Office 365 – a first look | Anna’s notes'],
  ['https://api-1.eu-west-1.elb.amazonaws.com/login', 'Login'],
  ['https://lindenhof.com/login?email=anna@example.org', 'Login'],
  ['https://lindenhof.com/auth/google', 'Login'],
  ['http://192.168.1.1/', 'Vodafone'],
  ['http://speedport.ip/', 'Telekom'],
  ['https://lindenhof.onelogin.com/', '', 'Open in Dropbox'],
  [SITE, '', 'Pay with PayPal'],
  [SITE, '', 'Discover'],
  [SITE, '', 'Cases for your Samsung phone'],
  [SITE, '', 'https://bit.ly/abc'],
];

test.for(SCAMS)('%s "%s" gets a caution', ([href, title, text]) => {
  expect(judge(href, title, text).verdict).toBe('caution');
  expect(analyze(href).verdict).toBe('clear');
});

test.for(HONEST)('%s "%s" is clear', ([href, title, text]) => {
  expect(judge(href, title, text).findings).toEqual([]);
});

test('a stored promise is weighed like the text of its link, and holds no address', () => {
  for (const [href, title, text] of [...SCAMS, ...HONEST].filter((row) => row[2])) {
    const stored = JSON.stringify(promiseOf(analyze(TRACKER, { text }), { text }));
    expect(stored).not.toContain('sendgrid');
    const asking = { secret: 'password', title };
    expect(analyzePage(href, { asking }, JSON.parse(stored))).toEqual(judge(href, title, text));
  }
});

test('the shape of a bank’s check does not soften a disguise', () => {
  expect(analyze('https://acs.paypal.com.kq7.net/').verdict).toBe('danger');
  expect(analyze('https://acs.p\u0430ypal.kq7.net/').verdict).toBe('danger');
});

test('what is not text in `asking` is left out', () => {
  expect(analyze(SITE, { asking: { title: 7, linkText: {} } }).verdict).toBe('clear');
  expect(analyze(SITE, { asking: null }).verdict).toBe('clear');
});

describe('a link that ends on another site than it named', () => {
  const verdicts = (text, href, context = {}, link = TRACKER) => {
    const promise = promiseOf(analyze(link, { text, ...context }), { text, ...context });
    const { protect } = context;
    return [undefined, { secret: 'password' }].map((asking) => analyzePage(href, { asking, protect }, promise).verdict);
  };

  test.for([
    ['https://acme.slack.com/archives/1', 'https://sso.acme.com/'],
    ['https://acmecorp-my.sharepoint.com/a', 'https://sts.acme.de/adfs/ls/'],
    ['https://uni-oberwald.zoom.us/j/1', 'https://idp.uni-oberwald.de/idp/profile/SAML2/Redirect/SSO'],
    ['https://zoom.us/j/1', 'https://login.oberwald.edu/'],
    ['https://www.dropbox.com/work', 'https://acme.onelogin.com/login'],
    ['https://docs.google.com/document/d/1', 'https://id.acme.com/', { protect: ['acme.com'] }],
  ])('%s may end at its customer’s sign-in, %s', ([text, href, context]) => {
    expect(verdicts(text, href, context)).toEqual(['clear', 'clear']);
  });

  test.for([
    ['https://acme.slack.com/archives/1', 'https://sso.kq7.com/adfs/ls/'],
    ['https://acme.slack.com/archives/1', 'https://acme-sso.com/'],
    ['https://acme.slack.com/archives/1', 'https://sso.acme.top/'],
    ['https://acme.slack.com/archives/1', 'https://acme.pages.dev/'],
    ['https://outlook.com/mail', 'https://kq7.com/owa/auth/logon.aspx'],
    ['https://login.microsoftonline.com/', 'https://login.ru/'],
    ['https://www.paypal.com/signin', 'https://kq7.auth0.com/login'],
  ])('%s is broken by %s', ([text, href]) => {
    expect(verdicts(text, href)).toEqual(['caution', 'caution']);
  });

  test.for([
    ['Reset Your Apple ID Password', 'https://lindenhof-bakery.com/how-to/reset-apple-id-password/'],
    ['Is www.paypal.com down right now?', 'https://status.example/paypal'],
  ])('%s, which was excused on the link, is not held against the page that it goes straight to', ([text, href]) => {
    expect(verdicts(text, href, {}, href)[0]).toBe('clear');
  });

  test('a name alone, and a site that itself sends the user on, count only at a field', () => {
    expect(verdicts('Open in DocuSign', SITE)).toEqual(['clear', 'caution']);
    expect(verdicts('github.com', SITE, {}, 'https://github.com/out')).toEqual(['clear', 'caution']);
    expect(verdicts('www.maplebank.com', SITE, {}, 'https://www.maplebank.com/')).toEqual(['clear', 'clear']);
  });
});
