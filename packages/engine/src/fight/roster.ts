import { commandsFor, id, LIMITS, namesOf, optionalLine, refuse, someCharacters } from '#kernel';
import type { CharacterId, Shapes, Table } from '#kernel';
import { requireCharacter } from '../campaign/actors.ts';
import { isFriend } from '../cast/state.ts';
import { fightersIn, type FighterOf } from './state.ts';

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
  /** Refuses someone who cannot fight. */
  checkAble?(table: Table<S>, character: CharacterId): unknown;
  started?(table: Table<S>): void;
  ended?(table: Table<S>): void;
}

/** The narrator's commands for a fight between the two sides. */
export function fightCommands<S extends Shapes>({ checkAble, started, ended }: RosterRules<S>) {
  const { command } = commandsFor<S>();
  const title = optionalLine('The title', LIMITS.title).default('');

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

    endFight: command('narrator', {}, (table) => {
      const { title, round } = requireFight(table);
      const left = fightersIn(table.play).filter((one) => !table.system.isOut(one));
      const foes = left.filter(({ role }) => role === 'foe').length;
      table.announce({
        type: 'fightEnded',
        title,
        round,
        friends: namesOf(left.filter(isFriend)),
        foes,
      });
      ended?.(table);
    }),
  };
}
