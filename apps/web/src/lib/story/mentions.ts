import { addresseesAt, mentionedIn } from '@riposte/engine';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';

export const namesMe = ({ campaign, cast, seat }: LiveTable, text: string) =>
  mentionedIn(text, addresseesAt(campaign, cast)).includes(seat);
