// What a commit brings to the show: a system's own results, and those that every table has.
import { castOf, endingInWords, entryIn, isFriend, phrases } from '@riposte/engine';
import type { CastMember, DiceDrawn, Ending, PrivateEvent, PublicEvent } from '@riposte/engine';
import type { SystemView, View } from '@riposte/engine';
import type { Blow, Finale, ShownDie, Someone, Teller, Telling, Told } from './moment.ts';

/** For a system with no teller of its own. */
export const plainTeller = (system: SystemView): Teller => ({
  result(result, { setup }) {
    const { lead, text, dice = [] } = system.describeResult(result, setup);
    const { who = { name: '' } } = result as { who?: Someone };
    const isStill = system.throwsIn?.(result).every(({ entered }) => entered);
    return { sides: [{ who, hands: [{ dice }], isStill }], verdict: text, reason: lead };
  },
});

type Event = PublicEvent | PrivateEvent;
type Rolled = Extract<Event, { type: 'rolledOpenly' | 'rolledInSecret' }>;

/** For each die of a roll's working, such as "[6, (1), 2→5]", whether it does not count. */
const setAsideIn = (working: string) =>
  [...working.matchAll(/\[([^\]]*)\]/g)]
    .flatMap(([, members = '']) => members.split(', '))
    .filter((member) => /^\(?-?\d/.test(member))
    .flatMap((member) =>
      member.split('→').map((_, index, all) => member[0] === '(' || index < all.length - 1),
    );

/** For someone who rolls as themselves. */
const ROLLER = { emblem: 'rolling-dices', colour: 'slate' } as const;

function typedRoll(event: Rolled, { view, events }: Telling): Told {
  const { formula, working, total, label } = event.roll;
  const isSecret = event.type === 'rolledInSecret';
  const name = isSecret ? event.from : event.name;
  const drawn = isSecret
    ? event
    : events.find((other): other is DiceDrawn => other.type === 'diceDrawn');
  const aside = setAsideIn(working);
  const dice = (drawn?.faces ?? []).map((face, index, all): ShownDie => {
    const sides = drawn?.dice[index] ?? 0;
    const mark = aside.length === all.length && aside[index] ? 'aside' : undefined;
    // A Fate die is drawn as a d3.
    return sides === 3 && formula.includes('dF')
      ? { sides: 6, face: '−0+'.charAt(face - 1), mark }
      : { sides, face, mark };
  });
  const who = castOf(view.play).find((one) => one.name === name) ?? { name, face: ROLLER };
  return {
    moment: {
      about: phrases(isSecret && 'In secret', label).join(': '),
      sides: [{ who, words: formula, hands: [{ dice }], total }],
      verdict: `${name} rolls ${total}`,
    },
  };
}

/** A fight that is stopped with both sides on their feet is neither won nor lost. */
export function finaleOf(ending: Ending, { play }: View): Finale | undefined {
  const isWon = ending.friends.length > 0;
  if (isWon === ending.foes > 0) return undefined;
  const people = castOf(play).filter((one) =>
    isWon ? isFriend(one) && ending.friends.includes(one.name) : one.role === 'player',
  );
  return { isWon, detail: endingInWords(ending)[1], people };
}

function sharedNews(event: Event, teller: Teller, telling: Telling): Told | undefined {
  const { view } = telling;
  if (event.type === 'rolledOpenly' || event.type === 'rolledInSecret')
    return typedRoll(event as Rolled, telling);
  if (event.type === 'fightEnded') return { finale: finaleOf(event as Ending, view) };
  if (event.type !== 'resultRecorded' || 'untold' in event || !('result' in event)) return;
  return { moment: teller.result(entryIn(view.play, event.result.id) ?? event.result, view) };
}

export function newsOf(teller: Teller, telling: Telling, hasFallen: (one: CastMember) => boolean) {
  const told = telling.events.flatMap(
    (event) => teller.event?.(event, telling) ?? sharedNews(event, teller, telling) ?? [],
  );
  const falls = castOf(telling.view.play)
    .filter(hasFallen)
    .map(({ id }): Blow => ({ character: id, isFelled: true }));
  return {
    moments: told.flatMap(({ moment }) => moment ?? []),
    blows: [...told.flatMap(({ blow }) => blow ?? []), ...falls],
    cues: told.flatMap(({ cue }) => cue ?? []),
    finale: told.findLast(({ finale }) => finale)?.finale,
  };
}
