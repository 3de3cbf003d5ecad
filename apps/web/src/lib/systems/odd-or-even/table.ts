import type { OddOrEven, OddOrEvenCommand } from '@riposte/engine/systems/odd-or-even';
import { tableOf } from '$lib/table/live-table.svelte.ts';
import SendButton from '$lib/table/SendButton.svelte';

export const useOddOrEven = tableOf<OddOrEven, OddOrEvenCommand>();
export const Send = SendButton<OddOrEvenCommand>;
