import { isFighting, say, type View } from '@riposte/engine';
import { FATE_WORDS, traitsOf } from '@riposte/engine/systems/twin-dice';
import type { Character, TwinDice } from '@riposte/engine/systems/twin-dice';
import type { Summary } from '$lib/table/screens.ts';

export const summaryOf = (character: Character, { play, setup }: View<TwinDice>): Summary => ({
  harm: character.fate ? say(setup, FATE_WORDS[character.fate].state) : undefined,
  status: play.fight && !isFighting(play, character.id) ? 'not fighting' : undefined,
  detail: character.shown ? undefined : traitsOf(setup, character),
});
