<!-- A player's addition to the story, for the narrator to accept or decline. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Button, isolated, Question } from '$lib';

  interface Props {
    question: string;
    hint: string;
    proposed: { title: string; text: string };
    ondecline(): void;
    onaccept(): void;
    /** Another answer, between the two. */
    children?: Snippet;
  }
  let { question, hint, proposed, ondecline, onaccept, children }: Props = $props();
</script>

<Question text={question}>{isolated(hint)}</Question>
<p class="told" dir="auto"><strong>{proposed.title}</strong></p>
{#if proposed.text}<p class="told" dir="auto">{proposed.text}</p>{/if}
<div class="split">
  <Button large key="x" onclick={ondecline}>Decline</Button>
  {@render children?.()}
  <Button large primary key="y" onclick={onaccept}>Accept</Button>
</div>
