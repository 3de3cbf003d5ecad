<!-- Writes a person, a handout, an item, a clock or a table for a scene, or changes one. -->
<script lang="ts">
  import { LIMITS, RANKS, STANDINGS } from '@riposte/engine';
  import { titleOf, type Piece, type Written } from '@riposte/engine/prep';
  import { trying } from '$lib/api.ts';
  import FaceField from '$lib/faces/FaceField.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import NumberField from '$lib/forms/NumberField.svelte';
  import { plainOptions, wordOptions } from '$lib/forms/option.ts';
  import Switch from '$lib/forms/Switch.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import FactionFields from '$lib/met/narrating/FactionFields.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import PictureField from '../PictureField.svelte';
  import { entriesOf, fieldsOf, KEYS, type Fields } from './fields.ts';
  import { faceFor } from './people.ts';

  let { scene, piece, onclose }: { scene: string; piece?: Piece; onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft(
    () => `piece.${piece?.id ?? scene}`,
    () => fieldsOf(piece),
  );
  const { fields } = draft;

  const KINDS = [
    { value: 'character', label: 'Person' } as const,
    ...wordOptions(['faction', 'handout', 'item', 'clock', 'table'] as const),
  ];
  const ROWS = '1-3 Salt fish\n4-5 Candlesticks\n6 The clapper';
  const dice = $derived([
    ...new Set(['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', '2d6', fieldsOf(piece).die]),
  ]);

  function commandFor(edits: Partial<Fields>, seen: Partial<Fields>) {
    if (!piece) {
      const given = entriesOf(['kind', ...KEYS[fields.kind]], fields).filter(
        ([, value]) => value !== null,
      );
      return { type: 'addPiece', scene, piece: Object.fromEntries(given) as Written } as const;
    }
    const keys = KEYS[piece.kind].filter((key) => key in edits);
    // The form shows a rank or a standing for a piece that was written without one.
    const compared = keys.filter((key) => key in piece || !['rank', 'standing'].includes(key));
    return {
      type: 'editPiece',
      scene,
      piece: piece.id,
      changes: Object.fromEntries(entriesOf(keys, fields)),
      seen: Object.fromEntries(entriesOf(compared, { ...fields, ...seen })),
    } as const;
  }

  async function submit(edits: Partial<Fields>, seen: Partial<Fields>) {
    let refusal: string | undefined;
    return (
      (await trying(async () => (refusal = await table.attempt(commandFor(edits, seen))))) ??
      refusal
    );
  }

  function dropSheet() {
    const { [table.systemId]: dropped, ...others } = fields.sheets ?? {};
    fields.sheets = Object.keys(others).length ? others : undefined;
  }
</script>

<FormDialog
  title={piece ? titleOf(piece) : 'Add to the scene'}
  action={piece ? 'Save' : 'Add'}
  {draft}
  {submit}
  {onclose}
>
  {#if !piece}<Choice label="What" options={KINDS} bind:value={fields.kind} />{/if}
  {#if fields.kind === 'character'}
    <FaceField name={fields.name} role={faceFor(fields).role} bind:face={fields.face}>
      <TextField label="Name" bind:value={fields.name} />
    </FaceField>
    <Choice
      label="Side"
      options={wordOptions(['foe', 'neutral', 'ally', 'obstacle'] as const)}
      bind:value={fields.side}
    />
    {#if fields.sheets?.[table.systemId]}
      <div class="spread">
        <p class="small muted">They have a sheet of their own.</p>
        <button type="button" class="small" onclick={dropSheet}>Use a rank instead</button>
      </div>
    {:else}
      <Choice label="Rank" options={wordOptions(RANKS)} bind:value={fields.rank} />
    {/if}
    <NumberField label="How many" min={1} max={LIMITS.sheetsAtOnce} bind:value={fields.count} />
    <TextField label="What the players see (optional)" rows={2} bind:value={fields.about} />
    <FactionFields bind:open={fields.faction} bind:secret={fields.secretFaction} />
  {:else if fields.kind === 'faction'}
    <TextField label="Name" bind:value={fields.name} />
    <TextField label="What the players see (optional)" rows={2} bind:value={fields.about} />
    <Choice label="Standing" options={wordOptions(STANDINGS)} bind:value={fields.standing} />
    <Switch
      label="Keep it hidden"
      hint="Meeting a member does not show it."
      bind:on={fields.hidden}
    />
  {:else if fields.kind === 'item'}
    <TextField label="Name" bind:value={fields.name} />
    <TextField label="What the players see (optional)" rows={3} bind:value={fields.about} />
    <div class="tiles pairs">
      <NumberField label="How many" min={1} max={LIMITS.ofOneThing} bind:value={fields.count} />
      <NumberField
        label={table.say('Coins with it')}
        max={LIMITS.money}
        bind:value={fields.money}
      />
    </div>
    {#if table.screens.loadGearFields}
      <Lazy load={table.screens.loadGearFields} props={{ numbers: fields.numbers }} />
    {/if}
  {:else}
    <TextField label="Title" bind:value={fields.title} />
  {/if}

  {#if fields.kind === 'handout'}
    <TextField label="What the players see (optional)" rows={5} bind:value={fields.text} />
  {:else if fields.kind === 'clock'}
    <NumberField label="Segments" min={2} max={LIMITS.segments} bind:value={fields.segments} />
  {:else if fields.kind === 'table'}
    <Choice label="Die" options={plainOptions(dice)} bind:value={fields.die} />
    <TextField label="Rows, one to a line" rows={6} placeholder={ROWS} bind:value={fields.rows} />
  {/if}
  {#if KEYS[fields.kind].includes('secret')}
    <TextField label="Secret, for you alone (optional)" rows={2} bind:value={fields.secret} />
  {/if}
  {#if KEYS[fields.kind].includes('picture')}
    <PictureField bind:picture={fields.picture} onupload={(upload) => draft.waitFor(upload)} />
  {/if}
</FormDialog>
