import { promptsOf } from '../../../kernel/prompts.ts';
import { known } from '../../../kernel/refusal.ts';
import type { Chance } from '../../../testing/chance.ts';
import { NARRATOR, type AnyCommand } from '../../../testing/game.ts';
import type { Sent } from '../../../testing/shared-moves.ts';
import type { RandomPlayer } from '../../../testing/suite.ts';
import {
  ACTIONS,
  ATTRIBUTES,
  CONTESTS,
  contestsView,
  DIFFICULTIES,
  isDown,
  isStanding,
  READY_MADE,
  ROLES,
  ASK_LEVELS,
  runningContest,
  splitsOf,
  weaponsOf,
} from '../index.ts';
import type { Contests, ContestsView } from '../index.ts';

function act(
  { play, setup }: ContestsView,
  character: string,
  isTurn: boolean,
  chance: Chance,
): AnyCommand {
  const others = Object.keys(known(play.contest).entrants).filter(
    (id) => id !== character && isStanding(play, id),
  );
  if (!others.length || chance.oneIn(8)) return { type: isTurn ? 'passTurn' : 'backOut' };
  const presets = Object.keys(ACTIONS).filter((preset) => isTurn || preset !== 'withdraw');
  const move = chance.pick([
    {
      kind: 'attack',
      weapon: chance.pick(weaponsOf(setup.weapons, known(play.characters[character]))).id,
    },
    { kind: 'preset', preset: chance.pick(presets) },
    { kind: 'preset', preset: chance.pick(['support', 'taunt']) },
    { kind: 'own', attribute: chance.pick(ATTRIBUTES) },
  ]);
  return {
    type: 'act',
    move,
    ...(move.kind === 'own' && chance.oneIn(2) ? {} : { target: chance.pick(others) }),
  };
}

function addFoes(chance: Chance, party?: string): Sent {
  const attributes = Object.fromEntries(ATTRIBUTES.map((name) => [name, chance.between(1, 6)]));
  const numbers = {
    count: chance.between(1, 2),
    armour: 0,
    baseHealth: chance.between(2, 12),
    baseEnergy: chance.between(2, 12),
  };
  return [
    NARRATOR,
    {
      type: 'addCharacters',
      name: 'Smuggler',
      attributes,
      weapons: ['w0-hands'],
      ...numbers,
      ...(party && { party }),
    },
  ];
}

function makeCharacter({ play, campaign }: ContestsView, chance: Chance): Sent {
  const seat = chance.pick(Object.keys(campaign.seats));
  const totals = play.totals[seat];
  if (!totals)
    return [
      seat,
      chance.oneIn(2)
        ? { type: 'rollTotals' }
        : { type: 'takeReadyMade', name: 'Wren', readyMade: chance.pick(Object.keys(READY_MADE)) },
    ];
  const [brawn, agility] = chance.pick(splitsOf(totals.physical));
  const [wisdom, charm] = chance.pick(splitsOf(totals.mental));
  return [
    seat,
    {
      type: 'makeCharacter',
      name: 'Bram',
      attributes: { brawn, agility, wisdom, charm },
      weapons: ['w0-hands'],
      armour: 2,
    },
  ];
}

export const randomPlayer: RandomPlayer<Contests> = {
  answer(view, prompt, chance) {
    switch (prompt.kind) {
      case 'window':
        return {
          type: 'answerWindow',
          claim: chance.oneIn(2) ? chance.pick(prompt.characters) : null,
        };
      case 'support':
        return { type: 'useSupport', reroll: chance.oneIn(2) };
      case 'bid':
        return {
          type: 'sealBid',
          amount: chance.between(0, Math.min(prompt.most, chance.oneIn(4) ? 40 : 3)),
        };
      default:
        return act(view, prompt.character, prompt.kind === 'turn', chance);
    }
  },

  proceed(view, chance) {
    if (runningContest(view.play)) throw new Error('A running contest is waiting for nobody.');
    const cast = Object.values(view.play.characters);
    if (cast.length < 6) return chance.oneIn(3) ? addFoes(chance) : makeCharacter(view, chance);
    if (cast.some(isDown)) return [NARRATOR, { type: 'rest' }];
    if (view.play.contest && chance.oneIn(2)) return [NARRATOR, { type: 'clearContest' }];
    const count = chance.between(2, 3);
    const parties = ['Crew', 'Smugglers', 'Watch'].slice(0, count).map((name, party) => ({
      name,
      members: cast
        .slice(0, 7)
        .filter((_, index) => index % count === party)
        .map(({ id }) => id),
    }));
    return [NARRATOR, { type: 'startContest', kind: chance.pick(Object.keys(CONTESTS)), parties }];
  },

  aside(view, chance) {
    const { play, campaign } = view;
    const someone = () => chance.pick([...Object.keys(play.characters), 'c0']);
    const [character, seat, attribute] = [
      someone(),
      chance.pick(Object.keys(campaign.seats)),
      chance.pick(ATTRIBUTES),
    ];
    const [characters, difficulty, party] = [
      [character],
      chance.pick(DIFFICULTIES),
      `p${chance.between(1, 3)}`,
    ];
    const chain = play.contest?.chain?.id ?? 'k0';
    const top = (play.contest?.chain?.links.length ?? 1) - 1;
    const result = play.results.at(-1)?.id ?? 'r0';
    const edits = chance.pick([
      { health: 0 },
      { health: 2 },
      { energy: chance.between(0, 5) },
      { armour: 4 },
      { supported: true },
      { taunted: true },
      { attributes: { agility: 6 } },
    ]);
    const ruling = chance.pick([
      { attribute },
      { attribute },
      { damage: 9, target: character },
      { healing: 3 },
      { condition: 'soaked' },
      { check: difficulty },
    ]);
    if (chance.oneIn(20))
      return chance.oneIn(2) ? addFoes(chance, party) : makeCharacter(view, chance);
    if (chance.oneIn(8)) {
      return [
        seat,
        chance.pick([
          { type: 'setAskLevel', level: chance.pick(ASK_LEVELS) },
          { type: 'makeCheck', character, attribute, difficulty },
          { type: 'enterContest', character, party },
        ]),
      ];
    }
    const rare = [
      { type: 'concede', party },
      { type: 'endContest', winner: chance.oneIn(2) ? party : null },
      { type: 'removeWeapon', weapon: 'w0-maul' },
    ];
    return [
      NARRATOR,
      chance.pick<AnyCommand>([
        { type: 'editSheets', characters, edits },
        { type: 'editSheets', characters, edits },
        { type: 'amendLink', chain, link: chance.between(0, top), ruling },
        { type: 'amendLink', chain, link: top, ruling },
        { type: 'refuseLink', chain, link: top },
        { type: 'voidChain', chain },
        { type: 'moveOn', prompt: promptsOf(contestsView, view).at(-1)?.id ?? '' },
        { type: 'setPlace', character, rank: chance.between(1, 4), hasAction: chance.oneIn(2) },
        chance.oneIn(3) ? chance.pick(rare) : { type: 'enterContest', character, party },
        chance.oneIn(2)
          ? { type: 'removeCharacters', characters }
          : { type: 'changeTerms', kind: 'fight' },
        chance.pick([
          { type: 'sayYes', characters },
          { type: 'setGate', characters, attribute, bound: 'atMost', limit: 3 },
          { type: 'callCheck', characters, attribute, difficulty },
          {
            type: 'callSimpleContest',
            actor: { character, attribute },
            contester: { character: someone(), attribute },
          },
        ]),
        chance.oneIn(2)
          ? { type: 'voidResult', result }
          : { type: 'rereadResult', result, attribute, role: chance.pick(ROLES) },
        chance.oneIn(2)
          ? { type: 'setWindowSeconds', seconds: chance.between(0, 12) }
          : { type: 'saveWeapon', name: 'Firebolt', attributes: ['wisdom'], die: 6, damage: 3 },
      ]),
    ];
  },

  twin(view, [, command], chance) {
    const prompt = promptsOf(contestsView, view).find(({ id }) => id === command.prompt);
    if (command.type === 'sealBid' && prompt?.kind === 'bid')
      return { command: { type: 'sealBid', amount: chance.between(0, prompt.most) }, entitled: [] };
    if (command.type !== 'answerWindow' || prompt?.kind !== 'window') return null;
    const { entrants } = known(view.play.contest);
    const parties = prompt.characters.map((id) => entrants[id]?.party);
    const teammates = Object.keys(entrants)
      .filter((id) => parties.includes(entrants[id]?.party))
      .flatMap((id) => view.campaign.players[id] ?? []);
    return {
      command: { type: 'answerWindow', claim: command.claim ? null : prompt.characters[0] },
      entitled: [prompt.seat, ...teammates],
    };
  },

  // A window that has closed no longer hides its answers.
  reveals: ({ events }) =>
    events.some(([, { type }]) => ['bidsRevealed', 'claimWon'].includes(type)),
};
