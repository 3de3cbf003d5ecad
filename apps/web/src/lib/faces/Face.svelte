<!-- Friends are round, foes square and anyone else arched, so that colour is not the only sign. -->
<script lang="ts" module>
  import { colourFor, faceOf, known, type Colour, type Face } from '@riposte/engine';

  export interface Someone {
    /** With it, the face is the one that they have at the table now. */
    id?: string;
    name: string;
    role?: string;
    face?: Face;
  }

  /** Each is dark enough for a pale emblem. */
  // prettier-ignore
  export const HUES: Record<Colour, string> = {
    teal: '#17787d', blue: '#2c5ca6', violet: '#6344a8', green: '#2c7440', gold: '#926a12', sky: '#36779e',
    red: '#a02c2c', rust: '#93461a', plum: '#842a5a', moss: '#596b22', slate: '#454d63', stone: '#675e54',
  };
</script>

<script lang="ts">
  import { asset } from '$app/paths';
  import { isAtTable, useTable } from '../table/live-table.svelte.ts';
  import { faceReader } from './following.svelte.ts';
  import { standIn } from './stand-in.svelte.ts';

  interface Props {
    who: Someone;
    /** In rem. The CSS variable --face overrides it. */
    size?: number;
    /** Where a fight has put them on another side than their role's. */
    foe?: boolean;
    /** It is only a record, such as a line of the story, so no blow lands on it. */
    isPassive?: boolean;
  }
  let { who, size = 2.25, foe, isPassive }: Props = $props();
  const table = isAtTable() ? useTable() : undefined;

  const read = table && faceReader(table);

  const { name, role, face } = $derived.by(() => {
    const { id = '', name, role, face: given } = who;
    const now = read?.(() => {
      const { play, campaign } = known(table);
      const present = play.characters[id];
      return { ...present, face: faceOf(campaign, { id, face: present?.face ?? given }) };
    });
    const someone = { name, role, face: given, ...now };
    if (someone.face) return someone;
    // A newcomer's form comes before any art.
    const fit = table && !table.isSettled && table.isNewcomer ? undefined : standIn();
    return {
      ...someone,
      face: fit?.(
        someone,
        read?.(() => table?.view),
      ),
    };
  });
  const side = $derived(who.role ?? role);
  const isFoe = $derived(foe ?? (side === 'foe' || side === 'hazard'));
  const portrait = $derived(face?.portrait);
  let missing = $state<string>();
</script>

<span
  class={['face', isFoe ? 'foe' : (side || foe === false) && 'friend']}
  style:--size="var(--face, {size}rem)"
  style:--hue={HUES[face?.colour ?? colourFor(name, isFoe)]}
  data-face={isPassive ? undefined : who.id}
  aria-hidden="true"
>
  {#if table && portrait && portrait !== missing}
    <img
      class="portrait"
      src={table.api.pictureAddress(table.id, portrait)}
      alt=""
      loading="lazy"
      onerror={() => (missing = portrait)}
    />
  {:else if face}
    <img src={asset(`/_app/immutable/emblems/${face.emblem}.svg`)} alt="" loading="lazy" />
  {/if}
</span>

<style>
  .face {
    --ring: #cfc6b6;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border: max(1.5px, var(--size) / 40) solid var(--ring);
    border-radius: 50% 50% 20% 20%;
    background: radial-gradient(
      circle at 32% 22%,
      color-mix(in srgb, var(--hue) 76%, white),
      var(--hue) 48%,
      color-mix(in srgb, var(--hue) 55%, black)
    );
    forced-color-adjust: none;
    print-color-adjust: exact;
  }
  .friend {
    --ring: #8fdde6;
    border-radius: 50%;
  }
  .foe {
    --ring: #ffab9e;
    border-radius: 24%;
  }
  img {
    width: 74%;
    aspect-ratio: 1;
    /* Or dragging a face would drag its picture away. */
    pointer-events: none;
  }
  .portrait {
    width: 100%;
  }
</style>
