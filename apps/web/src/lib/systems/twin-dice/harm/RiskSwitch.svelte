<!-- Consent to harm that could remove a player character. A risk that has changed must be taken anew. -->
<script lang="ts">
  import { peril, type Blow } from '@riposte/engine/systems/twin-dice';
  import { Switch } from '$lib';
  import { useTwinDice } from '../table.ts';
  import { warningOf } from './harm.ts';

  /** `confirmed` is the chance that has been accepted. */
  let { blow, confirmed = $bindable() }: { blow: Blow; confirmed: number } = $props();
  const table = useTwinDice();

  const risk = $derived(peril(table.view, blow));
  const whatIsRisked = $derived(`${blow.target.id} ${risk}`);
  $effect(() => {
    if (whatIsRisked) confirmed = 0;
  });
</script>

{#if risk}
  <div class="bad">
    <Switch
      label="Take the risk"
      hint={warningOf(blow, risk)}
      bind:on={() => confirmed === risk, (on) => (confirmed = on ? risk : 0)}
    />
  </div>
{/if}
