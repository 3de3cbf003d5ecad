import ActionPrompt from './chain/ActionPrompt.svelte';
import BidPrompt from './chain/BidPrompt.svelte';
import SupportPrompt from './chain/SupportPrompt.svelte';
import WindowPrompt from './chain/WindowPrompt.svelte';

export const prompts = {
  turn: ActionPrompt,
  claim: ActionPrompt,
  window: WindowPrompt,
  support: SupportPrompt,
  bid: BidPrompt,
};
