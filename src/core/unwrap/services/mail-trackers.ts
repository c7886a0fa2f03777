import { segment } from '../finders.ts';
import { ANY_CODE, ANY_PATH, type Step, withRole, withWww } from '../format.ts';
import { labelInSegment } from '../query.ts';
import { base64, entities, jsonField, percent, withScheme } from '../steps.ts';

/** Postmark's target has no scheme; an `s` in the first segment (`/3s/`, `/2sm/`) means https. */
const schemeFromPath: Step = (text, { path }) => withScheme(/^\/\d[a-z]*s/.test(path) ? 'https' : 'http', text);

const below = (...domains: string[]) => domains.flatMap((domain) => [domain, `*.${domain}`]);
const numbered = (pattern: string, numbers: string) => [...numbers].map((number) => pattern.replace('#', number));

// A sender's own domain in front of one of these services is not listed: anyone could imitate its paths.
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
      name: 'Mandrill',
      hosts: withWww('mandrillapp.com'),
      path: /^\/track\/click\/\d+\/[^/]*$/,
      params: ['p'],
      steps: [percent, base64, jsonField('p'), jsonField('url'), entities],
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
    { name: 'Kit', hosts: [...numbered('*.convertkit-mail#.com', '234'), '*.convertkit-mail.com'], path: ANY_CODE },
    { name: 'AWeber', hosts: ['clicks.aweber.com'], path: ANY_CODE },
    { name: 'ActiveCampaign', hosts: ['*.activehosted.com'], path: '/lt.php' },
    { name: 'SparkPost', hosts: ['go.sparkpostmail.com', ...numbered('go.sparkpostmail#.com', '12')], path: ANY_CODE },
    { name: 'Substack', hosts: ['substack.com'], path: /^\/redirect\/./, private: ['j'] },
    { name: 'beehiiv', hosts: ['link.mail.beehiiv.com'], path: ANY_CODE },
    { name: 'Emma', hosts: ['t.e2ma.net'], path: /^\/click\/./ },
    { name: 'iContact', hosts: ['click.icptrack.com'], path: ANY_CODE },
    { name: 'GovDelivery', hosts: ['lnks.gd', 'links.govdelivery.com'], path: ANY_CODE },
  ]);
