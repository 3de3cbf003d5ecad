<!-- A result as it stays on the table. It comes with the show, so a prompt never waits for it. -->
<script lang="ts" module>
  import { lazily } from '$lib/ui/lazily.ts';

  export const card = lazily(() => import('$lib/show/Card.svelte'));
  const Card = card.part('default');
</script>

<script lang="ts">
  import type { ComponentProps } from 'svelte';

  let props: ComponentProps<typeof Card> = $props();
</script>

<Card {...props} />
