import { segment, segmentAt } from '../finders.ts';
import { ANY_CODE, ANY_PATH, type Finder, type Step, withRole, withWww } from '../format.ts';
import { labelInSegment } from '../query.ts';
import { base64, compressed, entities, formField, jsonField, percent, withScheme } from '../steps.ts';

/** Postmark's target has no scheme; an `s` in the first segment (`/3s/`, `/2sm/`) means https. */
const schemeFromPath: Step = (text, { path }) => withScheme(/^\/\d[a-z]*s/.test(path) ? 'https' : 'http', text);

const below = (...domains: string[]) => domains.flatMap((domain) => [domain, `*.${domain}`]);
const numbered = (pattern: string, numbers: string) => [...numbers].map((number) => pattern.replace('#', number));

/** Selzy writes base64's `=` as `~`. */
const restorePadding = (text: string) => text.replaceAll('~', '=');

/** Some of Kit's links have no third segment. */
const kitTarget: Finder = ({ path }) => {
  const target = path.split('/', 4)[3];
  return target ? [target] : 'opaque';
};

/** `eJ` is zlib's header in base64. Any other token can be read only by Mailgun. */
const mailgunTarget: Finder = (hop) => (hop.path.startsWith('/c/eJ') ? segmentAt(2)(hop) : 'opaque');

// How these services carry their target. They also run on senders' own hosts: see shapes.ts.
export const KIT = { name: 'Kit', find: kitTarget, steps: [percent, base64] };
export const MAILGUN = { name: 'Mailgun', find: mailgunTarget, steps: [compressed, formField('l')] };
export const CUSTOMER_IO = { name: 'Customer.io', find: segmentAt(3), steps: [percent, base64, jsonField('href')] };
export const MANDRILL = {
  name: 'Mandrill',
  params: ['p'],
  steps: [percent, base64, jsonField('p'), jsonField('url'), entities],
};
export const ACTIVE_CAMPAIGN = { name: 'ActiveCampaign', params: ['redirectUrl'], steps: [percent, base64, percent] };
export const SELZY = { name: 'Selzy', params: ['url'], steps: [percent, restorePadding, base64] };

const AMAZON = 'com ca com.mx com.br co.uk de fr it es nl se pl com.be com.tr ae sa in co.jp sg com.au'
  .split(' ')
  .map((ending) => `amazon.${ending}`);

export const mailTrackers = () =>
  withRole('tracker', [
    {
      name: 'Amazon SES',
      hosts: ['*.awstrack.me', 'click.redditmail.com'],
      path: /^\/C?L\d\//,
      find: segment(2, { isLast: false }),
      steps: [percent],
    },
    {
      ...MANDRILL,
      hosts: withWww('mandrillapp.com'),
      path: /^\/track\/click\/\d+\/[^/]*$/,
      agrees: labelInSegment(4),
    },
    { name: 'Mandrill', hosts: withWww('mandrillapp.com'), path: '/track/click.php' },
    {
      name: 'Postmark',
      hosts: ['click.pstmrk.it', 'track.pstmrk.it'],
      path: /^\/\d[a-z]{0,3}\//,
      find: segment(2, { isLast: false }),
      steps: [percent, schemeFromPath],
    },
    { name: 'Mailchimp', hosts: withWww('mailchimp.com'), path: '/mctx/clicks', params: ['url'] },
    {
      name: 'Mailchimp',
      hosts: ['*.list-manage.com', ...numbered('*.list-manage#.com', '12')],
      path: /^\/track\/click\/?$/,
      private: ['e'],
    },
    { name: 'SendGrid', hosts: below('sendgrid.net'), path: /^\/(?:uni\/)?(?:ls|wf|ss)\/c(?:lick)?(?:\/|$)/ },
    { name: 'Constant Contact', hosts: ['*.rs6.net'], path: ANY_CODE },
    {
      name: 'HubSpot',
      hosts: below('hubspotlinks.com', 'hubspotlinksstarter.com', 'hubspotlinksfree.com', 'hs-sales-engage.com'),
      path: ANY_CODE,
    },
    { name: 'Klaviyo', hosts: below('klclick.com', ...numbered('klclick#.com', '123')), path: ANY_CODE },
    {
      name: 'Campaign Monitor',
      hosts: below('createsend1.com', 'cmail19.com', 'cmail20.com', ...numbered('cmail#.com', '12')),
      path: ANY_CODE,
    },
    {
      name: 'Salesforce Marketing Cloud',
      hosts: ['click.exct.net', 'cl.exct.net', 'click.*.exct.net', 'cl.*.exct.net'],
      path: ANY_PATH,
    },
    {
      name: 'Brevo',
      hosts: below(...numbered('sendibt#.com', '23'), ...numbered('sendibm#.com', '13')),
      path: ANY_CODE,
    },
    { name: 'Mailjet', hosts: ['*.mjt.lu'], path: /^\/lnk\/./ },
    { name: 'MailerLite', hosts: ['click.mlsend.com', 'click.mlsend2.com', '*.clicks.mlsend.com'], path: ANY_CODE },
    {
      ...KIT,
      // Not `unsubscribe.`, where a look-up would end the subscription.
      hosts: below(
        ...numbered('click.convertkit-mail#.com', '23456'),
        ...numbered('click.kit-mail#.com', '136'),
        'click.convertkit-mail.com',
        'click.kit-mail.com',
      ),
      path: ANY_CODE,
    },
    { ...MAILGUN, hosts: ['email.mailgun.org', 'email.mailgun.net'], path: /^\/c\/./ },
    { ...CUSTOMER_IO, hosts: ['e.customeriomail.com', 'e-eu.customeriomail.com'], path: /^\/e\/c\/eyJ/ },
    { ...SELZY, hosts: below('usndr.com', 'geteml.com'), path: /^\/[a-z]{2}\/(?:mail|go2)_link_tracker$/ },
    { name: 'WordPress.com', hosts: ['public-api.wordpress.com'], path: '/bar/', params: ['redirect_to'] },
    { name: 'Amazon', hosts: withWww(...AMAZON), path: /^\/gp\/[rf]\.html$/, params: ['U'] },
    { name: 'Nylas', hosts: ['*.nylas.com', '*.nyl.as'], path: /^\/link\/./, params: ['redirect'] },
    {
      name: 'Mailspring',
      hosts: ['link.getmailspring.com'],
      path: /^\/link\/./,
      params: ['redirect'],
      private: ['recipient'],
    },
    { name: 'CleverReach', hosts: ['*.cleverreach.com'], path: /^\/c\/\d+\/./ },
    { name: 'AWeber', hosts: ['clicks.aweber.com'], path: ANY_CODE },
    { name: 'ActiveCampaign', hosts: ['*.activehosted.com'], path: '/lt.php' },
    {
      ...ACTIVE_CAMPAIGN,
      hosts: ['*.lt.acemlna.com', '*.lt.acemlnb.com', '*.lt.acemlnc.com', '*.lt.acemlnd.com', '*.lt.emlnk.com'],
      path: '/Prod/link-tracker',
    },
    {
      name: 'SparkPost',
      hosts: [
        '*.sparkpostmail.com',
        ...numbered('*.sparkpostmail#.com', '12'),
        '*.spmailtechno.com',
        '*.spmailtechnol.com',
        '*.spmailtechnolo.com',
      ],
      path: ANY_CODE,
    },
    { ...MAILGUN, name: 'Substack', hosts: ['email.*.substack.com'], path: /^\/c\/./ },
    {
      name: 'Substack',
      hosts: ['substack.com'],
      path: /^\/redirect\/2\/./,
      find: segmentAt(3, '.'),
      steps: [base64, jsonField('e')],
    },
    { name: 'Substack', hosts: ['substack.com'], path: /^\/redirect\/./, private: ['j'] },
    { name: 'beehiiv', hosts: ['link.mail.beehiiv.com'], path: ANY_CODE },
    { name: 'Emma', hosts: ['t.e2ma.net'], path: /^\/click\/./ },
    { name: 'iContact', hosts: ['click.icptrack.com'], path: ANY_CODE },
    { name: 'GovDelivery', hosts: ['lnks.gd', 'links.govdelivery.com'], path: ANY_CODE },
  ]);
