<script lang="ts">
  import { idsOf, isInScene, usualLineUp } from '@riposte/engine';
  import {
    CONTESTS,
    isDown,
    keepsWatch,
    MOST,
    THE_WATCH,
    usualFoes,
  } from '@riposte/engine/systems/contests';
  import type { Character, Terms } from '@riposte/engine/systems/contests';
  import { Button, FormDialog, keepDraft, namedOptions, TextField, Toggles } from '$lib';
  import Forecast from '$lib/narrating/Forecast.svelte';
  import AddNpcsButton from '$lib/cast/AddNpcsButton.svelte';
  import { useContests } from '../table.ts';
  import TermsFields from './TermsFields.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useContests();

  const draft = keepDraft('contest', () => ({
    terms: { kind: 'fight', title: '', stakes: '', pressure: 0, alarm: true } as Terms,
    names: ['', ''],
    /** Where the narrator has put someone: a party's index, or -1 for left out. */
    placed: {} as Record<string, number>,
  }));
  const { terms, names, placed } = $derived(draft.fields);

  const people = $derived(table.cast.filter(({ obstacle }) => !obstacle));
  const obstacles = $derived(table.cast.filter(({ obstacle }) => obstacle?.overcome === false));
  const isUsual = (one: Character) => keepsWatch(terms, THE_WATCH) && isInScene(table, one);
  const inPlay = $derived(
    idsOf(obstacles.filter((one) => (placed[one.id] ?? (isUsual(one) ? 0 : -1)) >= 0)),
  );
  function setInPlay(ids: string[]) {
    for (const { id } of obstacles) placed[id] = ids.includes(id) ? 0 : -1;
  }

  const foes = $derived(usualFoes(table.play, usualLineUp(table)));
  const usualParty = (one: Character) => (one.role !== 'foe' ? 0 : foes.includes(one) ? 1 : -1);
  const hintFor = (one: Character) =>
    isDown(one) ? 'down' : usualParty(one) < 0 ? 'from earlier' : undefined;
  const membersOf = (party: number) =>
    people
      .filter((character) => (placed[character.id] ?? usualParty(character)) === party)
      .map(({ id }) => id);
  const usualName = (party: number) => CONTESTS[terms.kind].parties[party] ?? `Party ${party + 1}`;

  function setMembers(party: number, members: string[]) {
    for (const id of membersOf(party)) placed[id] = -1;
    for (const id of members) placed[id] = party;
  }

  function opening() {
    const parties = names
      .map((name, party) => ({
        name: name.trim() || usualName(party),
        members: membersOf(party),
      }))
      .filter(({ members }, party) => party < 2 || members.length);
    return { type: 'startContest' as const, ...terms, parties, obstacles: inPlay };
  }
</script>

<FormDialog
  title="Start a contest"
  action="Roll initiative"
  {draft}
  submit={() => table.attempt(opening())}
  {onclose}
>
  <TermsFields bind:terms={draft.fields.terms} />
  {#each names, party (party)}
    <hr />
    <div class="stack tight">
      <TextField
        label="Name of party {party + 1}"
        placeholder={usualName(party)}
        bind:value={() => names[party] ?? '', (name) => (names[party] = name)}
      />
      <Toggles
        label="Members of party {party + 1}"
        options={namedOptions(people, hintFor)}
        bind:values={() => membersOf(party), (members) => setMembers(party, members)}
      />
    </div>
  {/each}
  {#if obstacles.length}
    <hr />
    <Toggles
      label={keepsWatch(terms, THE_WATCH) ? 'Obstacles that must be overcome' : 'Obstacles'}
      options={namedOptions(obstacles)}
      bind:values={() => inPlay, setInPlay}
    />
  {/if}
  <div class="split">
    <AddNpcsButton />
    <Button disabled={names.length >= MOST.parties} onclick={() => names.push('')}>
      Another party
    </Button>
  </div>
  <Forecast {opening} />
</FormDialog>
