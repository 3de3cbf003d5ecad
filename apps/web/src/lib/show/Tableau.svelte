<!-- A result as a picture: who, their dice, and the verdict. It fills the show, or else is a card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { useTable } from '../table/live-table.svelte.ts';
  import Contender from './Contender.svelte';
  import type { Blow, Moment, Side } from './moment.ts';
  import Struck from './Struck.svelte';
  import './show.css';

  interface Props {
    moment: Moment;
    /** From 0 to 1 while it is in the air. Left out once it has landed. */
    progress?: number;
    blows?: Blow[];
    isFull?: boolean;
    /** It is being played, and not merely kept on the table. */
    isLive?: boolean;
    /** Only its ground is drawn. */
    isEmpty?: boolean;
    /** More about each side, given its index. */
    under?: Snippet<[number]>;
  }
  let {
    moment,
    progress,
    blows = [],
    isFull = false,
    isLive = false,
    isEmpty,
    under,
  }: Props = $props();
  const table = useTable();

  const SIGNS = { great: '★', good: '✓', mixed: '◐', bad: '✕' };
  const { about, sides, verdict, reason, tone } = $derived(moment);
  const isLanded = $derived(progress === undefined);
  const isDuel = $derived(sides.length > 1);
  const isFoe = ({ who }: Side) =>
    ['foe', 'hazard'].includes(who.role ?? table.play.characters[who.id ?? '']?.role ?? '');
  const foes = $derived(sides.map(isFoe));
  // Friends stand on the left, whoever began it.
  const isTurned = $derived(foes[0] && foes[1] === false);
  const grounds = $derived(
    foes.map((foe, index) => (index && foe === foes[0] ? 'third' : foe ? 'foe' : 'friend')),
  );
  const bystanders = $derived(
    blows.filter(({ character }) => !sides.some(({ who }) => who.id === character)).slice(0, 3),
  );
</script>

<div
  class={[
    'tableau theatre',
    isLanded && tone && `is-${tone}`,
    { isFull, isLive, isLanded, isDuel, isTurned },
  ]}
>
  {#each sides as side, index (index)}
    <i
      class={[
        'ground',
        grounds[index],
        isDuel && (Boolean(index) === Boolean(isTurned) ? 'left' : 'right'),
        { isLost: isLanded && side.fate?.isWon === false },
      ]}
    ></i>
  {/each}
  {#if isDuel}<i class="seam"></i>{/if}
  {#if isLanded && isLive && !moment.isPrelude}<i class="flash"></i>{/if}

  {#if about && !isEmpty}<p class="about">{isolated(about)}</p>{/if}
  <div class="sides">
    {#each isEmpty ? [] : sides as side, index (index)}
      {const blow = $derived(blows.find(({ character }) => character === side.who.id))}
      <Contender {side} {progress} {blow} {isFull} {isLive} isAlone={!isDuel} />
    {/each}
  </div>
  {#if under}
    <div class="sides under">
      {#each sides, index (index)}<div>{@render under(index)}</div>{/each}
    </div>
  {/if}
  <div class="ending">
    {#if isLanded}
      {#each bystanders as blow (blow.character)}
        {const who = $derived(table.play.characters[blow.character])}
        {#if who}<span class="bystander"><Struck {who} {blow} /></span>{/if}
      {/each}
      <div class="verdict">
        <strong>
          {#if tone}<span class="sign" aria-hidden="true">{SIGNS[tone]}</span>{/if}{isolated(
            verdict,
          )}
        </strong>
        {#if reason}<p>{isolated(reason)}</p>{/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .tableau {
    --tone: var(--gold);
    --slant: -4deg;
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    padding: 0.55em 0 0;
    overflow: hidden;
  }
  .is-good {
    --tone: var(--success);
  }
  .is-bad {
    --tone: var(--foe);
  }

  i {
    position: absolute;
    z-index: -1;
    inset: 0;
  }
  .ground {
    background: radial-gradient(farthest-side at 50% 35%, var(--lit), var(--dim));
  }
  .friend {
    --lit: #15525eb3;
    --dim: #0b2a32b3;
  }
  .foe {
    --lit: #5c2024b3;
    --dim: #2e1015b3;
  }
  .third {
    --lit: #3d3270b3;
    --dim: #1e1838b3;
  }
  .left,
  .right,
  .seam {
    transform: skewX(var(--slant));
  }
  .left {
    inset: 0 50% 0 -20%;
  }
  .right {
    inset: 0 -20% 0 50%;
  }
  .seam {
    inset: 0 calc(50% - 0.06em);
    background: var(--gold);
  }
  .isLost {
    opacity: 0.55;
  }

  .about {
    align-self: center;
    max-width: 92%;
    padding: 0.1em 0.8em;
    overflow: hidden;
    border-radius: 1em;
    background: #0b090ed0;
    font-family: var(--serif);
    line-height: 1.3;
  }
  .sides {
    display: flex;
  }
  .under > div {
    display: grid;
    flex: 1;
    gap: 0.15em;
    align-content: start;
    justify-items: center;
    padding-inline: 0.6em;
  }
  .tableau:not(.isFull) > .sides:not(.under) {
    margin-block: auto;
  }
  .isTurned .sides {
    flex-direction: row-reverse;
  }
  .ending {
    display: flex;
    gap: 0.9em;
    align-items: center;
    justify-content: center;
    min-height: 2.75em;
    padding: 0.25em var(--corner, 0.6em);
    background: #0f0d12;
  }
  .bystander {
    --face: 2.4em;
    flex: none;
  }
  strong {
    font: 600 1.15em/1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .sign {
    margin-inline-end: 0.35em;
    color: var(--tone);
  }
  .verdict {
    text-wrap: balance;
  }
  .verdict p {
    color: var(--muted);
    font-size: 0.78em;
    line-height: 1.25;
    white-space: pre-line;
  }

  .isFull {
    --slant: -7deg;
    justify-content: safe center;
    height: 100%;
    padding: 0.3em 0;
    .about {
      flex: none;
      font-size: 0.9em;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .ending {
      flex: none;
      height: 3.4em;
      padding-block: 0;
      background: none;
    }
    .verdict {
      padding: 0.35em 1.1em;
      border: 0.07em solid var(--tone);
      border-radius: 1.4em;
      background: #0b090e;
    }
    strong,
    .verdict p {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
    .verdict p {
      font-size: 0.7em;
    }
    .left {
      animation: from-left 220ms ease-out;
    }
    .right {
      animation: from-right 220ms ease-out;
    }
  }
  .isLive .verdict {
    animation: stamp 260ms cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  .flash {
    background: var(--tone);
    opacity: 0;
    animation: flash 350ms ease-out;
  }
  @keyframes from-left {
    from {
      translate: -60% 0;
    }
  }
  @keyframes from-right {
    from {
      translate: 60% 0;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.5;
    }
  }
  @keyframes flash {
    from {
      opacity: 0.3;
    }
  }
</style>
