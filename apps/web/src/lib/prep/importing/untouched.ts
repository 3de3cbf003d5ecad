import type { LiveTable } from '$lib/table/live-table.svelte.ts';

/** Whether an adventure's setting can take the place of the table's without surprising anyone. */
export const isUntouched = ({ cast, campaign }: LiveTable) =>
  !cast.length && !campaign.setting?.revision;
