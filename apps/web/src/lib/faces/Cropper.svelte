<!-- Frames a part of a photo by drag, pinch, wheel, slider or keys, and uploads that part. -->
<script lang="ts">
  import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
  import { FormDialog } from '$lib';
  import { trying } from '../api.ts';
  import { useTable } from '../table/live-table.svelte.ts';
  import { partBehind } from './photo.ts';

  interface Props {
    photo: HTMLCanvasElement;
    isRound: boolean;
    oncrop(portrait: string): void;
    onclose(): void;
  }
  let { photo, isRound, oncrop, onclose }: Props = $props();
  const table = useTable();
  const id = $props.id();

  const MOST_ZOOM = 6;
  const STEP = 16;
  const MOVES: Record<string, [number, number]> = {
    ArrowLeft: [-STEP, 0],
    ArrowRight: [STEP, 0],
    ArrowUp: [0, -STEP],
    ArrowDown: [0, STEP],
  };
  const ZOOMS: Record<string, number> = { '+': 1.15, '=': 1.15, '-': 1 / 1.15 };

  let frame: HTMLElement;
  let panzoom: PanzoomObject;
  let zoom = $state(1);

  function mount(element: HTMLElement) {
    const shorter = Math.min(photo.width, photo.height);
    photo.style.width = `${(100 * photo.width) / shorter}%`;
    photo.style.height = `${(100 * photo.height) / shorter}%`;
    (frame = element).prepend(photo);
    panzoom = Panzoom(photo, {
      contain: 'outside',
      minScale: 1,
      maxScale: MOST_ZOOM,
      pinchAndPan: true,
      step: 0.7,
    });
    const follow = () => (zoom = panzoom.getScale());
    photo.addEventListener('panzoomchange', follow);
    // Panzoom sets its own start in a timeout. A head is mostly above the middle of a tall photo.
    const start = setTimeout(() =>
      panzoom.pan(
        (frame.offsetWidth - photo.offsetWidth) / 2,
        (frame.offsetHeight - photo.offsetHeight) / 4,
      ),
    );
    return () => {
      clearTimeout(start);
      panzoom.destroy();
    };
  }

  /** About the middle of the frame, where Panzoom would use that of the photo. */
  function zoomTo(scale: number) {
    const { x, y, width, height } = frame.getBoundingClientRect();
    panzoom.zoomToPoint(scale, { clientX: x + width / 2, clientY: y + height / 2 });
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [move, factor, scale] = [MOVES[event.key], ZOOMS[event.key], panzoom.getScale()];
    if (move) panzoom.pan(move[0] / scale, move[1] / scale, { relative: true });
    else if (factor) zoomTo(scale * factor);
    else return;
    event.preventDefault();
  }

  async function submit() {
    const done = oncrop;
    const part = await partBehind(frame, photo);
    if (!part) return 'This browser could not cut the picture. Try a smaller one.';
    return trying(async () => done((await table.api.addPortrait(table.id, part)).portrait));
  }
</script>

<FormDialog title="Frame the portrait" action="Use this portrait" draft={null} {submit} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it takes the arrow keys) -->
  <div
    class={['frame', { round: isRound }]}
    role="application"
    aria-label="The photo"
    aria-describedby={id}
    tabindex="0"
    data-autofocus
    {onkeydown}
    onwheel={(event) => panzoom.zoomWithWheel(event)}
    {@attach mount}
  ></div>
  <label class="one-line small muted">
    <span>Zoom</span>
    <input
      type="range"
      min="1"
      max={MOST_ZOOM}
      step="0.05"
      value={zoom}
      oninput={({ currentTarget }) => zoomTo(currentTarget.valueAsNumber)}
    />
  </label>
  <p {id} class="small muted centred">Drag and pinch, or use the arrow keys.</p>
</FormDialog>

<style>
  .frame {
    --side: min(20rem, 100vw - 3rem, 45dvh);
    position: relative;
    width: var(--side);
    height: var(--side);
    margin-inline: auto;
    border-radius: 0.5rem;
    background: var(--page);
  }
  .frame > :global(canvas) {
    display: block;
  }
  .frame::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid var(--decision);
    border-radius: 24%;
    box-shadow: 0 0 0 10rem rgb(0 0 0 / 0.6);
    pointer-events: none;
  }
  .round::after {
    border-radius: 50%;
  }
  label {
    margin-block: -0.5rem;
  }
  label span {
    flex: none;
  }
  label input[type='range'] {
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--decision);
  }
</style>
