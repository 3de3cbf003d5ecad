import {
  commandsFor,
  id,
  idsOf,
  LIMITS,
  mapped,
  namesOf,
  optionalLine,
  refuse,
  someCharacters,
} from '#kernel';
import type { CharacterId, Prompt, Shapes, Table } from '#kernel';
import { requireCharacter } from '../campaign/actors.ts';
import { isFriend } from '../cast/state.ts';
import { givingUp } from './events.ts';
import { fightersIn, foesSoFar, isFighting, type FighterOf } from './state.ts';

export const requireFight = <S extends Shapes>({ play }: Table<S>) =>
  (play.fight ?? refuse('There is no fight.', 'expired')) as NonNullable<S['play']['fight']>;

/** `fighter` holds the system's own fields. */
export function joinFight<S extends Shapes>(
  table: Table<S>,
  character: CharacterId,
  details: { fighter?: Omit<FighterOf<S>, 'from'>; party?: string; untold?: true } = {},
  nextRound = Boolean(table.system.joinsNextRound),
): void {
  const { name } = requireCharacter(table, character);

  table.announce({
    type: 'fighterJoined',
    character,
    name,
    ...(nextRound && { nextRound }),
    ...details,
  });
}

interface RosterRules<S extends Shapes> {
  /** The kind of the narrator's question at the end of a round. */
  between: Prompt<S>['kind'];
  /** Refuses someone who cannot fight. */
  checkAble?(table: Table<S>, character: CharacterId): unknown;
  started?(table: Table<S>): void;
  ended?(table: Table<S>): void;
}

/** The narrator's commands for a fight between the two sides. */
export function fightCommands<S extends Shapes>(rules: RosterRules<S>) {
  const { between, checkAble, started, ended } = rules;
  const { command, answer } = commandsFor<S>();
  const title = optionalLine('The title', LIMITS.title).default('');

  function end(table: Table<S>): void {
    const { title, round, gaveUp } = requireFight(table);
    const left = fightersIn(table.play).filter((one) => !table.system.isOut(one));
    const foes = left.filter(({ role }) => role === 'foe').length;
    const friends = namesOf(left.filter(isFriend));
    table.announce({ type: 'fightEnded', title, round, friends, foes, ...(gaveUp && { gaveUp }) });
    ended?.(table);
  }

  return {
    startFight: command(
      'narrator',
      { title, characters: someCharacters },
      (table, { title, characters }) => {
        if (table.play.fight) refuse('A fight is running already.', 'expired');
        for (const character of characters) checkAble?.(table, character);
        const names = characters.map((character) => requireCharacter(table, character).name);
        table.announce({
          type: 'fightStarted',
          id: table.newId('f'),
          title,
          fighters: characters,
          names,
        });
        started?.(table);
      },
    ),

    joinFight: command('narrator', { character: id }, (table, { character }) => {
      const { name } = requireCharacter(table, character);
      if (character in requireFight(table).fighters)
        refuse(`${name} is already in the fight.`, 'expired');
      checkAble?.(table, character);
      joinFight(table, character);
    }),

    leaveFight: command('narrator', { character: id }, (table, { character }) => {
      const { name } = requireCharacter(table, character);
      if (!(character in requireFight(table).fighters))
        refuse(`${name} is not in the fight.`, 'expired');
      table.announce({ type: 'fighterLeft', character, name });
    }),

    endFight: command('narrator', {}, end),

    /** The same as an answer, which is all that the autopilot can give. Foes who fled leave the scene too. */
    closeFight: answer('narrator', [between], {}, (table) => {
      const { play, campaign, system } = table;
      const fled = foesSoFar(play).filter((one) => !system.isOut(one) && !isFighting(play, one.id));
      if (campaign.scene && fled.length && play.fight?.gaveUp === 'flight')
        table.announce({ type: 'charactersMoved', characters: idsOf(fled), to: null });
      end(table);
    }),

    /** G12. */
    giveUp: answer(
      'narrator',
      [between],
      { characters: someCharacters, how: givingUp },
      (table, { characters, how }) => {
        const foes = mapped(characters, (character) => requireCharacter(table, character));
        for (const foe of foes)
          if (foe.role !== 'foe' || table.system.isOut(foe) || !isFighting(table.play, foe.id))
            refuse(`${foe.name} is not a foe who is still fighting.`, 'expired');
        table.announce({ type: 'fightersGaveUp', characters, names: namesOf(foes), how });
      },
    ),
  };
}
