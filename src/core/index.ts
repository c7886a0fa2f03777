export { analyze } from './analyze.ts';
export { type FoundLink, findLinks } from './find/index.ts';
export type { Finding } from './finding.ts';
export type {
  Address,
  Content,
  Context,
  Forwards,
  Hidden,
  Parameter,
  Problem,
  Report,
  Severity,
  Verdict,
  Wrapper,
} from './report.ts';
