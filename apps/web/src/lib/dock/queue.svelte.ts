import { version } from '$app/environment';
import { untrack } from 'svelte';
import { rememberedBy } from '$lib/browser/remembered.svelte.ts';
import type { LiveTable } from '../table/live-table.svelte.ts';

/** Stands for `table.draft` among the ids of prompts. */
export const MOVE = 'move';

/**
 * All that the dock has for this person. What is in front stays there until it is answered or they
 * turn from it. Only a prompt with a clock goes ahead, and only a standing one gives way. Whatever
 * was passed comes back as it was.
 */
export class Queue {
  /** The prompt that the narrator has chosen to answer for someone else. */
  standingIn = $state<string>();
  readonly ids: string[];
  readonly front: string | undefined;

  constructor(private readonly table: LiveTable) {
    this.ids = $derived([...(table.draft ? [MOVE] : []), ...this.prompts.map(({ id }) => id)]);
    this.front = $derived(table.broughtUp.findLast((id) => this.ids.includes(id)) ?? this.ids[0]);

    const kept = rememberedBy(table, `move.${version}`, table.draft);
    table.draft = kept.value;
    $effect(() => void (kept.value = $state.snapshot(table.draft)));

    const urgent = $derived(table.urgent?.id);
    const waiting = $derived(String(this.ids));
    $effect.pre(() => {
      if (waiting)
        untrack(() => (table.broughtUp = table.broughtUp.filter((id) => !this.isStanding(id))));
    });
    $effect.pre(() => table.bringUp(this.isStanding(this.front) ? undefined : this.front));
    $effect.pre(() => table.bringUp(table.draft && MOVE));
    $effect.pre(() => table.bringUp(urgent));
  }

  /** The prompts that are on the page. Those turned from are only hidden, so they keep their choices and any open dialog. */
  get opened() {
    const { broughtUp } = this.table;
    return this.prompts.filter(
      ({ id }) => id === this.front || broughtUp.includes(id) || this.isStanding(id),
    );
  }

  private isStanding(id?: string): boolean {
    const { prompts, screens, seat } = this.table;
    const prompt = prompts.find((prompt) => prompt.id === id && prompt.seat === seat);
    return Boolean(prompt && screens.standing?.includes(prompt.kind));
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
