// Drawn, since not every television or phone has an emoji font.
import Heart from '@lucide/svelte/icons/heart';
import Laugh from '@lucide/svelte/icons/laugh';
import PartyPopper from '@lucide/svelte/icons/party-popper';
import Skull from '@lucide/svelte/icons/skull';
import ThumbsUp from '@lucide/svelte/icons/thumbs-up';
import Zap from '@lucide/svelte/icons/zap';
import type { Reaction } from '@riposte/protocol';

export const LOOKS = {
  agree: { label: 'Yes', Icon: ThumbsUp, colour: '#8ee0a6' },
  laugh: { label: 'Ha!', Icon: Laugh, colour: '#ffd95e' },
  love: { label: 'Love it', Icon: Heart, colour: '#ff9db4' },
  cheer: { label: 'Hooray', Icon: PartyPopper, colour: '#8fdde6' },
  gasp: { label: 'Wow', Icon: Zap, colour: '#ffb066' },
  dread: { label: 'Oh no', Icon: Skull, colour: '#cdb8ff' },
} satisfies Record<Reaction, object>;
