import { aimOf, currentEntry, declarers, KINDS } from '@riposte/engine/systems/twin-dice';
import { liveFaces, type Play, type TwinDice } from '@riposte/engine/systems/twin-dice';
import type { Bar, Caption, Staging } from '$lib/stage/staging.ts';
import { harmLeft } from './harm/harm.ts';

export const declarationsIn = (play: Play) =>
  declarers(play).map((who): Caption => {
    const declared = play.fight?.declared[who.id];
    const waiting = declared === null ? 'sits this round out' : 'is deciding…';
    return {
      id: who.id,
      who,
      lead: `${who.name} ${declared ? aimOf(who, declared.intent, declared.target) : waiting}`,
      text: declared?.words,
      state: declared ? undefined : 'waiting',
    };
  });

export const staging: Staging<TwinDice> = {
  figureOf(character, { play: { fight } }) {
    const { id, dice, scratched, shown } = character;
    const left = harmLeft(character);
    const unhurt = { dice, scratched: { action: [], approach: [] } };
    // Which faces of an attempt table can succeed is the narrator's secret.
    const faces = KINDS.map((kind): Bar => ({
      label: `${kind} faces left`,
      value: shown
        ? Math.max(0, dice[kind] - scratched[kind].length)
        : liveFaces(character, kind).length,
      of: shown ? dice[kind] : liveFaces(unhurt, kind).length,
      tone: kind === 'approach' ? 'friend' : undefined,
    }));
    const isReading = fight?.phase === 'reading';
    const hasActed = isReading
      ? fight.list.some(({ who, reading }) => who.id === id && reading)
      : fight && id in fight.declared;
    const isActing = isReading && currentEntry(fight)?.who.id === id;
    return {
      bars: left ? [left] : faces,
      turn: isActing ? 'acting' : hasActed ? 'acted' : undefined,
    };
  },
  captionsOf({ play, play: { fight } }) {
    if (fight?.phase !== 'reading') return declarationsIn(play);
    return fight.list.map((entry) => {
      const { id, who, intent, target, words, reading } = entry;
      const isStruck = entry.void || (reading && reading.kind !== 'read');
      const state = entry === currentEntry(fight) ? 'current' : reading ? undefined : 'waiting';
      const lead = `${who.name} ${aimOf(who, intent, target)}`;
      return { id, who, lead, text: words, state: isStruck ? 'struck' : state };
    });
  },
};
