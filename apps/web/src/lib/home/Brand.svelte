<script lang="ts">
  import { asset, resolve } from '$app/paths';
</script>

<a href={resolve('/')}><img src={asset('/icon.svg')} alt="" width="36" height="36" />Riposte</a>

<style>
  a {
    display: flex;
    flex: none;
    gap: 0.5rem;
    align-items: center;
    justify-self: start;
    min-height: var(--touch);
    /* The name keeps its own type in every look. */
    font:
      600 1.4rem Vollkorn,
      Georgia,
      serif;
    text-decoration: none;
  }
</style>
