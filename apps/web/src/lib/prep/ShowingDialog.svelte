<!-- A title, a text and a picture: a scene or a handout. -->
<script lang="ts">
  import type { Scene } from '@riposte/engine';
  import { untrack, type Snippet } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import PictureField from './PictureField.svelte';

  type Fields = Omit<Scene, 'id'>;
  interface Props {
    title: string;
    action: string;
    opened?: Fields;
    send(fields: Fields): Promise<string | undefined>;
    onclose(): void;
    children?: Snippet;
  }
  let { opened, send, children, ...dialog }: Props = $props();

  const { title = '', text = '', picture } = untrack(() => opened) ?? {};
  let fields = $state({ title, text, picture });
  let uploading: Promise<string | undefined> | undefined;

  async function submit() {
    const problem = await uploading;
    uploading = undefined;
    return problem ?? send(fields);
  }
</script>

<FormDialog {...dialog} {submit}>
  <TextField label="Title" focused bind:value={fields.title} />
  <TextField label="What the players see (optional)" rows={4} bind:value={fields.text} />
  <PictureField bind:picture={fields.picture} onupload={(upload) => (uploading = upload)} />
  {@render children?.()}
</FormDialog>
