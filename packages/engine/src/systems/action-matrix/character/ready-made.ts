import type { Face } from '#campaign';
import type { Item } from './character.ts';
import { cellAt, SIZE, type Deal } from './matrix.ts';

const [ATTACK, CONSIDER, AID, FIDDLE, INFLUENCE, MOVE] = [0, 1, 2, 3, 4, 5];
const [BOLD, CLEVER, CAREFUL, FLASH, QUICK, SNEAKY] = [0, 1, 2, 3, 4, 5];
const [BODY, MIND, REFLEXES, AWARENESS, SAVOIR_FAIRE, PLOT] = [0, 1, 2, 3, 4, 5];

interface ReadyMade {
  title: string;
  face: Face;
  knack: string;
  deal: Deal;
  kit: Omit<Item, 'id'>[];
}

const skill = (name: string) => ({ kind: 'skill', name, die: 6, text: '' }) as const;

export const READY_MADE = {
  knight: {
    title: 'The Knight',
    face: { emblem: 'visored-helm', colour: 'blue' },
    knack: 'First through the door, and the last to leave a friend.',
    deal: {
      actions: [ATTACK, AID, MOVE, INFLUENCE, CONSIDER, FIDDLE],
      approaches: [BOLD, CAREFUL, FLASH, QUICK, CLEVER, SNEAKY],
      cells: [
        cellAt(ATTACK, BOLD),
        cellAt(AID, QUICK),
        cellAt(INFLUENCE, FLASH),
        cellAt(MOVE, QUICK),
        cellAt(CONSIDER, CLEVER),
        cellAt(FIDDLE, SNEAKY),
      ],
      saves: [BODY, PLOT, MIND, REFLEXES, AWARENESS, SAVOIR_FAIRE],
      stars: [
        { quality: ATTACK, lore: 'An oath that makes the blade ring like a bell' },
        { quality: AID, lore: 'Always there a moment before the blow lands' },
        { quality: SIZE + BOLD, lore: 'Nobody has seen them take a step back' },
      ],
    },
    kit: [skill('Riding'), { kind: 'gear', name: 'Longsword', die: 8, text: 'Its third owner' }],
  },
  burglar: {
    title: 'The Burglar',
    face: { emblem: 'cloak-dagger', colour: 'teal' },
    knack: 'Treats every lock as an invitation.',
    deal: {
      actions: [FIDDLE, CONSIDER, MOVE, ATTACK, INFLUENCE, AID],
      approaches: [SNEAKY, CLEVER, QUICK, CAREFUL, FLASH, BOLD],
      cells: [
        cellAt(FIDDLE, SNEAKY),
        cellAt(AID, BOLD),
        cellAt(MOVE, QUICK),
        cellAt(ATTACK, SNEAKY),
        cellAt(CONSIDER, CLEVER),
        cellAt(INFLUENCE, FLASH),
      ],
      saves: [REFLEXES, AWARENESS, PLOT, SAVOIR_FAIRE, MIND, BODY],
      stars: [
        { quality: FIDDLE, lore: 'Raised by a clockmaker, and hears what a mechanism wants' },
        { quality: MOVE, lore: 'Knows the city by its roofs' },
        { quality: SIZE + SNEAKY, lore: 'A face that witnesses forget' },
      ],
    },
    kit: [skill('Lockpicks'), { kind: 'gear', name: 'Smoke pellets', die: 8, uses: 3, text: '' }],
  },
  witch: {
    title: 'The Witch',
    face: { emblem: 'witch-face', colour: 'violet' },
    knack: 'Has read about this, and brought something for it.',
    deal: {
      actions: [CONSIDER, FIDDLE, AID, ATTACK, INFLUENCE, MOVE],
      approaches: [CLEVER, FLASH, CAREFUL, SNEAKY, BOLD, QUICK],
      cells: [
        cellAt(ATTACK, FLASH),
        cellAt(AID, CAREFUL),
        cellAt(MOVE, QUICK),
        cellAt(INFLUENCE, SNEAKY),
        cellAt(CONSIDER, CLEVER),
        cellAt(FIDDLE, BOLD),
      ],
      saves: [MIND, PLOT, AWARENESS, SAVOIR_FAIRE, REFLEXES, BODY],
      stars: [
        { quality: CONSIDER, lore: 'Crows bring the news' },
        { quality: SIZE + CLEVER, lore: 'Remembers every page ever turned' },
        { quality: SIZE + FLASH, lore: 'Candles lean towards them' },
      ],
    },
    kit: [
      skill('Herbs'),
      {
        kind: 'spell',
        name: 'Witchfire',
        cell: cellAt(ATTACK, FLASH),
        die: 6,
        text: 'A green flame leaps from the hand.',
      },
    ],
  },
  minstrel: {
    title: 'The Minstrel',
    face: { emblem: 'lyre', colour: 'gold' },
    knack: 'Talks their way in, and usually out again.',
    deal: {
      actions: [INFLUENCE, MOVE, AID, CONSIDER, FIDDLE, ATTACK],
      approaches: [FLASH, QUICK, BOLD, CLEVER, SNEAKY, CAREFUL],
      cells: [
        cellAt(INFLUENCE, SNEAKY),
        cellAt(ATTACK, QUICK),
        cellAt(CONSIDER, CLEVER),
        cellAt(AID, BOLD),
        cellAt(FIDDLE, CAREFUL),
        cellAt(MOVE, FLASH),
      ],
      saves: [SAVOIR_FAIRE, PLOT, REFLEXES, MIND, AWARENESS, BODY],
      stars: [
        { quality: INFLUENCE, lore: 'Knows the song that each stranger grew up with' },
        { quality: SIZE + FLASH, lore: 'The light always finds them' },
        { quality: SIZE + QUICK, lore: 'Has left many towns in a hurry' },
      ],
    },
    kit: [skill('Gossip'), { kind: 'gear', name: 'Lute', die: 6, text: 'Won at cards' }],
  },
} satisfies Record<string, ReadyMade>;

export type ReadyMadeId = keyof typeof READY_MADE;
