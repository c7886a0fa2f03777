// Words for where in a file something stands, and for why a part of it was not read.
import type { MessageKey } from '../_locales/keys.ts';
import { joinPhrases, type Phrase, say, type Translate } from '../present/phrase.ts';
import { code } from '../present/visible.ts';
import { MAX_FILE_MEGABYTES, MAX_MEGAPIXELS, MAX_PAGES, MAX_UNPACKED_MEGABYTES } from '../reader/binary/piece.ts';
import type { Place, Skipped, SkipReason } from '../reader/contents.ts';
import { MAX_DEPTH } from '../reader/document.ts';
import { MAX_MESSAGE_MEGABYTES } from '../reader/mailbox.ts';

const REASONS: Record<SkipReason, MessageKey> = {
  empty: 'skippedEmpty',
  picture: 'skippedPicture',
  'picture-words': 'skippedPictureWords',
  'unread-code': 'skippedUnreadCode',
  'unknown-part': 'skippedUnknownPart',
  'old-office': 'skippedOldOffice',
  outlook: 'skippedOutlook',
  binary: 'skippedBinary',
  'other-attachment': 'skippedAttachment',
  'too-large': 'skippedTooLarge',
  'too-deep': 'skippedTooDeep',
  damaged: 'skippedDamaged',
  'damaged-part': 'skippedDamaged',
  'cut-off': 'skippedCutOff',
  'not-included': 'skippedNotIncluded',
  oversized: 'skippedOversized',
  encrypted: 'skippedEncrypted',
  'encrypted-part': 'skippedEncrypted',
  unreadable: 'skippedDamaged',
  encoded: 'skippedEncoded',
  'guessed-encoding': 'skippedGuessedEncoding',
  zeros: 'skippedZeros',
  'too-complex': 'skippedTooComplex',
  scripts: 'skippedScripts',
  formulas: 'skippedFormulas',
  'password-form': 'skippedPasswordForm',
  'relative-links': 'skippedRelative',
};

/** "inbox.mbox, message 3 “Your invoice”, invoice.pdf", or as much of it as there is. */
export function describePlace(t: Translate, { message, attachment }: Place, file?: string): Phrase {
  const names: Phrase[] = [];
  if (file) names.push([code(file, 200)]);
  if (message) {
    const { number, subject } = message;
    names.push(
      say(t, subject ? 'placeMessageWithSubject' : 'placeMessage', { number, subject: code(subject ?? '', 60) }),
    );
  }
  if (attachment) names.push([code(attachment)]);
  return joinPhrases(names, ', ');
}

const LIMITS = {
  megabytes: MAX_MESSAGE_MEGABYTES,
  depth: MAX_DEPTH,
  size: MAX_FILE_MEGABYTES,
  unpacked: MAX_UNPACKED_MEGABYTES,
  pages: MAX_PAGES,
  megapixels: MAX_MEGAPIXELS,
};

/** One line that says what was not read, and why. */
export function describeSkipped(t: Translate, skipped: Skipped, file?: string): Phrase {
  const place = describePlace(t, skipped, file);
  const reason = say(t, REASONS[skipped.reason], LIMITS);
  return place.length ? [...place, ': ', ...reason] : reason;
}

const PARTS: Partial<Record<SkipReason, MessageKey>> = {
  scripts: 'partScripts',
  'picture-words': 'partPictureWords',
  'relative-links': 'partRelativeLinks',
  encoded: 'partEncoded',
};

/** A short name for what was not read, for a list of them. */
export function nameSkipped(t: Translate, skipped: Skipped, file: string): Phrase {
  const name = code(skipped.attachment ?? file);
  const part = PARTS[skipped.reason];
  if (part) return say(t, part, { name });
  const { attachment, message } = skipped;
  return message && !attachment ? [name, ' ', ...say(t, 'placeMessage', { number: message.number })] : [name];
}
