export { default as Kit } from './Kit.svelte';
export { default as UseGear } from './UseGear.svelte';
