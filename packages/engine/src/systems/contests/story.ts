import type { ViewDefinition } from '#assembly';
import {
  capitalised,
  diceShown,
  heading,
  known,
  listed,
  note,
  override,
  phrases,
  resultLine,
  say,
} from '#kernel';
import type { SetupChanged, StoryLine } from '#kernel';
import { partStanding, type Effect } from '#ledger';
import { CHECK_DICE, CONTEST_ROLES } from './checks/dice.ts';
import { passesCheck, totalOf } from './checks/outcomes.ts';
import type { ContestsResult, Fate, Link, Ruling, Side, SimpleContest, Terms } from './events.ts';
import { CONTESTS } from './fight/presets.ts';
import type { Setup } from './setup.ts';
import type { Contests } from './state.ts';
import {
  attemptTold,
  attributeName,
  defeatInWords,
  reasonFor,
  routOf,
  stakesOf,
  sumOf,
  termsOf,
  textOf,
  titleOf,
  verdictOf,
} from './wording.ts';

const FATES: Record<Fate, string> = {
  succeeded: 'succeeds',
  foiled: 'is foiled',
  failed: 'fails',
  void: 'cannot go on',
};

const DISCARDED = 'The sealed bids are discarded unseen, and asked for again.';

const diceOf = (sides: Side[]) =>
  sides.flatMap(({ die, faces }) => faces.map((face) => ({ sides: die, face })));
const sidesOf = (contest: SimpleContest) => CONTEST_ROLES.map((role) => contest[role]);
const winnerOf = (contest: SimpleContest) => contest[contest.winner ?? 'actor'].who;
const sumsOf = (setup: Setup, contest: SimpleContest) =>
  sidesOf(contest)
    .map((side) => `${side.who.name}: ${sumOf(setup, side)} = ${totalOf(side)}`)
    .join('\n');

const termsTold = (terms: Terms) =>
  phrases(
    `${CONTESTS[terms.kind].label}.`,
    `At stake: ${stakesOf(terms)}`,
    terms.pressure && `(House rule: pressure ${terms.pressure}.)`,
  ).join(' ');

function linkTold({ actor, target, hostile, fate }: Link, index: number, links: Link[]): string {
  const opposes = hostile || target?.id === links[index - 1]?.actor.id;
  const aim = target ? `, acting ${opposes ? 'against' : 'for'} ${target.name},` : '';
  return `${actor.name}${aim} ${fate ? FATES[fate] : 'has yet to finish'}.`;
}

export function describeResult(result: ContestsResult, setup: Setup): StoryLine {
  if (result.kind === 'chain')
    return resultLine(result.links.map(linkTold).join(' '), {
      lead: result.links.map((link) => textOf(setup, link)).join('\n'),
      who: result.links[0]?.actor,
    });
  const about = result.about && !('obstacle' in result) ? `${result.about}\n` : '';
  if (result.kind === 'contest')
    return resultLine(verdictOf(result), {
      lead: about + sumsOf(setup, result),
      who: winnerOf(result),
      dice: diceOf(sidesOf(result)),
    });
  const [lead, { who }] = [about + reasonFor(setup, result), result];
  if (result.kind === 'gate')
    return resultLine(`${who.name} ${result.success ? 'can' : 'cannot'} do it.`, { lead, who });
  const dice = diceShown([CHECK_DICE[result.difficulty]], [result.face]);
  if (result.obstacle)
    return resultLine(`${attemptTold(who.name, result.about, result.success)}.`, {
      lead,
      dice,
      who,
    });
  return resultLine(`${who.name} ${result.success ? 'succeeds' : 'fails'}.`, { lead, dice, who });
}

function effectTold(setup: Setup, effect: Effect, isDown?: true): string {
  const { field } = effect;
  if (field === 'warded')
    return effect.to ? 'is protected' : 'is unharmed, and no longer protected';
  if (field === 'bound') return 'is bound, and loses their next action';
  if (field === 'energy') return say(setup, `loses ${partStanding(effect)} energy`);
  if (effect.by === undefined)
    return field === 'withdrawn' ? 'withdraws' : `is ${effect.adds ?? field.split('.').at(-1)}`;
  const amount = `${partStanding(effect)}${effect.spared ? ` (${effect.spared} had been set right by hand)` : ''}`;
  return effect.by > 0 ? `recovers ${amount}` : `takes ${amount}${isDown ? ' and is down' : ''}`;
}

function rulingTold(
  setup: Setup,
  { attribute, target, damage, healing, condition, check }: Ruling,
  link: Link,
): string {
  const parts = phrases(
    attribute && `it uses ${attributeName(setup, attribute)}`,
    target && `it targets ${link.target?.name}`,
    damage !== undefined && `${damage} damage`,
    healing !== undefined && `heals ${healing}`,
    condition !== undefined && (condition ? `leaves them ${condition}` : 'no condition'),
    check && `it needs ${check === 'easy' ? 'an' : 'a'} ${check} check`,
  );
  return `The narrator rules on the action by ${link.actor.name}: ${parts.join(', ')}.`;
}

function setupTold(
  setup: Setup,
  { changes: { windowSeconds: seconds, weapons, spells }, about }: SetupChanged<Setup>,
) {
  if (seconds !== undefined)
    return seconds ? `sets the time to interrupt to ${seconds} seconds` : 'turns the clock off';
  if (!about) return undefined;
  const names = listed(about.names);
  if (spells) return about.on ? `lists ${names}` : `takes ${names} off the list`;
  const weapon = about.on && weapons?.findLast(({ name }) => name === names);
  if (!weapon) return `takes ${names} off the weapon list`;
  return `lists ${names}: ${say(setup, weapon.attributes.map(capitalised).join(' or '))}, d${weapon.die}, ${weapon.damage} damage`;
}

export const story: ViewDefinition<Contests>['story'] = {
  // `chainReread` tells how everyone ends up.
  resultReopened: () => undefined,
  setupChanged(event, setup) {
    const told = setupTold(setup, event);
    return told ? override(`The narrator ${told}.`) : undefined;
  },
  totalsRolled: ({ name, totals: { physical, mental, attempt }, faces }) =>
    note(
      `${name} ${attempt > 1 ? `starts over (try ${attempt}) and ` : ''}rolls ${physical} for body and ${mental} for mind.`,
      { dice: faces.map((face) => ({ sides: 6, face })) },
    ),
  rested: ({ foesStayDown }, setup) =>
    override(
      `A rest restores all ${say(setup, 'health')}.${foesStayDown ? ' Fallen foes stay down.' : ''}`,
    ),
  saidYes: ({ about, names }) =>
    resultLine(`Yes: ${listed(names)} can do it.`, { lead: about || 'No roll needed' }),

  contestBegan: ({ terms }) =>
    heading(titleOf(terms), {
      lead: termsTold(terms),
      recap: 'contests',
      gist: `A contest begins: ${titleOf(terms)}. At stake: ${stakesOf(terms)}`,
    }),
  termsChanged: ({ terms }) =>
    override(`The contest is now ${titleOf(terms)}. ${termsTold(terms)}`),
  obstaclePlaced: ({ name, isIn }) => note(`${name} is ${isIn ? 'in' : 'out of'} the way.`),
  initiativeRolled: ({ order, names }) =>
    note(
      `Acting in order: ${order
        .map(({ total }, index) => `${names[index]} (${total})`)
        .reverse()
        .join(', ')}.`,
    ),
  orderChanged: ({ name, rank, hasAction }) =>
    override(
      `The narrator puts ${name} at rank ${rank}, with ${hasAction ? 'an' : 'no'} action left.`,
    ),
  turnPassed: ({ name, skipped }) =>
    skipped ? override(`The narrator skips ${name}.`) : note(`${name} passes.`),
  actionAnnounced({ link, score, contests, begins }, setup) {
    const { actor, target } = link;
    const aim = target && target.name !== contests ? ` → ${target.name}` : '';
    return {
      kind: 'action',
      lead: `${actor.name}${contests ? ` contests ${contests}` : ''}${aim} · ${termsOf(setup, link, score)}`,
      text: textOf(setup, link),
      who: actor,
      ...(begins && { exchange: 'begun', result: begins }),
    };
  },
  windowAnswered({ by, names = [] }) {
    if (by === 'clock') return note(`Time runs out for ${listed(names)}.`);
    return by && override(`The narrator closes the window on ${listed(names)}.`);
  },
  claimDropped: ({ name, by }) =>
    by === 'narrator'
      ? override(`The narrator cancels the interruption by ${name}.`)
      : note(`${name} backs out.`),
  linkRefused: ({ name }) => override(`The narrator refuses the interruption by ${name}.`),
  contestRolled: ({ contest }) =>
    note(`${contest.actor.who.name} and ${contest.contester.who.name} roll.`, {
      dice: diceOf(sidesOf(contest)),
    }),
  contestReread: ({ contest, sealsDiscarded }, setup) =>
    note(
      `The same dice are read with the sheets as they now are.${sealsDiscarded ? ` ${DISCARDED}` : ''}`,
      {
        lead: sumsOf(setup, contest),
      },
    ),
  supportUsed({ side: { who, support, die, face }, byNarrator }) {
    if (byNarrator) return override(`The narrator keeps the die for ${who.name}.`);
    return note(`${who.name}, supported, ${support === 'kept' ? 'keeps the die' : 'rerolls'}.`, {
      dice: diceShown([die], [face]),
    });
  },
  bidsAsked: ({ sealsDiscarded }) => sealsDiscarded && note(DISCARDED),
  bidSealed: ({ zeroFor }) =>
    zeroFor === undefined ? undefined : override(`The narrator enters a bid of 0 for ${zeroFor}.`),
  bidsRevealed: ({ contest }, setup) =>
    resultLine(verdictOf(contest), { lead: sumsOf(setup, contest), who: winnerOf(contest) }),
  linkChecked: ({ name, die, face, score }) =>
    note(
      `${name} needs ${score} or less, and ${passesCheck(face, score) ? 'makes' : 'misses'} the check.`,
      { dice: diceShown([die], [face]) },
    ),
  linkSettled({ name, deed, fate, effects, subject, down, caster, obstacle, flees }, setup) {
    if (flees) return resultLine(`${name} flees.`);
    if (obstacle && (fate === 'succeeded' || fate === 'failed'))
      return resultLine(`${attemptTold(name, obstacle, fate === 'succeeded')}.`);
    const told = effects
      .map((effect) =>
        effect.character === caster
          ? ` ${name} ${effectTold(setup, effect).replace('loses', 'spends')}.`
          : ` ${subject} ${effectTold(setup, effect, down)}.`,
      )
      .join('');
    // Unopposed, it comes straight after the action's own line.
    return resultLine(`${name} ${FATES[fate]}${deed ? '' : ' unopposed'}.${told}`, {
      lead: deed && textOf(setup, { ...deed, ...(obstacle && { effect: 'overcome' }) }),
      ...(down && {
        recap: 'wounds',
        who: { name: subject ?? name },
        befalls: ['is down', subject ?? name],
      }),
    });
  },
  pressurePaid: ({ name, energy }, setup) =>
    note(`${name} loses ${energy} ${say(setup, 'energy')} to pressure.`),
  linkAmended: ({ amended, ruling }, setup) => override(rulingTold(setup, ruling, amended)),
  chainReread({ chain, ruled, health }, setup) {
    const now = health.map(({ name, health }) =>
      health ? `${name} has ${health} ${say(setup, 'health')}.` : `${name} is down.`,
    );
    const told = phrases(
      ruled && rulingTold(setup, ruled.ruling, known(chain.links[ruled.link])),
      describeResult(chain, setup).text,
      ...now,
    );
    const fallen = health.flatMap(({ name, health }) => (health ? [] : name));
    return override(told.join(' '), {
      result: chain.id,
      ...(health.length > 0 && { exchange: 'reversed' }),
      ...(fallen.length > 0 && { recap: 'wounds', befalls: ['is down', ...fallen] }),
    });
  },
  chainRewound: ({ then }) => ({
    ...override(
      then === 'void'
        ? 'The narrator voids the action and all that came of it. What it cost is refunded.'
        : 'The chain is read again, with the same dice.',
    ),
    exchange: 'reversed',
  }),
  partyOut({ party, name, out, kind, alarm, how, words, winner, by = 'the narrator' }) {
    const told =
      out === 'conceded'
        ? `${by} ${how ? 'yields' : 'concedes'} for ${name}`
        : defeatInWords(how ?? routOf(kind, party), name, winner);
    return resultLine(`${alarm ? 'The alarm rings. ' : ''}${capitalised(told)}.`, { lead: words });
  },
  partyBack: ({ name }) => override(`${capitalised(name)}: back in the contest.`),
  contestEnded({ outcome, winner, ...terms }) {
    const verdict = winner ? `Victory for ${winner}.` : 'Nobody prevails.';
    const more = {
      lead: `At stake: ${stakesOf(terms)}`,
      recap: 'contests',
      gist: verdict,
    } as const;
    if (outcome.by === 'narrator')
      return override(`The narrator ends the contest. ${verdict}`, more);
    return resultLine(verdict, more);
  },
};
