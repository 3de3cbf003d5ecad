<!-- A title, a text and a picture: a scene or a handout. -->
<script lang="ts" module>
  import type { Showing } from '@riposte/engine';

  type Fields = Omit<Showing, 'id'>;
  export const fieldsOf = ({ title = '', text = '', picture }: Partial<Fields> = {}): Fields => ({
    title,
    text,
    picture,
  });
</script>

<script lang="ts" generics="Of extends Fields">
  import type { FormProps } from '$lib/forms/Form.svelte';
  import type { Draft } from '$lib/forms/draft.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import PictureField from './PictureField.svelte';

  type Props = FormProps<Of> & { draft: Draft<Of>; title: string; onclose(): void };
  let { draft, children, ...dialog }: Props = $props();
  const { fields } = $derived(draft);
</script>

<FormDialog {...dialog} {draft}>
  <TextField label="Title" focused bind:value={fields.title} />
  <TextField label="What the players see (optional)" rows={4} bind:value={fields.text} />
  <PictureField bind:picture={fields.picture} onupload={(upload) => draft.waitFor(upload)} />
  {@render children?.()}
</FormDialog>
