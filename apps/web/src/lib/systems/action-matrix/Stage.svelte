<script lang="ts">
  import { entryIn, resultsOnShow } from '@riposte/engine';
  import Ending from '$lib/fight/Ending.svelte';
  import Ledger from '$lib/ledger/Ledger.svelte';
  import StageFrame from '$lib/stage/StageFrame.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { aftermath } from './checks/aftermath.ts';
  import Pending from './checks/Pending.svelte';
  import Result from './checks/Result.svelte';
  import { LOOKS } from './glossary.ts';
  import TruthButton from './lore/TruthButton.svelte';
  import TruthCards from './lore/TruthCards.svelte';
  import { narratorPrompts, playerPrompts } from './prompts.ts';
  import { useMatrix } from './table.ts';

  const CAMPAIGN_LORE_SHOWN = 4;
  const table = useMatrix();
  // Details and Lore show on the table, the sheets and the roster.
  $effect(() => table.open('ruleEntries'));
  // Ahead of time, so that a fight never waits for them. A prompt says so itself if this fails.
  $effect(() => {
    if (table.isNarrator || table.ownCharacters.length) playerPrompts.load().catch(() => {});
    if (table.isNarrator) narratorPrompts.load().catch(() => {});
  });
  const { fight, ending, wounding } = $derived(table.play);
  const results = $derived(resultsOnShow(table.play));
  const { journal, scene } = $derived(table.campaign);

  // In a fight rolls come thick and fast, so a player's own stays on top.
  const own = $derived(
    fight && table.isPlayer
      ? results.findLast(({ sides }) => table.runs(sides[0]?.character ?? ''))
      : undefined,
  );
  const isOpening = $derived(fight?.round === 1 && !fight.acted.length);
  const latest = $derived(isOpening ? undefined : (own ?? results.at(-1)));
  const earlier = $derived(results.filter((result) => result !== latest).reverse());
  const truths = $derived([
    ...journal.filter(
      ({ label, about }) => label === 'Detail' || (scene && about?.id === scene.id),
    ),
    ...journal.filter(({ label, about }) => label === 'Lore' && !about).slice(-CAMPAIGN_LORE_SHOWN),
  ]);
  const woundCard = () => import('./harm/WoundCard.svelte');
  const correction = () => import('./checks/RereadDialog.svelte');
  const stop = {
    label: 'Stop the fight',
    effect: table.say('Wounds and hits stay as they are, and anyone who is down gets up.'),
  };
</script>

<StageFrame
  {correction}
  {stop}
  newest={[latest?.id, ending?.round, wounding?.number, table.play.tasks.at(-1)?.id].join()}
  aftermathOf={(result) => aftermath(table.view, result)}
  oncreate={() => (table.tab = 'cast')}
>
  {#if ending}<Ending {ending} />{/if}
  {#if isOpening}
    <p class="small muted">Each player acts once, in any order. Then the foes do.</p>
  {/if}
  <Pending />
  {#if wounding}{#key `${wounding.character}.${wounding.number}`}<Lazy
        load={woundCard}
        props={{ wounding }}
      />{/key}{/if}
  {#if latest}{#key latest.id}<Result result={latest} />{/key}{/if}
  {#each table.ownCharacters.filter(({ freeDetail }) => freeDetail) as { id, name, freeDetail } (id)}
    {const aim = $derived(entryIn(table.play, freeDetail)?.aim)}
    <TruthButton
      label="Add a free Detail{table.ownCharacters.length > 1 ? ` for ${name}` : ''}"
      character={id}
      about={aim && 'target' in aim ? aim.target : undefined}
    />
  {/each}
  {#if !latest && !fight && !ending && !scene && table.ownCharacters.length}
    <p class="small muted">
      Each cell of your sheet is an action done in a certain way. Rolls appear here.
    </p>
  {/if}
  {#if truths.length}<TruthCards entries={truths} withOwners />{/if}
  {#if earlier.length}
    <p class="eyebrow">Other rolls</p>
    <Ledger label="Other rolls" results={earlier}>
      {#snippet sign({ outcome })}
        {const [mark, tone] = $derived(LOOKS[outcome])}
        <b style:color="var(--{tone})" aria-hidden="true">{mark}</b>
      {/snippet}
    </Ledger>
  {/if}
</StageFrame>
