<!-- Where people point at a picture. It lies over a frame in which the picture is fitted and centred. -->
<script lang="ts" module>
  export interface Spot {
    /** Fractions of the picture's width and height. */
    x: number;
    y: number;
  }
  export interface Ping extends Spot {
    seat: string;
    name: string;
  }
</script>

<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';

  interface Props {
    picture: string;
    /** Its width over its height. */
    ratio: number;
    /** How far it is zoomed, and its centre's distance in pixels from the frame's. */
    view?: { scale: number; left: number; top: number };
    pings?: Ping[];
  }
  const LASTS_MS = 6000;
  let { picture, ratio, view, pings = $bindable([]) }: Props = $props();
  const table = useTable();

  // Each person has one finger.
  $effect(() =>
    table.onSignal((seat, signal) => {
      if (signal.type !== 'ping' || signal.picture !== picture) return;
      const { x, y } = signal;
      const name = table.campaign.seats[seat]?.name ?? '';
      pings = [...pings.filter((other) => other.seat !== seat), { seat, name, x, y }];
      const ping = pings.at(-1);
      setTimeout(() => (pings = pings.filter((other) => other !== ping)), LASTS_MS);
    }),
  );
</script>

{#if pings.length}
  <div class="frame" aria-hidden="true">
    <div
      class="fitted"
      style:--ratio={ratio}
      style:--scale={view?.scale}
      style:translate="calc({view?.left ?? 0}px - 50%) calc({view?.top ?? 0}px - 50%)"
    >
      {#each pings as ping (ping)}
        <span class="ping" style:left="{ping.x * 100}%" style:top="{ping.y * 100}%">
          <!-- The name leans towards the middle, so that an edge never cuts it off. -->
          <bdi class={['clipped', { over: ping.y > 0.7 }]} style:translate="{ping.x * -100}%">
            {ping.name}
          </bdi>
        </span>
      {/each}
    </div>
  </div>
{/if}

<style>
  .frame {
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: hidden;
    pointer-events: none;
  }
  .fitted {
    position: absolute;
    top: 50%;
    left: 50%;
    width: calc(var(--scale, 1) * min(100cqw, 100cqh * var(--ratio)));
    aspect-ratio: var(--ratio);
  }
  .ping,
  bdi {
    position: absolute;
  }
  /* Light between dark, to show on any picture. */
  .ping::before,
  .ping::after {
    content: '';
    position: absolute;
    inset: -0.9rem;
    border: 0.22rem solid #ffcf5c;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px #16141a,
      inset 0 0 0 2px #16141a;
  }
  .ping::after {
    opacity: 0;
    animation: ripple 900ms ease-out 3;
  }
  bdi {
    top: 1.2rem;
    max-width: 9rem;
    padding: 0.1rem 0.55rem;
    border-radius: 1rem;
    background: #16141a;
    color: #ffcf5c;
    font: 700 0.82rem/1.4 var(--sans);
  }
  .over {
    top: auto;
    bottom: 1.2rem;
  }
  @keyframes ripple {
    from {
      opacity: 1;
    }
    to {
      transform: scale(3.2);
    }
  }
</style>
