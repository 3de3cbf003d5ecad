import ActionPrompt from './chain/ActionPrompt.svelte';
import BidPrompt from './chain/BidPrompt.svelte';
import WindowPrompt from './chain/WindowPrompt.svelte';
import { later } from './later.ts';

export const prompts = {
  turn: ActionPrompt,
  claim: ActionPrompt,
  window: WindowPrompt,
  support: later('SupportPrompt'),
  bid: BidPrompt,
};
