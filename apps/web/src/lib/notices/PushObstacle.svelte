<script lang="ts">
  import type { Obstacle } from './subscription.ts';

  let { obstacle }: { obstacle: Obstacle } = $props();
</script>

{#if obstacle === 'http'}
  <p>
    <strong>They need an https address,</strong> and this one is plain http. The host can open one
    with <strong>Friends are elsewhere</strong>, under Invite.
  </p>
{:else if obstacle === 'iphone'}
  <p><strong>An iPhone or iPad needs Riposte on its Home Screen.</strong></p>
  <ol class="stack tight">
    <li>Make an account, or keep your seat key, since the icon may not know you as Safari does.</li>
    <li>In Safari, tap Share, then <strong>Add to Home Screen</strong>.</li>
    <li>Open Riposte from its new icon. If your table is not there, use either.</li>
    <li>Come back to this menu, and turn notifications on.</li>
  </ol>
{:else if obstacle === 'blocked'}
  <p>
    <strong>They are blocked for this site.</strong> Allow them in the browser's settings for the site,
    or on an iPhone under Settings, Notifications. Then open this again.
  </p>
{:else}
  <p>
    <strong>This browser has no notifications.</strong> A private window, or a browser inside another
    app, often has none. Open the table in your usual browser.
  </p>
{/if}

<style>
  ol {
    padding-inline-start: 1.4rem;
    list-style: decimal;
  }
</style>
