import { defineView } from '#assembly';
import { namesOf } from '#kernel';
import { emptySecret, evolveSecret } from './chain/secrets.ts';
import { isDown } from './character/character.ts';
import { sheetOf } from './character/portable.ts';
import { describeCharacter, editWording } from './character/wording.ts';
import { throwsIn } from './checks/throws.ts';
import { evolve } from './evolve.ts';
import { chanceOfThrow } from './prospects.ts';
import { questions } from './questions.ts';
import type { Contests } from './state.ts';
import { describeResult, story } from './story.ts';
import { describeThrow } from './wording.ts';

export const contestsView = defineView<Contests>({
  evolve,
  evolveSecret,
  emptySecret,
  story,
  questions,
  sheetOf,
  isOut: isDown,
  joinsNextRound: true,
  describeCharacter,
  editWording,
  growsIn: ['attributes', 'weapons', 'armour', 'spells'],
  describeResult,
  throwsIn,
  vocabulary: ({ weapons, spells }) => namesOf([...weapons, ...spells]),
  orderVerbs: { claim: 'step in', bid: 'seal a bid', support: 'see to the reroll', roll: 'roll' },
  describeThrow,
  chanceOfThrow,
});
