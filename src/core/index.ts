export { analyze } from './analyze.ts';
export { type FoundLink, findLinks } from './find/index.ts';
export type { Finding } from './finding.ts';
export type {
  Address,
  Asking,
  Content,
  Context,
  Forwards,
  Hidden,
  Parameter,
  Problem,
  Report,
  Secret,
  Severity,
  Verdict,
  Wrapper,
} from './report.ts';
