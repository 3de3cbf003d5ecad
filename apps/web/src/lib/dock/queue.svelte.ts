import { version } from '$app/environment';
import { rememberedBy } from '$lib/ui/remembered.svelte.ts';
import type { LiveTable } from '../table/live-table.svelte.ts';

/** Stands for `table.draft` among the ids of prompts. */
export const MOVE = 'move';

/**
 * All that the dock has for this person. What is in front stays there until it is answered or they
 * turn from it. Only a prompt with a clock goes ahead, and then the other comes back as it was.
 */
export class Queue {
  /** The prompt that the narrator has chosen to answer for someone else. */
  standingIn = $state<string>();
  readonly ids: string[];
  readonly front: string | undefined;

  constructor(private readonly table: LiveTable) {
    this.ids = $derived([...this.prompts.map(({ id }) => id), ...(table.draft ? [MOVE] : [])]);
    this.front = $derived(table.broughtUp.findLast((id) => this.ids.includes(id)) ?? this.ids[0]);

    const kept = rememberedBy(table, `move.${version}`, table.draft);
    table.draft = kept.value;
    $effect(() => void (kept.value = $state.snapshot(table.draft)));

    const urgent = $derived(table.urgent?.id);
    $effect.pre(() => table.bringUp(this.front));
    $effect.pre(() => table.bringUp(table.draft && MOVE));
    $effect.pre(() => table.bringUp(urgent));
  }

  get prompts() {
    const { prompts, seat, draft, screens } = this.table;
    return prompts.filter((prompt) => {
      const isAnswered = prompt.kind === screens.draftAnswers && 'character' in prompt;
      if (isAnswered && prompt.character === draft?.character) return false;
      return prompt.seat === seat || prompt.id === this.standingIn;
    });
  }
}
