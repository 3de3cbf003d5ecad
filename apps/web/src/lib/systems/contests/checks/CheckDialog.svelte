<script lang="ts">
  import {
    actorChance,
    checkChance,
    CONTEST_DIE,
    drawWinner,
    whoInContest,
    type Attribute,
    type Character,
    type Difficulty,
  } from '@riposte/engine/systems/contests';
  import { Choice, FormDialog, namedOptions, NumberField, percent, TextField, Toggles } from '$lib';
  import { attributeOptions, useContests } from '../table.ts';
  import { difficultyOptions } from './difficulties.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useContests();

  const KINDS = [
    { value: 'check', label: 'Check', hint: 'one die' },
    { value: 'contest', label: 'Contest', hint: 'two sides' },
    { value: 'gate', label: 'Gate', hint: 'no roll' },
    { value: 'yes', label: 'Yes', hint: 'it works' },
  ] as const;
  const ACTIONS = {
    check: 'Ask for the check',
    contest: 'Ask for the contest',
    gate: 'Set the gate',
    yes: 'Say yes',
  };
  const BOUNDS = [
    { value: 'atLeast', label: 'At least' },
    { value: 'atMost', label: 'At most' },
  ] as const;

  type Contender = { character: string; attribute: Attribute };
  let kind = $state<keyof typeof ACTIONS>('check');
  let characters = $state<string[]>([]);
  let attribute = $state<Attribute>('brawn');
  let difficulty = $state<Difficulty>('normal');
  let bound = $state<(typeof BOUNDS)[number]['value']>('atLeast');
  let limit = $state(3);
  let actor = $state<Contender>({ character: '', attribute: 'brawn' });
  let contester = $state<Contender>({ character: '', attribute: 'brawn' });
  let about = $state('');

  function hintFor({ attributes }: Character) {
    if (kind === 'check') return percent(checkChance(attributes[attribute], difficulty));
    return kind === 'gate' ? `has ${attributes[attribute]}` : undefined;
  }

  const contestOdds = $derived.by(() => {
    const [first, second] = [actor, contester].map(({ character, attribute }) => {
      const sheet = table.play.characters[character];
      if (!sheet) return undefined;
      return {
        who: whoInContest(table.play, sheet),
        die: CONTEST_DIE,
        bonus: sheet.attributes[attribute],
      };
    });
    if (kind !== 'contest' || !first || !second) return '';
    return `${first.who.name} wins ${percent(actorChance(first, second, drawWinner(first.who, second.who)))} of the time.`;
  });

  function submit() {
    if (kind === 'check')
      return table.attempt({ type: 'callCheck', characters, attribute, difficulty, about });
    if (kind === 'gate')
      return table.attempt({ type: 'setGate', characters, attribute, bound, limit, about });
    if (kind === 'yes') return table.attempt({ type: 'sayYes', characters, about });
    return actor.character && contester.character
      ? table.attempt({ type: 'callSimpleContest', actor, contester, about })
      : 'Choose both sides.';
  }
</script>

{#snippet contender(side: Contender, who: string, how: string)}
  <Choice label={who} options={namedOptions(table.cast)} bind:value={side.character} />
  <Choice label={how} options={attributeOptions} bind:value={side.attribute} />
{/snippet}

<FormDialog title="Call for a roll" action={ACTIONS[kind]} {submit} {onclose}>
  <Choice label="Settle it with" options={KINDS} bind:value={kind} />
  {#if !table.cast.length}
    <p class="muted">Nobody has a character yet.</p>
  {:else if kind === 'contest'}
    {@render contender(actor, 'Who acts', 'Acting with')}
    {@render contender(contester, 'Who contests it', 'Contesting with')}
    <p class="small muted" role="status"><bdi>{contestOdds}</bdi></p>
  {:else}
    {#if kind !== 'yes'}
      <Choice label="Attribute" options={attributeOptions} bind:value={attribute} />
    {/if}
    {#if kind === 'check'}
      <Choice label="Difficulty" options={difficultyOptions} bind:value={difficulty} />
    {:else if kind === 'gate'}
      <div class="split">
        <Choice label="It takes" options={BOUNDS} bind:value={bound} />
        <NumberField label="Value" min={1} max={6} bind:value={limit} />
      </div>
    {/if}
    <Toggles label="Who" options={namedOptions(table.cast, hintFor)} bind:values={characters} />
  {/if}
  <TextField label="What for (optional)" placeholder="Leap the gap" bind:value={about} />
</FormDialog>
