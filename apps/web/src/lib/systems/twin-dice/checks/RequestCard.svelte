<script lang="ts">
  import { prospectOf, pairOf, wishOf, type Request } from '@riposte/engine/systems/twin-dice';
  import Byline from './Byline.svelte';
  import Odds from './Odds.svelte';
  import { useTwinDice } from '../table.ts';

  let { request }: { request: Request } = $props();
  const table = useTwinDice();

  const character = $derived(table.play.characters[request.who.id]);
  const prospect = $derived(
    character &&
      request.kind === 'attempt' &&
      request.terms &&
      prospectOf(character, request.terms),
  );
</script>

<article class="card stack tight">
  <Byline
    who={request.who}
    text={wishOf(request)}
    words={request.kind === 'proposal' ? request.title : request.words}
  >
    {#if table.isPlayer && table.runs(request.who.id)}
      <button
        class="quiet"
        onclick={() => table.send({ type: 'withdrawRequest', request: request.id })}
      >
        Withdraw
      </button>
    {/if}
  </Byline>
  {#if request.kind === 'proposal' && request.text}<p class="told muted" dir="auto">
      {request.text}
    </p>{/if}
  {#if prospect}
    <p class="small">{pairOf(prospect)}</p>
    <Odds {prospect} />
  {/if}
</article>

<style>
  button {
    flex: none;
    padding-inline: 0.4rem;
    font-size: 0.82rem;
  }
</style>
