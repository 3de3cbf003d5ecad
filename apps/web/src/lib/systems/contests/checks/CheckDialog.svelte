<script lang="ts">
  import { checkChance, contestChance, isDown } from '@riposte/engine/systems/contests';
  import type {
    Attribute,
    Character,
    Contender,
    Difficulty,
  } from '@riposte/engine/systems/contests';
  import { Choice, FormDialog, keepDraft, namedOptions, NumberField } from '$lib';
  import { percent, TextField, Toggles } from '$lib';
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

  const draft = keepDraft('call', () => ({
    kind: 'check' as keyof typeof ACTIONS,
    characters: [] as string[],
    attribute: 'brawn' as Attribute,
    difficulty: 'normal' as Difficulty,
    bound: 'atLeast' as (typeof BOUNDS)[number]['value'],
    limit: 3,
    actor: { character: '', attribute: 'brawn' as Attribute },
    contester: { character: '', attribute: 'brawn' as Attribute },
    about: '',
  }));
  const { fields } = draft;
  const { kind, characters, attribute, difficulty, bound, limit, actor, contester, about } =
    $derived(fields);
  const able = $derived(table.cast.filter((one) => !isDown(one) && !one.obstacle));

  function hintFor({ attributes }: Character) {
    if (kind === 'check') return percent(checkChance(attributes[attribute], difficulty));
    return kind === 'gate' ? `has ${attributes[attribute]}` : undefined;
  }

  const [first, second] = $derived(
    [actor, contester].map(({ character }) => able.find(({ id }) => id === character)),
  );
  const contestOdds = $derived(
    first && second && first !== second
      ? `${first.name} wins ${percent(contestChance(table.play, actor, contester))} of the time.`
      : '',
  );

  function submit() {
    if (kind === 'check')
      return table.attempt({ type: 'callCheck', characters, attribute, difficulty, about });
    if (kind === 'gate')
      return table.attempt({ type: 'setGate', characters, attribute, bound, limit, about });
    if (kind === 'yes') return table.attempt({ type: 'sayYes', characters, about });
    return first && second
      ? table.attempt({
          type: 'callSimpleContest',
          actor: { ...actor },
          contester: { ...contester },
          about,
        })
      : 'Choose both sides.';
  }
</script>

{#snippet contender(side: Contender, who: string, how: string)}
  <Choice label={who} options={namedOptions(able)} bind:value={side.character} />
  <Choice label={how} options={attributeOptions(table)} bind:value={side.attribute} />
{/snippet}

<FormDialog title="Call for a roll" action={ACTIONS[kind]} {draft} {submit} {onclose}>
  <Choice label="Settle it with" options={KINDS} bind:value={fields.kind} />
  {#if !able.length}
    <p class="muted">{table.cast.length ? 'Everyone is down.' : 'Nobody has a character yet.'}</p>
  {:else if kind === 'contest'}
    {@render contender(actor, 'Who acts', 'Acting with')}
    {@render contender(contester, 'Who contests it', 'Contesting with')}
    <p class="small muted" role="status"><bdi>{contestOdds}</bdi></p>
  {:else}
    {#if kind !== 'yes'}
      <Choice label="Attribute" options={attributeOptions(table)} bind:value={fields.attribute} />
    {/if}
    {#if kind === 'check'}
      <Choice label="Difficulty" options={difficultyOptions} bind:value={fields.difficulty} />
    {:else if kind === 'gate'}
      <div class="split">
        <Choice label="It takes" options={BOUNDS} bind:value={fields.bound} />
        <NumberField label="Value" min={1} max={6} bind:value={fields.limit} />
      </div>
    {/if}
    <Toggles label="Who" options={namedOptions(able, hintFor)} bind:values={fields.characters} />
  {/if}
  <TextField label="What for (optional)" placeholder="Leap the gap" bind:value={fields.about} />
</FormDialog>
