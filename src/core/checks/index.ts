// The checks that find claims. They only extract: excuses/ and severity.ts decide what a claim is worth.
import { addressedPage } from './addressed-page.ts';
import { baitWord } from './bait-word.ts';
import { brandClaim } from './brand-claim.ts';
import { credentials } from './credentials.ts';
import { embeddedSite } from './embedded-site.ts';
import { homograph } from './homograph.ts';
import { lookAlike } from './look-alike.ts';
import { mailMismatch } from './mail-mismatch.ts';
import { oddPlace } from './odd-place.ts';
import { pageClaim } from './page-claim.ts';
import { recoveryPhrase } from './recovery-phrase.ts';
import { siteAsUser } from './site-as-user.ts';
import { textMismatch } from './text-mismatch.ts';

// The checks of one group describe one trick in different ways, so only the worst claim of a group counts.
export const NAME_CHECKS = [[homograph], [embeddedSite, lookAlike, baitWord]];
export const USER_CHECKS = [[siteAsUser, credentials]];
export const TEXT_CHECKS = [[textMismatch, mailMismatch], [brandClaim]];
export const PAGE_CHECKS = [[pageClaim], [recoveryPhrase], [oddPlace, addressedPage]];
