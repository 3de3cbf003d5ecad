// What nobody needs in order to sit down and act. A phone opens on the table, so it comes later.
export { default as Aiming } from './chain/Aiming.svelte';
export { default as Claimants } from './chain/Claimants.svelte';
export { default as JustBefore } from './chain/JustBefore.svelte';
export { default as QuickClaims } from './chain/QuickClaims.svelte';
export { default as SittingOut } from './chain/SittingOut.svelte';
export { default as NpcTurn } from './cues/NpcTurn.svelte';
export { default as PendingCues } from './cues/PendingCues.svelte';
export { default as SupportPrompt } from './chain/SupportPrompt.svelte';
export { default as CastActions } from './character/CastActions.svelte';
export { default as Parties } from './character/Parties.svelte';
export { default as Sheet } from './character/AnySheet.svelte';
export { default as Alarms } from './fight/Alarms.svelte';
export { default as JoinContest } from './fight/JoinContest.svelte';
export { default as Outcome } from './fight/Outcome.svelte';
export { default as InTheWay } from './obstacles/InTheWay.svelte';
export { default as ObstaclePicker } from './obstacles/ObstaclePicker.svelte';
export { default as SpellPicker } from './spells/SpellPicker.svelte';
