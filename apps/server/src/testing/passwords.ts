import { PASSWORD_COST } from '../identity/passwords.ts';
import { withLimit } from './limits.ts';

/** For one test. A real hash takes a fifth of a second. */
export const cheapenPasswords = () => void withLimit('N', 16, PASSWORD_COST);
