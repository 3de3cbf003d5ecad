<script lang="ts" generics="Id extends string">
  import { SETTING_IDS, type SettingId } from '@riposte/engine';
  import { LOOKS, type Look } from '@riposte/engine/places';
  import PlaceTile from '../places/PlaceTile.svelte';

  interface Props {
    value: SettingId | Id;
    /** One more, besides those that come with the game. */
    other?: { id: Id; name: string; look: Look };
  }
  let { value = $bindable(), other }: Props = $props();
  const name = $props.id();

  const PITCHES: Record<string, string> = {
    fantasy: 'Blades, hedge magic and smugglers on the salt road.',
    space: 'Patched ships, company stations and something in the ducts.',
    mystery: 'Rain, trams and alibis, in a city that is hiding something.',
  };
  const shipped = SETTING_IDS.map((id) => ({ id, name: LOOKS[id].name, look: id }));
</script>

<fieldset class="stack tight">
  <legend>Setting</legend>
  <div style:--across={other ? 2 : 3}>
    {#each [...shipped, ...(other ? [other] : [])] as setting (setting.id)}
      <PlaceTile
        label={setting.name}
        place={LOOKS[setting.look].place}
        {name}
        checked={setting.id === value}
        onchange={() => (value = setting.id)}
      />
    {/each}
  </div>
  <p class="small muted">{PITCHES[value] ?? "This table's own, as you edited or imported it."}</p>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 0.5rem;
    @media (min-width: 30rem) {
      grid-auto-flow: column;
      grid-auto-columns: minmax(0, 1fr);
      grid-template-columns: none;
    }
  }
</style>
