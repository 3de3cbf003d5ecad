<!-- A face that opens the gallery. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { ComponentProps } from 'svelte';
  import Opener from '../ui/Opener.svelte';
  import Face from './Face.svelte';
  import type FacePicker from './FacePicker.svelte';

  type Props = Omit<ComponentProps<typeof FacePicker>, 'onclose'> & { size: number };
  let { size, ...props }: Props = $props();
</script>

<span>
  <Opener
    class="quiet icon"
    aria-label="Choose a face"
    load={() => import('./FacePicker.svelte')}
    {props}
  >
    <Face who={props.who} {size} isPassive />
    <i class="screen-only"><Pencil size={11} /></i>
  </Opener>
</span>

<style>
  span {
    display: grid;
    flex: none;
  }
  i {
    position: absolute;
    right: -0.2rem;
    bottom: -0.15rem;
    display: grid;
    padding: 0.2rem;
    border: 2px solid var(--card);
    border-radius: 50%;
    background: var(--control-hover);
    color: var(--text);
  }
</style>
