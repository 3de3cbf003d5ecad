import { heading, listed, note, override, resultLine, type Wording } from '#kernel';
import type { FightEvent } from './events.ts';

export const fightTitle = ({ title }: { title: string }) => title || 'The fight';

export const fightStory: Wording<FightEvent> = {
  fightStarted: (fight) => heading(fightTitle(fight), { lead: listed(fight.names) }),
  fighterJoined: ({ name, party = 'the fight', nextRound }) =>
    note(`${name} joins ${party}${nextRound ? ' in the next round' : ''}.`),
  fighterLeft: ({ name }) => override(`The narrator takes ${name} out of the fight.`),
  roundStarted: ({ round }) => heading(`Round ${round}`),
  fightEnded({ friends, foes, ...fight }) {
    const against = foes
      ? `, against ${foes} ${foes === 1 ? 'foe' : 'foes'}.`
      : '. No foe remains.';
    const left = friends.length
      ? `Still standing: ${listed(friends)}${against}`
      : `${foes ? 'Only foes are' : 'Nobody is'} left standing.`;
    const over = `${fightTitle(fight)} is over in round ${fight.round}.`;
    return resultLine(`${over} ${left}`, { recap: 'contests' });
  },
};
