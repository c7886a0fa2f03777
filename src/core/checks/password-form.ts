import type { PasswordForm } from '../finding.ts';
import type { Context } from '../report.ts';

/** A page that comes attached to a message has no address to check, so scams send their sign-in pages that way. */
export const passwordForm = ({ takesPassword }: Context): PasswordForm | null =>
  takesPassword ? { id: 'password-form', reference: null, marks: [] } : null;
