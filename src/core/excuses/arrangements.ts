// Honest arrangements, in which one organisation's name stands on another's site. Every check respects them. Model-compiled.
import type { ClaimPlace, Ownership, Party, Sign } from '../claim.ts';
import type { FoundClaim } from '../claims/evidence.ts';
import type { Scene } from '../claims/scene.ts';
import { keyOf } from '../names/tokens.ts';
import { readWording } from '../names/wording.ts';
import { LONGEST_HOST } from '../names/words.ts';
import type { Secret } from '../report.ts';
import { type Location, ownerOf } from '../sites/owner.ts';
import { isWithin } from '../url/host.ts';
import type { ExcuseRow } from './excuse.ts';

/** A claim, and what it is held against. */
export interface Case {
  claim: FoundClaim;
  scene: Scene;
  ownership: Ownership;
}

/** It holds when all of its fields do. */
interface Condition {
  /** Where the name may stand. */
  places: ClaimPlace[];
  /** Whose name, as a pattern for the party's host. */
  party?: RegExp;
  /** The address lies within one of these. */
  hosts?: string;
  /** A pattern for the address's host and path. */
  at?: RegExp;
  /** The same for the page that holds the link. */
  on?: RegExp;
  /** What the open page asks for. */
  secrets?: Secret[];
  /** It covers the party's name, but not a text that spells the party's address. */
  isByName?: true;
  when?(subject: Case): boolean;
}

const hostAndPath = ({ hostKey, path = '/' }: Location) => `${hostKey}${path.slice(0, LONGEST_HOST)}`;

function holds({ places, party, hosts, at, on, secrets, isByName, when }: Condition, subject: Case): boolean {
  const { place, parties } = subject.claim;
  const { address, page, asking } = subject.scene;
  const [first] = parties;
  return (
    places.includes(place) &&
    (!party || party.test(first?.host ?? first?.domain ?? '')) &&
    (!hosts || hosts.split(/\s+/).some((domain) => isWithin(address.hostKey ?? '', domain))) &&
    (!at || at.test(hostAndPath(address))) &&
    (!on || (page ? on.test(hostAndPath(page)) : false)) &&
    (!secrets || secrets.some((secret) => secret === asking?.secret)) &&
    (!isByName || !first?.host) &&
    (!when || when(subject))
  );
}

const anyOf =
  (...conditions: Condition[]) =>
  (subject: Case) =>
    conditions.some((condition) => holds(condition, subject));

const SIGNS: Sign[] = ['title', 'heading', 'logo', 'icon', 'copyright', 'links', 'stock'];
const IN_HOST: ClaimPlace[] = ['host', 'subdomain'];
const AT_SIGN_IN: ClaimPlace[] = ['earlier-link', ...SIGNS];
const IN_WORDS: ClaimPlace[] = ['text', 'button', ...AT_SIGN_IN];

const IDENTITY_PROVIDERS = '(?:google|facebook|apple|microsoft|twitter|linkedin|yahoo|amazon|spotify|naver|kakao)';
const IDENTITY_PROVIDER = new RegExp(`^${IDENTITY_PROVIDERS}\\.`);
const SIGN_IN_SERVICES = `okta.com okta-emea.com oktapreview.com onelogin.com auth0.com duosecurity.com pingone.com
  pingone.eu service-now.com myworkday.com myworkdayjobs.com successfactors.com successfactors.eu icims.com taleo.net
  coupahost.com ariba.com bamboohr.com personio.de personio.com csod.com b2clogin.com ciamlogin.com amazoncognito.com
  cloudflareaccess.com jumpcloud.com pingidentity.com openathens.net idm.oclc.org`;
/** Services that a firm or a university buys for its people, who sign in where that customer says. */
const WORKPLACE =
  /(?:^|\.)(?:slack|zoom|webex|sharepoint|onedrive|office|office365|outlook|microsoft|microsoft365|microsoftonline|google|gmail|dropbox|box|docusign|adobe|salesforce|atlassian|trello|github|gitlab|zendesk|service-?now|(?:my)?workday|adp|sap|oracle|okta|notion|figma|canva|asana|airtable|hubspot|autodesk|instructure|qualtrics|smartsheet|miro|monday|freshdesk|freshservice)\.(?:com|net|us|so)$/;
const NEWSPAPERS =
  /^(?:nytimes|wsj|washingtonpost|ft|economist|bloomberg|reuters|theguardian|spiegel|faz|zeit|lemonde|elpais|nikkei|asahi)\./;
const MICROSOFT = /^(?:outlook|microsoft|microsoft365|office365|sharepoint)\./;
const CARD_NETWORKS = /^(?:visa|mastercard|amex|americanexpress|discover|jcb|unionpay)\./;
const PAYMENT_METHODS =
  /^(?:paypal|stripe|klarna|afterpay|affirm|adyen|worldpay|sumup|squareup|skrill|visa|mastercard|amex|americanexpress|discover|jcb|unionpay|alipay|razorpay|paytm|redsys|bizum|twint|nexi|pagseguro|mercadopago|payu|paypay|vipps)\./;

/** The paths of the programs with which organisations run their own single sign-on. */
const SIGN_ON_PROGRAM =
  /^[^/]+\/(?:adfs\/ls|cas\/login|idp\/|simplesaml|nidp\/|(?:auth\/)?realms\/|oauth2\/(?:\w+\/)?v1\/authorize)/i;
const SIGN_ON_WORD = /\/(?:wsfed|saml2?|adfs|openid-connect|sso)(?:\/|$)/i;
const SIGN_ON_HOST = /^(?:login|signin|sso|auth|id|idp|sts|fs|identity)\.[^/]+\./;
const PROXY_LABEL = String.raw`(?:[a-z-]*proxy[\w-]*|ezp(?:rox)?[\d-]*|ez\d+|libaccess)\.[^/]+\.[^/]+\/`;
const CARD_CHECK_HOST = /^(?:[^/]*[.-])?(?:acs|(?:emv)?3-?ds(?:ecure)?)\d*[.-]/;
const CARD_CHECK_TITLE = /visa secure|verified by visa|id(?:entity)? check|securecode|safekey|j\/secure|3-?d ?secure/i;

/** A shorter name must be the whole of the tenant's, and a longer one only its start. */
const SHORTEST_PREFIX = 4;

/** `acme.slack.com` and `acmecorp-my.sharepoint.com` are acme.com's. Anyone can register `acme-sso.com`. */
function isNamedAfter({ host, domain }: Party, { site, suffix }: Location): boolean {
  const tenant = host && host !== domain ? keyOf(host.split('.', 1)[0] ?? '') : '';
  const name = keyOf(site?.split('.', 1)[0] ?? '');
  const isNamed = name.length < SHORTEST_PREFIX ? tenant === name : tenant.startsWith(name);
  return isNamed && suffix !== null && readWording(name).otherWords > 0;
}

const isPublic = ({ scene }: Case) => ownerOf(scene.address).kind === 'public';
const namesItself = ({ scene }: Case) => scene.asking?.namesItself === true;
const isFinding = ({ claim }: Case, id: string) => claim.observation.id === id;
const program = (party: RegExp, at: RegExp): Condition => ({ places: IN_WORDS, party, at, isByName: true });
const government = (suffix: string): Condition => ({
  places: IN_WORDS,
  party: new RegExp(`(?:^|\\.)${suffix.replace('.', '\\.')}$`),
  hosts: suffix,
});

export const ARRANGEMENTS: ExcuseRow<Case>[] = [
  {
    name: 'delivery-network',
    reason: 'Content delivery networks and translation services name a customer’s alias after its host.',
    applies: anyOf({
      places: [...IN_HOST, 'site', 'path'],
      hosts: `edgekey.net edgesuite.net edgekey-staging.net edgesuite-staging.net akadns.net akamaized.net
        cdn.cloudflare.net cdngc.net gccdn.net cdn20.com wscdns.com lxdns.com cdn.dnsv1.com c.footprint.net
        gslb.qianxun.com transer.com j-server.com`,
    }),
  },
  {
    name: 'public-body',
    reason: 'Only governments, universities and banks can register there, so a name is a department’s or a proxy’s.',
    applies: anyOf({ places: IN_HOST, when: isPublic }),
  },
  {
    name: 'regional-host',
    reason: 'Large organisations put "www", a region and a suffix before their own name: "www.is.jp.panasonic.com".',
    applies: ({ claim: { observation }, ownership }) =>
      observation.id === 'embedded-site' && observation.form === 'www' && /known|namesake/.test(ownership),
  },
  {
    name: 'namesakes-own-host',
    reason: 'A site that bears the brand’s name under an established suffix has hosts such as "login.paypal.gr".',
    applies: (subject) => isFinding(subject, 'bait-word') && subject.ownership === 'namesake',
  },
  {
    name: 'library-proxy',
    reason: 'A library’s proxy puts the publisher’s host before its own: "www.nature.com.ezproxy.uio.no".',
    effect: 'weak',
    applies: anyOf({ places: IN_HOST, at: new RegExp(String.raw`^[^/]+\.${PROXY_LABEL}`) }),
  },
  {
    name: 'library-sign-in',
    reason:
      'A link to a publisher ends at the sign-in of the reader’s library. Of the well-known sites, only newspapers are read so.',
    isCopyable: true,
    applies: anyOf({
      places: ['earlier-link'],
      at: new RegExp(String.raw`^(?:[^/]+\.)?${PROXY_LABEL}login`),
      when: ({ claim }) => claim.parties.some(({ source, domain }) => source === 'text' || NEWSPAPERS.test(domain)),
    }),
  },
  {
    name: 'one-government',
    reason: 'The bodies of one government link to each other under each other’s names.',
    applies: anyOf(...['gov.uk', 'nhs.uk', 'gouv.fr', 'gob.mx', 'gov.br', 'gov.cn', 'gov.kr'].map(government)),
  },

  {
    name: 'customer-of-a-sign-in-service',
    reason: 'Each customer signs in at a subdomain of its own, under its own name and logo: "pinterest.onelogin.com".',
    applies: anyOf({ places: ['subdomain', ...SIGNS], hosts: SIGN_IN_SERVICES }),
  },
  {
    name: 'identity-provider',
    reason: 'A link to a service ends where its users sign in.',
    applies: anyOf(
      {
        places: ['earlier-link'],
        hosts: `okta.com okta-emea.com accounts.google.com login.microsoftonline.com login.microsoftonline.us
          login.microsoft.com login.live.com login.windows.net appleid.apple.com account.apple.com idmsa.apple.com
          login.yahoo.com login.yahoo.co.jp login.salesforce.com id.atlassian.com signin.aws.amazon.com
          auth.services.adobe.com access.line.me nid.naver.com accounts.kakao.com secure.login.gov signin.account.gov.uk
          idm.oclc.org openathens.net`,
      },
      { places: ['earlier-link'], at: /^github\.com\/login(?:\/oauth\/authorize)?$/ },
      { places: ['earlier-link'], at: /^www\.facebook\.com\/(?:login\.php|(?:v[\d.]+\/)?dialog\/oauth)$/ },
      { places: ['earlier-link'], at: /^www\.linkedin\.com\/(?:uas\/login|oauth\/v2\/authorization)$/ },
    ),
  },
  {
    name: 'workplace-sign-in',
    reason: 'A workplace service sends people to a sign-in service, a university, or one of the user’s own sites.',
    applies: anyOf(
      { places: AT_SIGN_IN, party: WORKPLACE, hosts: SIGN_IN_SERVICES },
      { places: AT_SIGN_IN, party: WORKPLACE, when: isPublic },
      {
        places: AT_SIGN_IN,
        party: WORKPLACE,
        when: ({ scene }) => scene.references.entryFor(scene.address)?.source === 'protect',
      },
    ),
  },
  {
    name: 'customers-own-site',
    reason: 'A customer’s host at a workplace service leads to that customer’s site: acme.slack.com to sso.acme.com.',
    isCopyable: true,
    applies: anyOf({
      places: ['earlier-link'],
      party: WORKPLACE,
      when: ({ claim, scene }) => claim.parties.some((party) => isNamedAfter(party, scene.address)),
    }),
  },
  {
    name: 'single-sign-on-program',
    reason: 'A firm’s own single sign-on names the service that it signs in to: "/app/office365/…/sso/wsfed".',
    isCopyable: true,
    applies: anyOf(
      { places: SIGNS, party: WORKPLACE, at: SIGN_ON_PROGRAM },
      { places: ['earlier-link'], party: WORKPLACE, at: SIGN_ON_PROGRAM, isByName: true, when: namesItself },
      { places: ['path'], party: WORKPLACE, at: SIGN_ON_WORD },
      { places: ['path'], party: IDENTITY_PROVIDER, at: SIGN_ON_WORD },
      // Microsoft serves a customer's sign-in on that customer's domain, under the customer's name.
      { places: SIGNS, party: MICROSOFT, at: /^[^/]+\/[\w-]+\.onmicrosoft\.com\/(?:\w+\/)?oauth2\// },
    ),
  },
  {
    name: 'shaped-like-single-sign-on',
    reason: 'The address looks like an organisation’s own single sign-on, which names the service that it signs in to.',
    effect: 'weak',
    applies: anyOf(
      { places: [...AT_SIGN_IN, 'subdomain'], party: WORKPLACE, at: SIGN_ON_PROGRAM },
      { places: [...AT_SIGN_IN, 'subdomain'], party: WORKPLACE, at: SIGN_ON_WORD },
      { places: ['heading', 'logo'], at: SIGN_ON_PROGRAM },
      { places: ['earlier-link'], party: MICROSOFT, at: /^[^/]+\/owa\// },
      {
        places: ['earlier-link'],
        party: WORKPLACE,
        at: SIGN_ON_HOST,
        when: namesItself,
      },
    ),
  },
  {
    name: 'social-sign-in',
    reason:
      'A site lets its users sign in with another’s account: "/auth/google", or a button that says only "Google".',
    isCopyable: true,
    applies: anyOf(
      {
        places: ['path'],
        party: IDENTITY_PROVIDER,
        at: new RegExp(`/(?:o?auth2?|social|sso|connect|accounts|providers?|login|signin)/${IDENTITY_PROVIDERS}`, 'i'),
      },
      {
        places: ['button'],
        party: IDENTITY_PROVIDER,
        at: new RegExp(`/.*(?:oauth|openid|${IDENTITY_PROVIDERS})`, 'i'),
      },
    ),
  },

  {
    name: 'payment-service',
    reason:
      'Payment services, banks’ suppliers and the checks of 3-D Secure show their customer’s name, or the card’s.',
    applies: anyOf({
      places: [...AT_SIGN_IN, 'subdomain', 'path'],
      hosts: `arcot.com cardinalcommerce.com rsa3dsauth.com rsa3dsauth.co.uk securesuite.co.uk securesuite.net 3dsecure.no
        wlp-acs.com modirum.com netcetera-payment.ch cafis-paynet.jp cybersource.com authorize.net checkout.com mollie.com
        braintreegateway.com paymentus.com saferpay.com datatrans.com syf.com mysynchrony.com comenity.net netteller.com
        plaid.com`,
    }),
  },
  {
    name: 'card-check',
    reason: 'Each bank runs 3-D Secure on a host of its own, under the card network’s name: "Visa Secure".',
    isCopyable: true,
    applies: anyOf(
      {
        places: SIGNS,
        party: CARD_NETWORKS,
        secrets: ['password'],
        when: ({ scene }) => CARD_CHECK_TITLE.test(scene.asking?.title ?? ''),
      },
      { places: SIGNS, party: CARD_NETWORKS, secrets: ['code'] },
      { places: SIGNS, at: CARD_CHECK_HOST, secrets: ['code'] },
    ),
  },
  {
    name: 'shaped-like-a-payment',
    reason: 'The address looks like a bank’s check of a card, or like a shop’s checkout that names the way to pay.',
    effect: 'weak',
    applies: anyOf(
      { places: [...AT_SIGN_IN, 'subdomain', 'path'], at: CARD_CHECK_HOST },
      {
        places: [...AT_SIGN_IN, 'path'],
        party: PAYMENT_METHODS,
        at: /\/(?:checkouts?|cart|payments?|donate|kasse|acs|3ds\w*)\b/i,
      },
    ),
  },
  {
    name: 'way-to-pay',
    reason: 'Above a card’s number, a shop shows the cards and payment services that it takes.',
    applies: (subject) =>
      (subject.claim.evidence?.signedName?.plainSigns ?? 0) < 2 &&
      anyOf(
        { places: ['heading', 'logo', 'copyright', 'links'], party: PAYMENT_METHODS, secrets: ['card'] },
        { places: ['logo'], secrets: ['card'], when: ({ scene }) => /pay(?![a-z])/i.test(scene.asking?.logo ?? '') },
      )(subject),
  },
  {
    name: 'local-bank-of-a-group',
    reason:
      'Hundreds of savings and cooperative banks share one logo, and each has its own site and a place in its name.',
    isCopyable: true,
    applies: anyOf({
      places: SIGNS,
      party: /^(?:sparkasse|volksbank|vr|raiffeisen|sparda)\./,
      at: /^[^/]+\.(?:de|at|ch|it)\//,
      when: ({ claim }) => claim.place !== 'title' && claim.evidence?.signedName?.page.titleSaysMore === true,
    }),
  },

  {
    name: 'self-hosted-program',
    reason: 'Organisations run these programs on their own hosts, under the program’s or its maker’s name.',
    isCopyable: true,
    applies: anyOf(
      {
        places: ['subdomain', 'path'],
        party:
          /^(?:gitlab|github|bitbucket|atlassian|wordpress|cpanel|bitwarden|sharepoint|cisco|webex|salesforce|servicenow|zendesk|okta|hubspot)\./,
      },
      {
        places: SIGNS,
        party:
          /^(?:gitlab|bitbucket|atlassian|wordpress|cisco|oracle|ibm|sap|dell|asus|lenovo|intel|sage|eset|kaspersky|bitdefender|servicenow|zendesk|shopify|squarespace|cloudflare)\./,
      },
      { places: SIGNS, party: /^cpanel\./, at: /^[^/]+\/(?:login\/)?$/ },
      {
        places: SIGNS,
        party: /^(?:bluehost|hostgator|hostinger|ionos|strato|ovh|zoho)\./,
        at: /^(?:web)?mail\.[^/]+\/$/,
      },
      {
        ...program(MICROSOFT, /^[^/]+\/(?:owa\/(?:auth\/logon\.aspx)?$|RDWeb\/)/i),
        places: [...IN_WORDS, 'subdomain'],
      },
      program(/^gitlab\./, /^git(?:lab)?\.|\/users\/sign_in$/),
      program(/^github\./, /^github\.[^/]+\.[^/]+\/login$/),
      program(/^bitbucket\./, /^bitbucket\.[^/]+\./),
      program(/^bitwarden\./, /^(?:bitwarden|vault)\.[^/]+\./),
    ),
  },
  {
    name: 'wordpress-program',
    reason: 'Sites under every suffix run WordPress. Its sign-in page names the program, and not the company.',
    applies: anyOf(program(/^wordpress\./, /\/wp-(?:login\.php|admin\/?)$/)),
  },
  {
    name: 'providers-own-page',
    reason: 'The front page and the sign-in pages of a service where anyone can publish are still the provider’s.',
    applies: anyOf(
      {
        places: IN_WORDS,
        party: /^google\./,
        hosts: 'drive.google.com docs.google.com',
        at: /^[^/]+\/(?:drive(?:\/u\/\d)?(?:\/my-drive)?)?$/,
      },
      {
        places: IN_WORDS,
        party: /^(?:onedrive|microsoft)\./,
        hosts: 'onedrive.live.com',
        at: /^[^/]+\/(?:login\/?)?$/,
      },
      {
        places: IN_WORDS,
        party: /^(?:salesforce|atlassian)\./,
        hosts: 'my.salesforce.com atlassian.net',
        at: /^[^/]+\/(?:login)?$/,
      },
      { places: SIGNS, party: MICROSOFT, hosts: 'sharepoint.com' },
      { places: SIGNS, party: /^(?:salesforce|atlassian)\./, hosts: 'my.salesforce.com my.site.com atlassian.net' },
      { places: SIGNS, hosts: 'zendesk.com', at: /^[^/]+\/auth\// },
    ),
  },
  {
    name: 'text-written-by-the-site',
    reason: 'X and Google’s search write the text of their own links themselves, so no author can falsify it.',
    applies: anyOf(
      { places: ['text'], hosts: 't.co', on: /^(?:\w+\.)?(?:x|twitter)\.com\// },
      { places: ['text'], hosts: 't.co', party: /^pic\.(?:x|twitter)\.com$/ },
      {
        places: ['text'],
        at: /^www\.google\.[a-z.]+\/goto$/,
        on: /^www\.google\.(?:com?\.)?[a-z]+\/search$/,
        when: ({ scene }) => ownerOf(scene.address).kind === 'listed',
      },
    ),
  },
];
