import { settingAt } from '#setting';
import { characterIn } from '../../../cast/state.ts';
import type { SeededRandom } from '../../../dice/seeded-random.ts';
import { idsOf } from '../../../kernel/lists.ts';
import { promptsOf } from '../../../kernel/prompts.ts';
import { known } from '../../../kernel/refusal.ts';
import { AUTOPILOT } from '../../../kernel/state.ts';
import { NARRATOR, type AnyCommand } from '../../../testing/game.ts';
import type { RandomPlayer } from '../../../testing/random-moves.ts';
import type { Sent } from '../../../testing/shared-moves.ts';
import { topLink } from '../chain/asking.ts';
import { ATTRIBUTES, isDown } from '../character/character.ts';
import { splitsOf } from '../character/splits.ts';
import { weaponsOf } from '../character/weapons.ts';
import { CONTEST_ROLES, DIFFICULTIES } from '../checks/dice.ts';
import { ACTIONS, CONTESTS } from '../fight/presets.ts';
import { isStanding, obstaclesLeft, openContest, runningContest } from '../fight/queries.ts';
import { type ContestsPart } from '../setting/part.ts';
import { ASK_LEVELS } from '../setup.ts';
import { hindranceTo, immunityOf } from '../spells/casting.ts';
import { spellsOf } from '../spells/spell.ts';
import type { Contests, ContestsView } from '../state.ts';
import { contestsView } from '../view.ts';

function act(
  { play, setup }: ContestsView,
  character: string,
  isTurn: boolean,
  chance: SeededRandom,
): AnyCommand {
  const others = Object.keys(known(play.fight).fighters).filter(
    (id) => id !== character && isStanding(play, id),
  );
  if (isTurn && chance.oneIn(60)) return { type: 'yieldContest', words: 'Enough' };
  if (!others.length || chance.oneIn(8)) return { type: isTurn ? 'passTurn' : 'backOut' };
  const actor = characterIn(play, character);
  const contested = isTurn ? undefined : topLink(known(play.fight));
  const target = chance.pick(others);
  const castable = spellsOf(setup.spells, actor).filter(
    (spell) =>
      !hindranceTo(play, actor, spell, contested) &&
      !immunityOf(play, characterIn(play, target), spell),
  );
  if (castable.length && chance.oneIn(2))
    return { type: 'act', move: { kind: 'spell', spell: chance.pick(castable).id }, target };
  const [barrier] = obstaclesLeft(play);
  if (isTurn && barrier && chance.oneIn(3)) {
    const move = { kind: 'attempt', attribute: chance.pick(known(barrier.obstacle).ways) };
    return { type: 'act', move, target: barrier.id };
  }
  const unused = ['spell', 'hex', ...(isTurn ? [] : ['withdraw'])];
  const presets = Object.keys(ACTIONS).filter((preset) => !unused.includes(preset));
  const move = chance.pick([
    {
      kind: 'attack',
      weapon: chance.pick(weaponsOf(setup.weapons, characterIn(play, character))).id,
    },
    { kind: 'preset', preset: chance.pick(presets) },
    { kind: 'preset', preset: chance.pick(['support', 'taunt']) },
    { kind: 'own', attribute: chance.pick(ATTRIBUTES) },
  ]);
  return {
    type: 'act',
    move,
    ...(move.kind === 'own' && chance.oneIn(2) ? {} : { target }),
  };
}

function addFoes({ setup }: ContestsView, chance: SeededRandom, party?: string): Sent {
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
      type: 'addNpcs',
      name: 'Smuggler',
      attributes,
      weapons: ['w0-hands'],
      spells: idsOf(setup.spells.slice(0, 8).filter(() => chance.oneIn(2))),
      ...numbers,
      ...(party && { party }),
    },
  ];
}

function makeCharacter(state: ContestsView, chance: SeededRandom): Sent {
  const { play, campaign } = state;
  const { readyMade } = settingAt<ContestsPart>({ system: { id: 'contests' }, state }).part;
  const seat = chance.pick(Object.keys(campaign.seats));
  const totals = play.totals[seat];
  if (!totals)
    return [
      seat,
      chance.oneIn(2)
        ? { type: 'rollTotals' }
        : { type: 'takeReadyMade', name: 'Wren', readyMade: chance.pick(Object.keys(readyMade)) },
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
      case 'window': {
        if (chance.oneIn(2))
          return {
            type: 'answerWindow',
            claim: null,
            sitOut: prompt.seat !== AUTOPILOT && chance.oneIn(6),
          };
        const claim = chance.pick(prompt.characters);
        return {
          ...(chance.oneIn(2) && act(view, claim, false, chance)),
          type: 'answerWindow',
          claim,
        };
      }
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
    const cast = Object.values(view.play.characters).filter(({ obstacle }) => !obstacle);
    if (cast.length < 6)
      return chance.oneIn(3) ? addFoes(view, chance) : makeCharacter(view, chance);
    const fallen = cast.find(isDown);
    if (fallen?.role === 'foe')
      return [NARRATOR, { type: 'editCharacters', characters: [fallen.id], edits: { health: 1 } }];
    if (fallen) return [NARRATOR, { type: 'rest' }];
    if (view.play.fight && chance.oneIn(2)) return [NARRATOR, { type: 'clearContest' }];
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
    const chain = play.fight?.chain?.id ?? 'k0';
    const top = (play.fight?.chain?.links.length ?? 1) - 1;
    const result = chance.pick([...idsOf(play.ledger.slice(-6)), 'r0']);
    const edits = chance.pick([
      { health: 0 },
      { health: 2 },
      { energy: chance.between(0, 5) },
      { armour: 4 },
      { supported: true },
      { taunted: true },
      { attributes: { [attribute]: chance.between(1, 6) } },
    ]);
    const ruling = chance.pick([
      { attribute },
      { attribute },
      { damage: 9, target: character },
      { healing: 3 },
      { condition: 'soaked' },
      { check: difficulty },
    ]);
    const bidder = play.fight && openContest(play.fight)?.actor.who.id;
    if (bidder && chance.oneIn(4))
      return [NARRATOR, { type: 'editCharacters', characters: [bidder], edits }];
    const turn = promptsOf(contestsView, view).find(({ kind }) => kind === 'turn');
    if (turn?.kind === 'turn' && chance.oneIn(2)) {
      const also = known(play.fight).ready.filter(
        (id) => id !== turn.character && !campaign.players[id],
      );
      return [NARRATOR, { ...act(view, turn.character, true, chance), prompt: turn.id, also }];
    }
    if (chance.oneIn(10)) {
      const obstacles = Object.values(play.characters).filter(({ obstacle }) => obstacle);
      const obstacle = chance.pick([...idsOf(obstacles), 'c0']);
      const moves = [
        { type: 'attemptObstacle', character, obstacle, attribute },
        { type: 'placeObstacle', obstacle, isIn: !chance.oneIn(3) },
        {
          type: 'editCharacters',
          characters: [obstacle],
          edits: { obstacle: { overcome: false } },
        },
        {
          type: 'editCharacters',
          characters,
          edits: { spells: idsOf(view.setup.spells.slice(0, 8)) },
        },
      ];
      const added = { type: 'addObstacle', name: 'Lock', difficulty, ways: [...ATTRIBUTES] };
      return [NARRATOR, obstacles.length < 2 ? added : chance.pick<AnyCommand>(moves)];
    }
    if (chance.oneIn(20))
      return chance.oneIn(2) ? addFoes(view, chance, party) : makeCharacter(view, chance);
    if (chance.oneIn(8)) {
      return [
        seat,
        chance.pick([
          { type: 'setAskLevel', level: chance.pick(ASK_LEVELS) },
          { type: chance.pick(['askMeAgain', 'dropCues']) },
          { type: 'makeCheck', character, attribute, difficulty },
          { type: 'joinFight', character, party },
        ]),
      ];
    }
    const rare = [
      { type: 'concede', party },
      { type: 'endFight', winner: chance.oneIn(2) ? party : null },
      { type: 'removeWeapon', weapon: 'w0-maul' },
    ];
    return [
      NARRATOR,
      chance.pick<AnyCommand>([
        { type: 'editCharacters', characters, edits },
        { type: 'editCharacters', characters, edits },
        { type: 'amendLink', chain, link: chance.between(0, top), ruling },
        { type: 'amendLink', chain, link: top, ruling },
        { type: 'amendLink', chain: result, link: chance.between(0, 1), ruling },

        { type: 'refuseLink', chain, link: top },
        { type: 'voidResult', result: chain },
        { type: 'moveOn', prompt: promptsOf(contestsView, view).at(-1)?.id ?? '' },
        chance.oneIn(2)
          ? { type: 'correctInitiative', character, face: chance.between(1, 6) }
          : { type: 'setPlace', character, rank: chance.between(1, 4), hasAction: chance.oneIn(2) },
        chance.oneIn(3) ? chance.pick(rare) : { type: 'joinFight', character, party },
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
          : { type: 'rereadResult', result, attribute, role: chance.pick(CONTEST_ROLES) },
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
    // To sit a round out is to pass in the open.
    if (command.type !== 'answerWindow' || prompt?.kind !== 'window' || command.sitOut) return null;
    const { fighters } = known(view.play.fight);
    const parties = prompt.characters.map((id) => fighters[id]?.party);
    const teammates = Object.keys(fighters)
      .filter((id) => parties.includes(fighters[id]?.party))
      .flatMap((id) => view.campaign.players[id] ?? []);
    return {
      command: {
        type: 'answerWindow',
        claim: command.claim ? null : prompt.characters[0],
        move: undefined,
        target: undefined,
      },
      entitled: [prompt.seat, ...teammates],
    };
  },

  // A window that has closed no longer hides its answers.
  reveals: ({ events }) =>
    events.some(([, { type }]) => ['bidsRevealed', 'claimWon'].includes(type)),
};
