<!-- A radio button that is a picture of a place. -->
<script lang="ts">
  import type { Place } from '@riposte/engine/places';
  import { tickedIf } from '../ui/taps.svelte.ts';
  import { addressOf } from './address.ts';
  import { gradientOf } from './gradient.ts';

  interface Props {
    label: string;
    place: Place;
    name: string;
    checked: boolean;
    onchange(): void;
  }
  let { label, place, name, checked, onchange }: Props = $props();
</script>

<label style:background={gradientOf(place)}>
  <img src={addressOf(place)} alt="" loading="lazy" decoding="async" fetchpriority="low" />
  <input type="radio" {name} {onchange} {@attach tickedIf(() => checked)} />
  <span class="clipped">{label}</span>
</label>

<style>
  label {
    position: relative;
    display: grid;
    align-content: end;
    overflow: hidden;
    min-height: 4.5rem;
    aspect-ratio: 3 / 2;
    width: 100%;
    border-radius: 0.5rem;
  }
  img,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  input {
    z-index: 1;
    opacity: 0;
    cursor: pointer;
  }
  span {
    position: relative;
    padding: 0.1rem 0.35rem;
    background: var(--veil);
    font-size: 0.76rem;
  }
  label:has(:checked) {
    outline: 2px solid var(--decision-text);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }
  :checked + span {
    background: var(--decision);
    color: var(--on-decision);
    font-weight: 700;
  }
</style>
