<!-- Adds one NPC or several alike, now or in reserve. The system adds its own fields. -->
<script lang="ts" module>
  import type { Face } from '@riposte/engine';

  export interface Npcs<Role> {
    name: string;
    face?: Face;
    count: number;
    role: Role;
  }
</script>

<script lang="ts" generics="Role extends string">
  import type { Command, Shapes } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import { Choice, FormDialog, keepDraft, NumberField, Switch, TextField, wordOptions } from '$lib';
  import FaceField from '$lib/faces/FaceField.svelte';
  import type { AnyDraft } from '$lib/forms/draft.svelte.ts';
  import { tableOf } from '../table/live-table.svelte.ts';

  interface Props {
    /** The first is chosen at the start. */
    roles: readonly [Role, ...Role[]];
    /** How many can be added at once. */
    most: number;
    /** The system's own fields. */
    draft: AnyDraft;
    initial?: Partial<Npcs<Role>>;
    command(npcs: Npcs<Role>): Command;
    onclose(): void;
    children: Snippet;
    /** Fields that do not apply to NPCs who are kept hidden. */
    arrival?: Snippet;
  }
  let { roles, most, draft: own, initial, command, onclose, children, arrival }: Props = $props();
  const table = tableOf<Shapes, Command>()();

  const draft = keepDraft(
    () => `npcs.shared.${initial?.name}`,
    () => ({
      name: '',
      face: undefined as Face | undefined,
      count: 1,
      role: roles[0],
      ...initial,
      isHidden: false,
    }),
    { including: () => own },
  );
  const npcs = draft.fields;

  function submit() {
    const { name, face, count, role, isHidden } = npcs;
    const adding = command({ name: name.trim() || 'Stranger', face, count, role });
    return table.attempt(isHidden ? { type: 'holdInReserve', adding: { ...adding } } : adding);
  }
</script>

<FormDialog
  title="Add NPCs"
  action={npcs.count > 1 ? `Add ${npcs.count}` : 'Add'}
  {draft}
  {submit}
  {onclose}
>
  <div class="tiles" style:--tile="14rem">
    <FaceField name={npcs.name} role={npcs.role} bind:face={npcs.face}>
      <TextField
        label="Name"
        placeholder="Stranger"
        focused={!initial || undefined}
        bind:value={npcs.name}
      />
    </FaceField>
    <NumberField label="How many" min={1} max={most} bind:value={npcs.count} />
  </div>
  {@render children()}
  <Choice label="Side" options={wordOptions(roles)} bind:value={npcs.role} />
  <Switch
    label="Keep them hidden"
    hint="They wait under Prep, unseen, until you reveal them."
    bind:on={npcs.isHidden}
  />
  {#if !npcs.isHidden}{@render arrival?.()}{/if}
</FormDialog>
