<script lang="ts">
  import SceneCard from './SceneCard.svelte';
  import StageFrame from './StageFrame.svelte';
</script>

<StageFrame><SceneCard /></StageFrame>
