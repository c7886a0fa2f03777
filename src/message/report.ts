// What is known about a whole message or file. Like a link's report, it holds facts and no sentences.
import type { FoundLink } from '../core/find/link.ts';
import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { verdictOf, worstFirst } from '../core/severity.ts';
import type { Envelope, Place, Skipped } from '../reader/contents.ts';

/** The worst of the links', the senders' and the claim's. `incomplete` stands for `clear` if a part was not read. */
export type MessageVerdict = 'danger' | 'caution' | 'incomplete' | 'clear';

/**
 * `own`: every link ends on the pages of the organisation that the message names. `unknown`: Whereto cannot tell who is
 * behind it. `unseen`: a link's destination is hidden, or a part was not read.
 */
export type AnswerKind = 'warning' | 'own' | 'unknown' | 'unseen';

/** Whom a message says it is from, and what speaks against that. */
export interface MessageClaim {
  /** As the message writes it. Null if it speaks for a bank, a carrier or an authority that Whereto cannot name. */
  name: string | null;
  /** The organisation's own site, if it is known. */
  site: string | null;
  /** `sender`: the sender's name. `department`: that name is a part of the recipient's own organisation. */
  place: 'sender' | 'department' | 'opening' | 'closing' | 'topic';
  /** The domain of the sender's address, if that belies the claim. */
  falseSender: string | null;
  /** The hosts of the links that belie it. */
  falseHosts: string[];
}

export interface JudgedLink {
  link: FoundLink & Place;
  report: Report;
}

export interface Sender {
  header: 'from' | 'reply-to';
  address: string;
  report: Report;
}

/** Where links without a warning end, as far as they can be followed. */
export interface Destination {
  site: string;
  /** `hidden`: it leads on unseen. `open`: anyone can publish there. `known`: a listed organisation or a public body. */
  kind: 'hidden' | 'open' | 'known' | 'unknown';
}

/** A file that runs when it is opened. */
export interface Program {
  name: string;
  /** Whether its name is made to pass for a document's, as `invoice.pdf.exe` is. */
  isDisguised: boolean;
}

export interface MessageReport {
  verdict: MessageVerdict;
  kind: AnswerKind;
  claim: MessageClaim | null;
  /** The headers of the message itself, or of the one that it forwards. */
  original: Envelope | null;
  forwarder: Envelope | null;
  /** The addresses in From and Reply-To that have a warning. */
  senders: Sender[];
  /** The links with a warning, worst first and each once. Broken links and those whose warning is turned off come last. */
  warnings: JudgedLink[];
  destinations: Destination[];
  programs: Program[];
  unread: Skipped[];
  linkCount: number;
  pictureCount: number;
  hasPhoneNumber: boolean;
}

export const isFalse = (claim: MessageClaim | null): claim is MessageClaim =>
  claim !== null && (claim.falseSender !== null || claim.falseHosts.length > 0);

/** The last address of a link that can be seen: its destination, or else the wrapper that hides that. */
export const lastAddress = ({ destination, wrappers }: Report) => destination ?? wrappers.at(-1)?.address ?? null;

/**
 * A link that is judged alone takes the words before it for its label. In a message those words are part of the claim,
 * which knows the sender and more excuses, so what they name is not held against the link a second time.
 */
export function withoutProseClaim(report: Report): Report {
  const findings = report.findings.filter((finding) => finding.id !== 'brand-claim' || finding.place !== 'text');
  return findings.length < report.findings.length ? { ...report, findings, verdict: verdictOf(findings) } : report;
}

/** Adds the message's claim as a finding to a link that belies it. */
export function withMessageClaim(report: Report, claim: MessageClaim | null | undefined): Report {
  const address = lastAddress(report);
  if (!address?.hostKey || !claim?.falseHosts.includes(address.hostKey)) return report;
  const finding: Finding = {
    id: 'message-claim',
    severity: 'caution',
    brand: claim.name,
    reference: claim.site,
    site: address.isOpenHost ? address.hostKey : address.site,
    hop: report.wrappers.length - (report.destination ? 0 : 1),
    marks: [],
    imitated: null,
    isClaim: false,
  };
  const findings = [...report.findings, finding].sort(worstFirst);
  return { ...report, findings, verdict: verdictOf(findings) };
}
