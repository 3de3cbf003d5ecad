// The lower part of a sheet, which nobody needs in order to sit down.
import { lazily } from '$lib/ui/lazily.ts';

const kit = lazily(() => import('./kit.ts'));
export const Kit = kit.part('Kit');
export const UseGear = kit.part('UseGear');
