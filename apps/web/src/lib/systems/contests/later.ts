import { lazily } from '$lib/ui/lazily.ts';

export const { part: later } = lazily(() => import('./later-parts.ts'));
