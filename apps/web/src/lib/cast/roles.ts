import { capitalised } from '@riposte/engine';

/** The roles of every system. One may add its own. */
export const ROLES = ['player', 'ally', 'foe'];

export const isFriendly = (role: string) => role === 'player' || role === 'ally';

export const pluralOf = (role: string) => (role === 'ally' ? 'Allies' : `${capitalised(role)}s`);
