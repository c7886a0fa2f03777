// Honest places where one organisation's name stands on another's site. Every check respects them. Model-compiled.
import type { Claim, Party, Place } from '../claim.ts';
import { isThrowaway } from '../names/suffixes.ts';
import { keyOf } from '../names/tokens.ts';
import { readWording } from '../names/wording.ts';
import type { Location, Owner } from '../sites/owner.ts';
import { isWithin } from '../url/host.ts';
import type { Scene } from './scene.ts';

/** A row applies when all of its fields match. */
interface Arrangement {
  /** Where the name may stand. */
  places: Place[];
  /** Whose name, as a pattern for the party's host. */
  parties?: RegExp;
  /** The address lies within one of these. A row without them never applies where anyone can publish. */
  hosts?: string;
  /** A pattern for the address's host and path. */
  at?: RegExp;
  /** The same for the page that holds the link. */
  on?: RegExp;
  owner?: Owner['kind'];
  /** The address is the customer's: the one whom the party's host is named after, or the user's own organisation. */
  isCustomer?: true;
  /** Anyone can copy the shape, so it lowers a danger to a caution and clears only a mere mention. */
  isShape?: true;
  /** It covers the party's name, but not a text that spells the party's address. */
  isByName?: true;
}

const IN_HOST: Place[] = ['host', 'subdomain'];
const IN_TEXT: Place[] = ['text', 'button', 'earlier-link', 'title'];
const AT_SIGN_IN: Place[] = ['earlier-link', 'title'];

const IDENTITY_PROVIDERS = '(?:google|facebook|apple|microsoft|twitter|linkedin|yahoo|amazon|spotify|naver|kakao)';
const SIGN_IN_SERVICES = `okta.com okta-emea.com oktapreview.com onelogin.com auth0.com duosecurity.com pingone.com
  pingone.eu service-now.com myworkday.com myworkdayjobs.com successfactors.com successfactors.eu icims.com taleo.net
  coupahost.com ariba.com bamboohr.com personio.de personio.com csod.com b2clogin.com ciamlogin.com amazoncognito.com
  cloudflareaccess.com jumpcloud.com pingidentity.com openathens.net`;
/** Services that a firm or a university buys for its people, who sign in where that customer says. */
const WORKPLACE =
  /(?:^|\.)(?:slack|zoom|webex|sharepoint|onedrive|office|office365|outlook|microsoft|microsoft365|microsoftonline|google|gmail|dropbox|box|docusign|adobe|salesforce|atlassian|trello|github|gitlab|zendesk|service-?now|(?:my)?workday|adp|sap|oracle|okta|notion|figma|canva|asana|airtable|hubspot|autodesk|instructure|qualtrics|smartsheet|miro|monday|freshdesk|freshservice)\.(?:com|net|us|so)$/;
const PAYMENT_METHODS =
  /^(?:paypal|stripe|klarna|afterpay|affirm|adyen|worldpay|sumup|skrill|visa|mastercard|amex|americanexpress|jcb|unionpay|alipay|razorpay|paytm|redsys|bizum|twint|nexi|pagseguro|mercadopago)\./;

const program = (parties: RegExp, at: RegExp): Arrangement => ({ places: IN_TEXT, parties, at, isByName: true });

const government = (suffix: string): Arrangement => ({
  places: IN_TEXT,
  parties: new RegExp(`(?:^|\\.)${suffix.replace('.', '\\.')}$`),
  hosts: suffix,
});

const ARRANGEMENTS: Arrangement[] = [
  // Content delivery networks and translation services name a customer's alias after its host.
  {
    places: [...IN_HOST, 'site', 'path'],
    hosts: `edgekey.net edgesuite.net edgekey-staging.net edgesuite-staging.net akadns.net akamaized.net
      cdn.cloudflare.net cdngc.net gccdn.net cdn20.com wscdns.com lxdns.com cdn.dnsv1.com c.footprint.net
      gslb.qianxun.com transer.com j-server.com`,
  },
  // Only governments, universities and banks can register there, so a likeness is a department or a library's proxy.
  { places: IN_HOST, owner: 'public' },
  // A library's own proxy: `www.nature.com.ezproxy.uio.no`.
  {
    places: IN_HOST,
    at: /^[^/]+\.(?:[a-z-]*proxy[\w-]*|ezp(?:rox)?[\d-]*|ez\d+|libaccess)\.[^/]+\.[^/]+\//,
    isShape: true,
  },
  // The bodies of one government link to each other under each other's names.
  ...['gov.uk', 'nhs.uk', 'gouv.fr', 'gob.mx', 'gov.br', 'gov.cn', 'gov.kr'].map(government),

  // Each business customer signs in at a subdomain of its own: `pinterest.onelogin.com`.
  { places: ['subdomain', 'title'], hosts: SIGN_IN_SERVICES },
  // A link to a service ends where its users sign in.
  {
    places: ['earlier-link'],
    hosts: `okta.com okta-emea.com accounts.google.com login.microsoftonline.com login.microsoftonline.us
      login.microsoft.com login.live.com login.windows.net appleid.apple.com account.apple.com idmsa.apple.com
      login.yahoo.com login.yahoo.co.jp login.salesforce.com id.atlassian.com signin.aws.amazon.com
      auth.services.adobe.com access.line.me nid.naver.com accounts.kakao.com secure.login.gov signin.account.gov.uk`,
  },
  { places: ['earlier-link'], at: /^github\.com\/login(?:\/oauth\/authorize)?$/ },
  { places: ['earlier-link'], at: /^www\.facebook\.com\/(?:login\.php|(?:v[\d.]+\/)?dialog\/oauth)$/ },
  { places: ['earlier-link'], at: /^www\.linkedin\.com\/(?:uas\/login|oauth\/v2\/authorization)$/ },
  { places: AT_SIGN_IN, parties: WORKPLACE, hosts: SIGN_IN_SERVICES },
  { places: AT_SIGN_IN, parties: WORKPLACE, owner: 'public' },
  { places: AT_SIGN_IN, parties: WORKPLACE, isCustomer: true },
  {
    places: [...AT_SIGN_IN, 'subdomain'],
    parties: WORKPLACE,
    at: /^[^/]+\/(?:adfs\/ls|cas\/login|idp\/|simplesaml|nidp\/|(?:auth\/)?realms\/|(?:[\w-]+\/)*saml2?\b)/i,
    isShape: true,
  },
  // A site lets its users sign in with another's account: `/auth/google`, or a button that says only "Google".
  {
    places: ['path'],
    parties: new RegExp(`^${IDENTITY_PROVIDERS}\\.`),
    at: new RegExp(`/(?:o?auth2?|social|sso|connect|accounts|providers?|login|signin)/${IDENTITY_PROVIDERS}`, 'i'),
  },
  {
    places: ['button'],
    parties: new RegExp(`^${IDENTITY_PROVIDERS}\\.`),
    at: new RegExp(`/.*(?:oauth|openid|${IDENTITY_PROVIDERS})`, 'i'),
  },
  // A firm's single sign-on names the service that it signs in to: `/app/office365/…/sso/wsfed`.
  { places: ['path'], at: /\/(?:wsfed|saml2?|adfs|openid-connect)(?:\/|$)/i },

  // Payment services, banks' suppliers and the checks of 3-D Secure show their customer's name, or the card's.
  {
    places: [...AT_SIGN_IN, 'subdomain', 'path'],
    hosts: `arcot.com cardinalcommerce.com rsa3dsauth.com rsa3dsauth.co.uk securesuite.co.uk securesuite.net 3dsecure.no
      wlp-acs.com modirum.com netcetera-payment.ch cafis-paynet.jp cybersource.com authorize.net checkout.com mollie.com
      braintreegateway.com paymentus.com saferpay.com datatrans.com syf.com mysynchrony.com comenity.net netteller.com`,
  },
  // Each bank has its own host for that check, and a shop names the way to pay.
  { places: [...AT_SIGN_IN, 'subdomain', 'path'], at: /^(?:[^/]*[.-])?(?:acs|3-?ds(?:ecure)?)\d*[.-]/, isShape: true },
  {
    places: [...AT_SIGN_IN, 'path'],
    parties: PAYMENT_METHODS,
    at: /\/(?:checkouts?|cart|payments?|donate|kasse|acs|3ds\w*)\b/i,
    isShape: true,
  },
  // These show an uploaded file in a page of their own, so a field there is theirs. Amazon's hosts also run programs.
  { places: ['page'], hosts: 'dropbox.com app.box.com onedrive.live.com drive.google.com' },
  { places: ['page'], hosts: 'amazonaws.com', at: /^(?!(?:[^/]+\.)?s3[.-])/ },

  // Organisations run these programs on their own hosts, under the program's name.
  {
    places: ['subdomain', 'path'],
    parties:
      /^(?:gitlab|github|bitbucket|atlassian|wordpress|cpanel|bitwarden|sharepoint|cisco|webex|salesforce|servicenow|zendesk|okta|hubspot)\./,
  },
  {
    places: ['title'],
    parties:
      /^(?:gitlab|bitbucket|atlassian|wordpress|cisco|oracle|ibm|sap|dell|asus|lenovo|intel|sage|eset|kaspersky|bitdefender|servicenow|zendesk|shopify|squarespace|cloudflare)\./,
  },
  {
    places: [...AT_SIGN_IN, 'subdomain'],
    parties: /^(?:outlook|microsoft)\./,
    at: /^[^/]+\/owa\/auth\/logon\.aspx$/,
    isShape: true,
  },
  { places: ['title'], parties: /^cpanel\./, at: /^[^/]+\/(?:login\/)?$/ },
  {
    places: ['title'],
    parties: /^(?:bluehost|hostgator|hostinger|ionos|strato|ovh|zoho)\./,
    at: /^(?:web)?mail\.[^/]+\/$/,
  },
  program(/^gitlab\./, /^git(?:lab)?\.|\/users\/sign_in$/),
  program(/^github\./, /^github\.[^/]+\.[^/]+\/login$/),
  program(/^bitbucket\./, /^bitbucket\.[^/]+\./),
  program(/^bitwarden\./, /^(?:bitwarden|vault)\.[^/]+\./),
  program(/^wordpress\./, /\/wp-(?:login\.php|admin\/?)$/),

  // The front page of a service where anyone can publish is still the provider's.
  {
    places: IN_TEXT,
    parties: /^google\./,
    hosts: 'drive.google.com docs.google.com',
    at: /^[^/]+\/(?:drive(?:\/u\/\d)?(?:\/my-drive)?)?$/,
  },
  { places: IN_TEXT, parties: /^(?:onedrive|microsoft)\./, hosts: 'onedrive.live.com', at: /^[^/]+\/(?:login\/?)?$/ },
  {
    places: IN_TEXT,
    parties: /^(?:salesforce|atlassian)\./,
    hosts: 'my.salesforce.com atlassian.net',
    at: /^[^/]+\/(?:login)?$/,
  },

  // These write the text of their own links themselves: on their own pages, and for pictures wherever a post is quoted.
  { places: ['text'], hosts: 't.co', on: /^(?:\w+\.)?(?:x|twitter)\.com\// },
  { places: ['text'], hosts: 't.co', parties: /^pic\.(?:x|twitter)\.com$/ },
  {
    places: ['text'],
    owner: 'listed',
    at: /^www\.google\.[a-z.]+\/goto$/,
    on: /^www\.google\.(?:com?\.)?[a-z]+\/search$/,
  },
];

const SHORTEST_PREFIX = 4;

const hostAndPath = ({ hostKey, path = '/' }: Location) => `${hostKey}${path.slice(0, 512)}`;

/** `acme.slack.com` and `acmecorp-my.sharepoint.com` are acme.com's. Anyone can register `acme-sso.com` or `acme.top`. */
function isNamedAfter({ host, domain }: Party, { site, suffix }: Location): boolean {
  const tenant = host && host !== domain ? keyOf(host.split('.', 1)[0] ?? '') : '';
  const name = keyOf(site?.split('.', 1)[0] ?? '');
  const isNamed = name.length < SHORTEST_PREFIX ? tenant === name : tenant.startsWith(name);
  return isNamed && suffix !== null && !isThrowaway(suffix) && readWording(name).otherWords > 0;
}

const isCustomer = (parties: readonly Party[], { address, references }: Scene) =>
  parties.some((party) => isNamedAfter(party, address)) || references.entryFor(address)?.source === 'protect';

/** `delegate` if a row covers the claim, and `proxy` if only a shape does. */
export function arrangementFor({ place, parties }: Claim, scene: Scene, { kind }: Owner) {
  const { address, page } = scene;
  const rows = ARRANGEMENTS.filter(
    (row) =>
      row.places.includes(place) &&
      (row.hosts?.split(/\s+/).some((domain) => isWithin(address.hostKey ?? '', domain)) ?? kind !== 'open') &&
      (!row.parties || parties.some(({ host, domain }) => row.parties?.test(host ?? domain))) &&
      (!row.isByName || parties.every(({ host }) => !host)) &&
      (!row.at || row.at.test(hostAndPath(address))) &&
      (!row.on || (page && row.on.test(hostAndPath(page)))) &&
      (!row.owner || row.owner === kind) &&
      (!row.isCustomer || isCustomer(parties, scene)),
  );
  if (!rows.length) return null;
  return rows.every(({ isShape }) => isShape) ? 'proxy' : 'delegate';
}
