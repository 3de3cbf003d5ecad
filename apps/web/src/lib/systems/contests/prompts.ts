import ActionPrompt from './chain/ActionPrompt.svelte';
import BidPrompt from './chain/BidPrompt.svelte';
import TurnPrompt from './chain/TurnPrompt.svelte';
import WindowPrompt from './chain/WindowPrompt.svelte';
import { later } from './later.ts';

export const prompts = {
  turn: TurnPrompt,
  claim: ActionPrompt,
  window: WindowPrompt,
  support: later('SupportPrompt'),
  bid: BidPrompt,
};
