<!-- A picture over the whole screen, to zoom into and to point at. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { SHARED_SCREEN } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { Lens } from './lens.svelte.ts';
  import Pings, { type Ping, type Spot } from './Pings.svelte';
  import { tapsOn } from './taps.ts';

  const STEP_PX = 40;
  const CLOSER = 1.6;
  let { picture, title, onclose }: { picture: string; title: string; onclose(): void } = $props();
  const table = useTable();
  const id = $props.id();
  const lens = new Lens();
  let pings = $state.raw<Ping[]>([]);
  let full = $state<'here' | 'missing'>();
  /** Where the keyboard points. */
  let aim = $state.raw<Spot>();
  const theirs = $derived(pings.findLast(({ seat }) => seat !== table.seat));
  const mayPoint = $derived(table.seat !== SHARED_SCREEN);

  const inWords = ({ x, y }: Spot) =>
    `${Math.round(x * 100)}% across and ${Math.round(y * 100)}% down`;

  function point(spot?: Spot) {
    if (spot && mayPoint) table.signal({ type: 'ping', picture, x: spot.x, y: spot.y });
  }

  /** The light copy comes first, so the larger of the two is the picture's size. */
  function measure({ currentTarget }: Event) {
    const { naturalWidth: width, naturalHeight: height } = currentTarget as HTMLImageElement;
    if (width > lens.natural.width) lens.natural = { width, height };
  }

  function onkeydown(event: KeyboardEvent) {
    const spot = aim && lens.shows(aim) ? aim : lens.middle;
    const move = (across: number, down: number) => () => {
      const step = event.shiftKey ? STEP_PX / 8 : STEP_PX;
      const inside = (fraction: number) => Math.min(1, Math.max(0, fraction));
      aim = {
        x: inside(spot.x + (across * step) / lens.width),
        y: inside(spot.y + (down * step) / lens.height),
      };
      lens.centreOn(aim);
    };
    const closer = () => lens.zoomBy(CLOSER, lens.pointOf(spot));
    const act = {
      ArrowLeft: move(-1, 0),
      ArrowRight: move(1, 0),
      ArrowUp: move(0, -1),
      ArrowDown: move(0, 1),
      '+': closer,
      '=': closer,
      '-': () => lens.zoomBy(1 / CLOSER, lens.pointOf(spot)),
      '0': lens.reset,
      Enter: () => event.repeat || point(spot),
    }[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    aim = spot;
    act();
  }
</script>

<svelte:window onresize={lens.reset} />

<TableDialog {title} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it takes the arrow keys itself) -->
  <div
    class="viewer"
    role="application"
    aria-label="The picture"
    aria-describedby={id}
    tabindex="0"
    data-autofocus
    bind:clientWidth={lens.frame.width}
    bind:clientHeight={lens.frame.height}
    onwheel={lens.turnWheel}
    {onkeydown}
    {@attach tapsOn(
      (at) => point(lens.spotAt(at)),
      (at) => lens.zoomOnward(at),
    )}
  >
    <div class="canvas" {@attach lens.attach}>
      {#if full !== 'here'}
        <img src={table.api.pictureAddress(table.id, picture)} alt="" onload={measure} />
      {/if}
      <img
        src={table.api.pictureAddress(table.id, picture, 'full')}
        alt={title}
        hidden={full === 'missing'}
        onload={(event) => [measure(event), (full = 'here')]}
        onerror={() => (full = 'missing')}
      />
    </div>
    {#if aim}
      {const { x, y } = $derived(lens.offsetOf(aim))}
      <span class="aim" style:translate="{x}px {y}px"></span>
    {/if}
    <Pings {picture} ratio={lens.ratio} view={lens.view} bind:pings />
  </div>
  <div class="tools one-line">
    <div class="grow small muted">
      {#if theirs && !lens.shows(theirs)}
        <Button primary class="small settling" onclick={() => lens.centreOn(theirs)}>
          <span class="clipped">Go to <bdi>{theirs.name}</bdi></span>
        </Button>
      {:else if full === 'missing'}
        <p class="problem" role="alert">The sharp copy could not be fetched.</p>
      {:else}
        <p class="by-touch">{mayPoint ? 'Tap to point. ' : ''}Pinch or double-tap to zoom.</p>
      {/if}
      <p {id} class="by-key">
        Scroll, or press + and −, to zoom. Drag, or use the arrows, to move.
        {mayPoint ? 'Click, or press Enter, to point.' : ''}
      </p>
    </div>
    <Button repeats class="icon" aria-label="Zoom out" onclick={() => lens.zoomBy(1 / CLOSER)}>
      <ZoomOut size={20} />
    </Button>
    <Button repeats class="icon" aria-label="Zoom in" onclick={() => lens.zoomBy(CLOSER)}>
      <ZoomIn size={20} />
    </Button>
    <Button class="icon" aria-label="Show all of it" onclick={lens.reset}>
      <Maximize size={20} />
    </Button>
  </div>
  <p class="unseen" role="status">{theirs ? `${theirs.name} points ${inWords(theirs)}.` : ''}</p>
</TableDialog>

<style>
  :global(body > dialog[open]:has(.viewer)) {
    width: 100%;
    height: 100%;
    max-height: none;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    border: 0;
    border-radius: 0;
  }
  :global(body > dialog[open] > .body:has(.viewer)) {
    flex: 1;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: 0.5rem;
    padding: 0 0 max(0.5rem, env(safe-area-inset-bottom));
  }
  .viewer {
    position: relative;
    background: var(--page);
    outline-offset: -2px;
  }
  .canvas,
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
    pointer-events: none;
  }
  .aim {
    position: absolute;
    inset: calc(50% - 0.45rem);
    border: 2px solid white;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px black,
      inset 0 0 0 2px black;
  }
  .tools {
    gap: 0.4rem;
    padding-inline: 0.75rem;
  }
  .tools :global(.primary) {
    max-width: 100%;
  }
  .by-key {
    display: none;
  }
  @media (hover: hover) and (width >= 48rem) {
    .by-touch {
      display: none;
    }
    .by-touch + .by-key {
      display: block;
    }
  }
</style>
