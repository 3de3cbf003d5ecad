// How the show tells a result of Contests.
import { capitalised, known, partStanding, say, type Effect, type Worded } from '@riposte/engine';
import {
  alarmsOf,
  attemptTold,
  attributeName,
  CHECK_DICE,
  CONTEST_ROLES,
  leadOf,
  membersOf,
  openContest,
  opponentOf,
  passesCheck,
  reasonFor,
  textOf,
  totalOf,
} from '@riposte/engine/systems/contests';
import type { ActionId, Contests, Link, SimpleContest } from '@riposte/engine/systems/contests';
import type { Blow, Finale, Moment, Side, Teller, Telling } from '$lib/show/moment.ts';
import { endingOf, sideOf } from './fight/ending.ts';
import { sheetsOf } from './table.ts';

const MARGINS = 'one two three four five six seven eight nine ten'.split(' ');
const by = (margin: number) => `by ${MARGINS[margin - 1] ?? margin}`;

const TRIUMPHS: Partial<Record<ActionId, string>> = {
  block: 'holds the line',
  dodge: 'slips free',
  footing: 'stands firm',
  foresee: 'saw it coming',
  withdraw: 'gets away',
  argue: 'carries the point',
  object: 'carries the point',
  outrun: 'pulls ahead',
  sneak: 'goes unseen',
  bluff: 'is believed',
};
const triumphOf = (link?: Link) =>
  (link?.preset && TRIUMPHS[link.preset]) ??
  (link?.weapon ? 'strikes home' : link?.spell ? `lands ${link.spell}` : 'prevails');

/** `links` are those of the chain that it is part of. With no winner, its bids are still face down. */
function contestMoment(
  setup: Worded,
  contest: SimpleContest & { link?: number },
  links: Link[] = [],
): Moment {
  const { winner, link = 0 } = contest;
  const acts = { actor: links[link - 1], contester: links[link] };
  const lead = totalOf(contest.actor) - totalOf(contest.contester);
  const sides = CONTEST_ROLES.map((role): Side => {
    const { who, die, faces, face, attribute, score, bid, entered } = contest[role];
    const dice = faces.map((one, index) => ({
      sides: die,
      face: one,
      mark: index === faces.indexOf(face) ? undefined : ('aside' as const),
    }));
    const isWon = winner === role;
    return {
      who,
      words: acts[role] && textOf(setup, acts[role]),
      hands: [{ dice: faces.includes(face) ? dice : [{ sides: die, face }] }],
      isStill: entered,
      adds: `${attributeName(setup, attribute)} ${score}`,
      bid: winner ? bid : null,
      total: totalOf(contest[role]),
      fate: winner && { isWon, text: isWon ? '✓ Wins' : '✕ Foiled' },
    };
  });
  if (!winner) {
    const ahead = leadOf(contest, 'actor') > 0 ? 'actor' : 'contester';
    const verdict = lead ? `${contest[ahead].who.name} leads ${by(Math.abs(lead))}` : 'Level';
    return { sides, verdict, reason: 'Now for the bids', isPrelude: true };
  }
  const margin = lead ? by(Math.abs(lead)) : 'on a draw';
  const isEntered = contest[winner].entered || contest[opponentOf(winner)].entered;
  return {
    sides,
    verdict: `${contest[winner].who.name} ${triumphOf(acts[winner])}, ${margin}`,
    reason: isEntered ? 'With real dice' : undefined,
  };
}

/** `obstacle` names the one that it was made against. */
const checkMoment = (
  side: Side,
  sides: number,
  face: number,
  isPassed: boolean,
  obstacle?: string,
): Moment => ({
  sides: [{ ...side, hands: [{ dice: [{ sides, face, mark: isPassed ? 'hit' : 'miss' }] }] }],
  verdict: obstacle
    ? attemptTold(side.who.name, obstacle, isPassed)
    : `${side.who.name} ${isPassed ? 'succeeds' : 'fails'}`,
  tone: isPassed ? 'good' : 'bad',
});

function markOf(setup: Worded, effect: Effect): string {
  const { field, adds, to } = effect;
  if (field === 'energy') return `−${partStanding(effect)} ${say(setup, 'energy')}`;
  if (field === 'warded') return to ? 'Protected' : 'Unharmed';
  return capitalised(String(adds ?? field.split('.').at(-1)));
}

/** What an action did to its target. What it cost a caster shows on their own bar. */
function blowOf(setup: Worded, all: Effect[], caster?: string): Blow | undefined {
  const effects = all.filter(
    ({ character, field }) =>
      character === all[0]?.character && !(character === caster && field === 'energy'),
  );
  const health = effects.find(({ field }) => field === 'health');
  const other = effects.find((effect) => effect !== health);
  return (
    effects[0] && {
      character: effects[0].character,
      harm: health && -Math.sign(health.by ?? 0) * partStanding(health),
      words: other && markOf(setup, other),
    }
  );
}

function finaleOf({ view, view: { play }, seat }: Telling<Contests>): Finale | undefined {
  const contest = play.fight;
  const winner = contest?.parties.find(({ id }) => id === contest.outcome?.winner);
  if (!contest || !winner) return undefined;
  const ours = sideOf(view, contest, seat);
  const isWon = !ours.length || ours.includes(winner);
  const rings = alarmsOf(play).some(({ filled, segments }) => filled === segments);
  const shown = isWon ? [winner] : ours;
  return {
    isWon,
    detail: `${rings ? 'The alarm rings. ' : ''}${endingOf(contest)}`,
    people: sheetsOf(
      play,
      shown.flatMap(({ id }) => membersOf(contest, id)),
    ),
  };
}

export const teller: Teller<Contests> = {
  result(result, { setup }) {
    if (result.kind === 'chain')
      return contestMoment(setup, known(result.contests.at(-1)), result.links);
    const { about } = result;
    if (result.kind === 'contest') return { ...contestMoment(setup, result), about };
    const { who, success, attribute, score } = result;
    if (result.kind === 'gate') {
      const verdict = `${who.name} ${success ? 'can' : 'cannot'} do it`;
      const tone = success ? 'good' : 'bad';
      return { sides: [{ who, words: about }], verdict, reason: reasonFor(setup, result), tone };
    }
    const words = `${attributeName(setup, attribute)}: needs ${score} or less`;
    const side = { who, words, isStill: result.entered };
    return {
      ...checkMoment(
        side,
        CHECK_DICE[result.difficulty],
        result.face,
        success,
        result.obstacle && about,
      ),
      about,
      reason: reasonFor(setup, result) + (result.entered ? ' (entered)' : ''),
    };
  },

  event(event, telling) {
    const [{ fight }, { setup }] = [telling.view.play, telling.view];
    const links = fight?.chain?.links;
    switch (event.type) {
      case 'actionAnnounced':
        return { cue: 'window' };
      case 'bidSealed':
        return { cue: 'seal' };
      case 'contestRolled':
        return { moment: contestMoment(setup, event.contest, links) };
      case 'supportUsed': {
        const open = event.side.support === 'rerolled' && fight && openContest(fight);
        if (!open) return undefined;
        const moment = contestMoment(setup, open, links);
        const sides = moment.sides.map((side) =>
          side.who.id === event.side.who.id ? side : { ...side, isStill: true },
        );
        return { moment: { ...moment, sides } };
      }
      case 'bidsRevealed': {
        const moment = contestMoment(setup, event.contest, links);
        // With no energy on either side, the dice and the bids come in one go.
        const isFresh = telling.events.some(
          (other) => other.type === 'contestRolled' && other.contest.link === event.contest.link,
        );
        const sides = moment.sides.map((side) => (isFresh ? side : { ...side, isStill: true }));
        return { moment: { ...moment, sides } };
      }
      case 'linkChecked': {
        const { name, die, face, score, entered } = event;
        const link = links?.[event.link];
        const side = {
          who: link?.actor ?? { name },
          words: `Needs ${score} or less`,
          isStill: entered,
        };
        const obstacle = link?.effect === 'overcome' ? link.target?.name : undefined;
        const moment = checkMoment(side, die, face, passesCheck(face, score), obstacle);
        return { moment: { ...moment, about: link && textOf(setup, link) } };
      }
      case 'linkSettled': {
        const blow = blowOf(setup, event.effects, event.caster);
        return { blow: blow && event.flees ? { ...blow, words: 'Flees' } : blow };
      }
      case 'contestEnded':
        return { finale: finaleOf(telling) };
    }
  },
};
