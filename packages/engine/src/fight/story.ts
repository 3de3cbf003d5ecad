import { heading, listed, note, override, resultLine, type Wording } from '#kernel';
import type { FightEvent } from './events.ts';
import type { Ending } from './state.ts';

export const fightTitle = ({ title }: { title: string }) => title || 'The fight';

export function endingInWords({ friends, foes, ...fight }: Ending): [over: string, left: string] {
  const against = foes ? `, against ${foes} ${foes === 1 ? 'foe' : 'foes'}.` : '. No foe remains.';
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
  roundStarted: ({ round }) => heading(`Round ${round}`),
  fightEnded: (ending) => resultLine(endingInWords(ending).join(' '), { recap: 'contests' }),
};
