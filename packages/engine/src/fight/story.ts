import { heading, listed, note, override, resultLine, type Wording } from '#kernel';
import type { FightEvent } from './events.ts';
import type { Ending } from './state.ts';

export const fightTitle = ({ title }: { title: string }) => title || 'The fight';

export function endingInWords({
  friends,
  foes,
  gaveUp,
  ...fight
}: Ending): [over: string, left: string] {
  const none = gaveUp
    ? `The last foes ${gaveUp === 'yield' ? 'gave up' : 'fled'}`
    : 'No foe remains';
  const against = foes ? `, against ${foes} ${foes === 1 ? 'foe' : 'foes'}.` : `. ${none}.`;
  const left = friends.length
    ? `Still standing: ${listed(friends)}${against}`
    : `${foes ? 'Only foes are' : 'Nobody is'} left standing.`;
  return [`${fightTitle(fight)} is over in round ${fight.round}.`, left];
}

export const fightStory: Wording<FightEvent> = {
  fightStarted: (fight) =>
    heading(fightTitle(fight), {
      lead: listed(fight.names),
      gist: `It comes to a fight${fight.title && `: ${fight.title}`}`,
    }),
  fighterJoined: ({ name, party = 'the fight', nextRound }) =>
    note(`${name} joins ${party}${nextRound ? ' in the next round' : ''}.`),
  fighterLeft: ({ name }) => override(`The narrator takes ${name} out of the fight.`),
  fightersGaveUp({ names, how }) {
    const deed = `${how === 'yield' ? 'yield' : 'flee'}${names.length === 1 ? 's' : ''}`;
    return resultLine(`${listed(names)} ${deed}.`, { recap: 'contests' });
  },
  roundStarted: ({ round }) => heading(`Round ${round}`),
  fightEnded: (ending) => resultLine(endingInWords(ending).join(' '), { recap: 'contests' }),
};
