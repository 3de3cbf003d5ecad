<!-- A newcomer's face, beside the field for their name. It follows the name until one is chosen. -->
<script lang="ts">
  import type { Face } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import FaceButton from './FaceButton.svelte';

  interface Props {
    name: string;
    role?: string;
    face: Face | undefined;
    children: Snippet;
  }
  let { name, role, face = $bindable(), children }: Props = $props();
</script>

<div class="one-line">
  <FaceButton
    who={{ name: name.trim() || 'Stranger', role, face }}
    size={3.75}
    onpick={(picked) => void (face = picked)}
  />
  <div class="grow">{@render children()}</div>
</div>

<style>
  .one-line {
    gap: 0.75rem;
    align-items: end;
  }
</style>
