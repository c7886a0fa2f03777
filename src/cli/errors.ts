import type { CliKey } from './language.ts';

/** The exit statuses. */
export const STATUS = { ok: 0, danger: 1, error: 2, incomplete: 3 } as const;

/** Something that the user can put right. The values are untrusted, and escaped when they are shown. */
export class UserError extends Error {
  readonly key: CliKey;
  readonly values: Record<string, string>;

  constructor(key: CliKey, values: Record<string, string> = {}) {
    super(key);
    this.key = key;
    this.values = values;
  }
}

/** Standard output failed, or its reader has gone. */
export class OutputError extends Error {}

/** The system's code for an error, such as `EIO`, or else its message. */
export const reasonOf = (error: unknown) =>
  error instanceof Error ? ((error as NodeJS.ErrnoException).code ?? error.message) : String(error);
