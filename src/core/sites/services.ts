// Honest places where one organisation's name stands on another's site. Model-compiled.
import { type HostParts, isWithin } from '../url/host.ts';

/** Content delivery networks that name a customer's alias after its host: `www.apple.com.edgekey.net`. */
const CDN_DOMAINS = `
edgekey.net edgesuite.net edgekey-staging.net edgesuite-staging.net akadns.net akamaized.net cdn.cloudflare.net
cdngc.net gccdn.net cdn20.com wscdns.com lxdns.com cdn.dnsv1.com c.footprint.net gslb.qianxun.com
`
  .trim()
  .split(/\s+/);

/** Services that give each business customer a subdomain to sign in at: `pinterest.onelogin.com`. */
const SIGN_IN_SERVICES =
  /^(?:okta-emea|oktapreview|onelogin|auth0|duosecurity|pingone|service-now|myworkday|myworkdayjobs|successfactors|icims|taleo|coupahost|ariba|bamboohr|personio|csod)\.[a-z]+$/;

/** Programs that organisations run on their own hosts, under the program's name: `gitlab.example.org`. */
const SELF_HOSTED =
  /^(?:gitlab|github|bitbucket|atlassian|wordpress|cpanel|bitwarden|sharepoint|cisco|webex|salesforce|servicenow|zendesk|okta|hubspot)$/;

/** Those that other sites let their users sign in with, under a path such as `/auth/google`. */
const IDENTITY_PROVIDERS = /^(?:google|facebook|apple|microsoft|twitter|linkedin|yahoo|amazon|spotify|naver|kakao)$/;
const SIGN_IN_FOLDER = /^(?:o?auth2?|social|sso|connect|accounts|providers?|login|signin)$/i;

export const isCdnAlias = ({ hostKey }: HostParts) => CDN_DOMAINS.some((domain) => isWithin(hostKey ?? '', domain));

export const isSignInService = ({ site }: HostParts) => SIGN_IN_SERVICES.test(site ?? '');

export const isSelfHosted = (name: string) => SELF_HOSTED.test(name);

export const isSignInMethod = (name: string, folder: string | undefined) =>
  IDENTITY_PROVIDERS.test(name) && SIGN_IN_FOLDER.test(folder ?? '');

/** A button that says only "Google", on a link to `/login/google` or `/oauth/start`. */
export const isSignInButton = (name: string, path: string) =>
  IDENTITY_PROVIDERS.test(name) && (path.toLowerCase().includes(name) || /oauth|openid/i.test(path));
