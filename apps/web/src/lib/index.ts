// The widgets that every rule system's screens are made of. A page away from the table imports
// each from its own file, or it would download the table too.
export { default as Question } from './dock/Question.svelte';
export { default as Face } from './faces/Face.svelte';
export { default as Choice } from './forms/Choice.svelte';
export { default as Confirm } from './forms/Confirm.svelte';
export { keepDraft } from './forms/draft.svelte.ts';
export { default as Form } from './forms/Form.svelte';
export { default as NumberField } from './forms/NumberField.svelte';
export * from './forms/option.ts';
export { default as Restored } from './forms/Restored.svelte';
export { default as Switch } from './forms/Switch.svelte';
export { default as TextField } from './forms/TextField.svelte';
export { default as Toggles } from './forms/Toggles.svelte';
export { default as FormDialog } from './table/FormDialog.svelte';
export { digitKey } from './table/keys.ts';
export { default as TableDialog } from './table/TableDialog.svelte';
export { default as Button } from './ui/Button.svelte';
export { default as Byline } from './ui/Byline.svelte';
export { default as Chip } from './ui/Chip.svelte';
export { default as Die } from './ui/Die.svelte';
export { default as Lazy } from './ui/Lazy.svelte';
export { default as Name } from './ui/Name.svelte';
export { default as Opener } from './ui/Opener.svelte';
export { default as Pips } from './ui/Pips.svelte';
export { default as Term } from './ui/Term.svelte';
export * from './ui/text.ts';
