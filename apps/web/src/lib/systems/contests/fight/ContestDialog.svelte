<script lang="ts">
  import { CONTESTS, isDown, MOST, usualFoes } from '@riposte/engine/systems/contests';
  import type { Character, Terms } from '@riposte/engine/systems/contests';
  import { Button, FormDialog, keepDraft, namedOptions, TextField, Toggles } from '$lib';
  import Forecast from '$lib/narrating/Forecast.svelte';
  import AddNpcsButton from '$lib/cast/AddNpcsButton.svelte';
  import { useContests } from '../table.ts';
  import TermsFields from './TermsFields.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useContests();

  const draft = keepDraft('contest', () => ({
    terms: { kind: 'fight', title: '', stakes: '', pressure: 0 } as Terms,
    names: ['', ''],
    /** Where the narrator has put someone: a party's index, or -1 for left out. */
    placed: {} as Record<string, number>,
  }));
  const { terms, names, placed } = $derived(draft.fields);

  const foes = $derived(usualFoes(table.play, table.cast));
  const usualParty = (one: Character) => (one.role !== 'foe' ? 0 : foes.includes(one) ? 1 : -1);
  const hintFor = (one: Character) =>
    isDown(one) ? 'down' : usualParty(one) < 0 ? 'from earlier' : undefined;
  const membersOf = (party: number) =>
    table.cast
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
    return { type: 'startContest' as const, ...terms, parties };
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
        options={namedOptions(table.cast, hintFor)}
        bind:values={() => membersOf(party), (members) => setMembers(party, members)}
      />
    </div>
  {/each}
  <div class="split">
    <AddNpcsButton />
    <Button disabled={names.length >= MOST.parties} onclick={() => names.push('')}>
      Another party
    </Button>
  </div>
  <Forecast {opening} />
</FormDialog>
