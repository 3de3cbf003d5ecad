<script lang="ts">
  import { pairOf, prospectOf, wishOf, type Request } from '@riposte/engine/systems/twin-dice';
  import { Byline } from '$lib';
  import { Send, useTwinDice } from '../table.ts';
  import Odds from './Odds.svelte';

  let { request }: { request: Request } = $props();
  const table = useTwinDice();

  const character = $derived(table.play.characters[request.who.id]);
  const terms = $derived(request.kind === 'attempt' && request.terms);
  const prospect = $derived(character?.shown === null && terms && prospectOf(character, terms));
  const words = $derived(request.kind === 'proposal' ? request.title : request.words);
</script>

<article class="card stack tight">
  <Byline who={request.who} text={wishOf(table.setup, request)} {words}>
    {#if table.isPlayer && table.runs(request.who.id)}
      <Send class="quiet small fixed" command={{ type: 'withdrawRequest', request: request.id }}>
        Withdraw
      </Send>
    {/if}
  </Byline>
  {#if request.kind === 'proposal' && request.text}<p class="told muted clamped" dir="auto">
      {request.text}
    </p>{/if}
  {#if prospect}
    <p class="small">{pairOf(table.setup, prospect)}</p>
    <Odds {prospect} />
  {/if}
</article>

<style>
  /* The story has all of it, and other requests must stay in sight. */
  .told {
    --lines: 3;
  }
</style>
