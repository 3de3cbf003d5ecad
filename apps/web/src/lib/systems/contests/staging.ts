import { say, type Worded } from '@riposte/engine';
import { defeatOf, liveChain, maxHealth, openContest } from '@riposte/engine/systems/contests';
import { departureOf, keepsWatch, obstaclesLeft } from '@riposte/engine/systems/contests';
import { partyEnergy, stakesOf, textOf, topOf } from '@riposte/engine/systems/contests';
import type { Chain, Contest, Contests, Link } from '@riposte/engine/systems/contests';
import type { Caption, Figure, Staging } from '$lib/stage/staging.ts';
import { counted } from '$lib/ui/text.ts';
import { later } from './later.ts';

export function turnOf(contest: Contest, id: string): Figure['turn'] {
  const { step, ready, order, outcome } = contest;
  const [chain, open] = [liveChain(contest), openContest(contest)];
  const acting = open
    ? [open.actor.who.id, open.contester.who.id]
    : ['character' in step ? step.character : chain?.links[topOf(chain)]?.actor.id];
  if (outcome || !order.length) return undefined;
  return acting.includes(id) ? 'acting' : ready.includes(id) ? undefined : 'acted';
}

export function captionOf(setup: Worded, chain: Chain, link: Link, index: number): Caption {
  const { actor, target, fate } = link;
  const contested = chain.links[index - 1]?.actor;
  const aim = target && target.id !== contested?.id ? ` → ${target.name}` : '';
  return {
    id: `${chain.id} ${index}`,
    who: actor,
    lead: (contested ? `${actor.name} contests ${contested.name}` : actor.name) + aim,
    text: textOf(setup, link),
    state: index === topOf(chain) ? 'current' : fate && fate !== 'succeeded' ? 'struck' : undefined,
    answers: index > 0,
  };
}

export const staging: Staging<Contests> = {
  figureOf(character, { play, play: { fight }, setup }) {
    const { id, obstacle } = character;
    if (obstacle)
      return { bars: [], isOut: obstacle.overcome, isInFight: fight?.obstacles.includes(id) };
    const entrant = fight?.fighters[id];
    const health = {
      label: say(setup, 'health'),
      value: character.health,
      of: maxHealth(character),
    };
    if (!fight || !entrant) return { bars: [health] };
    return {
      bars: [
        {
          label: say(setup, 'energy'),
          value: entrant.energy,
          of: character.baseEnergy,
          tone: 'decision',
        },
        health,
      ],
      turn: turnOf(fight, character.id),
      party: entrant.party,
      gone: departureOf(play, character),
    };
  },
  captionsOf({ play: { fight }, setup }) {
    const chain = fight?.outcome ? null : fight?.chain;
    return chain?.links.map((link, index) => captionOf(setup, chain, link, index)) ?? [];
  },
  partiesOf: ({ play, play: { fight }, setup }) =>
    fight?.parties.map((party) => {
      if (party.out) return { ...party, total: defeatOf(fight, party) };
      const total = partyEnergy(play, party.id);
      // A watch with no energy is still there for as long as it has obstacles (C28).
      const left = keepsWatch(fight, party.id) && !total && obstaclesLeft(play).length;
      return {
        ...party,
        ...(left ? { total: counted(left, 'obstacle') } : { total, unit: say(setup, 'energy') }),
      };
    }) ?? [],
  Chips: later('Alarms'),
  stakesOf: ({ play: { fight } }) => (fight ? stakesOf(fight) : undefined),
};
