import type { Step } from '../row.ts';
import { withScheme } from '../schemes.ts';

/** The target has no scheme; an `s` in the first segment (`/3s/`, `/2sm/`) means https. */
export const schemeFromPath: Step = (text, { path }) => withScheme(/^\/\d[a-z]*s/.test(path) ? 'https' : 'http', text);
