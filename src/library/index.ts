// The package's main entry point. docs/library.md describes all that it exports.
export * from '../core/index.ts';
export { analyzeMessage, type Message, type MessageContext } from '../message/index.ts';
export type { AnswerKind, Destination, MessageClaim, MessageReport, MessageVerdict } from '../message/report.ts';
