import type { ViewDefinition } from '#assembly';
import { characterIn, setField } from '#cast';
import { fightOf } from '#fight';
import { amended, known, replaced, withKey, without, withoutKey } from '#kernel';
import type { ByType, CharacterId } from '#kernel';
import { amendResult, applyEffects, entryIn, recordResult } from '#ledger';
import { MOST, twin, type Row } from './character/character.ts';
import type { Entry, Harm, SecretEvent } from './events.ts';
import { SCRATCHES } from './harm/scratches.ts';
import type { Combat, Play, TwinDice } from './state.ts';

function revised(play: Play): Combat {
  const combat = fightOf(play);
  combat.revision += 1;
  return combat;
}

function dropDeclaration(play: Play, character: CharacterId): void {
  if (play.fight) revised(play).declared = withoutKey(play.fight.declared, character);
}

/** An entry is both on the round's list and in the ledger. */
function changeEntry(play: Play, id: string, changes: Partial<Entry>): void {
  if (play.fight) play.fight.list = amended(play.fight.list, id, changes);
  amendResult(play, id, changes);
}

const isListed = ({ fight }: Play, result: string) => fight?.list.some(({ id }) => id === result);

export const newFight = () => ({
  phase: 'declaring' as const,
  declared: {},
  list: [],
  revision: 0,
});

export const evolve: ViewDefinition<TwinDice>['evolve'] = {
  rowsShown(play, { character, rows }) {
    const before = known(characterIn(play, character).shown);
    const withRow = (old: Row[], row?: Row) =>
      row ? [...old.filter(({ name }) => name !== row.name), row].slice(-MOST.rows) : old;
    setField(
      play,
      character,
      'shown',
      twin((kind) => withRow(before[kind], rows[kind])),
    );
  },
  tableReplaced() {},
  requestMade(play, { request }) {
    play.requests = [...play.requests, request];
  },
  requestClosed(play, { request }) {
    play.requests = without(play.requests, request.id);
  },

  roundStarted: (play) =>
    void Object.assign(revised(play), { phase: 'declaring', declared: {}, list: [] }),
  fighterLeft: (play, { character }) => dropDeclaration(play, character),
  fightersGaveUp: (play) => void revised(play),
  characterRemoved: (play, { character }) => dropDeclaration(play, character),
  attemptDeclared(play, { who, declaration }) {
    revised(play).declared = withKey(fightOf(play).declared, who.id, declaration);
  },
  declarationWithdrawn: (play, { who }) => dropDeclaration(play, who.id),
  declarationsClosed(play) {
    fightOf(play).phase = 'rolling';
  },
  roundListed(play, { list }) {
    Object.assign(fightOf(play), { phase: 'reading', declared: {}, list });
    for (const entry of list) recordResult(play, entry);
  },
  listReordered(play, { attempts }) {
    const { list } = revised(play);
    fightOf(play).list = attempts.map((attempt) => known(list.find(({ id }) => id === attempt)));
  },
  entryRead: (play, { entry, reading }) => changeEntry(play, entry.id, { reading }),
  entryReopened(play, { attempt, onlyLapsed }) {
    const { list } = revised(play);
    for (const { id, reading } of list.slice(list.findIndex(({ id }) => id === attempt)))
      if (!onlyLapsed || reading?.kind === 'lapsed') changeEntry(play, id, { reading: null });
  },
  resultReread(play, { result }) {
    if (result.kind === 'entry' && isListed(play, result.id))
      revised(play).list = amended(fightOf(play).list, result.id, result);
  },
  resultVoided(play, { result }) {
    if (isListed(play, result))
      fightOf(play).list = amended(fightOf(play).list, result, { void: true });
  },
  resultRestored(play, { result }) {
    if (!isListed(play, result)) return;
    const { void: wasVoid, ...entry } = known(fightOf(play).list.find(({ id }) => id === result));
    fightOf(play).list = replaced(fightOf(play).list, entry);
  },

  faceScratched(play, { harm, who, kind, sides, face, entered }) {
    applyEffects(play, [{ character: who.id, field: SCRATCHES[kind], adds: face }], harm);
    if (!entered) return;
    const earlier = (entryIn(play, harm) as Harm | undefined)?.entered ?? [];
    amendResult<Harm>(play, harm, { entered: [...earlier, { kind, sides, face }] });
  },
  characterFell: (play, { harm, who, fate }) =>
    applyEffects(play, [{ character: who.id, field: 'fate', to: fate }], harm),
  downtimeStarted(play, { span }) {
    play.downtime = span;
  },
  downtimeEnded(play) {
    play.downtime = null;
  },
};

type Secret = TwinDice['secret'];

export const evolveSecret: ByType<SecretEvent, [secret: Secret], Secret> = {
  tableWritten: ({ tables }, { characters, rows }) => ({
    tables: { ...tables, ...Object.fromEntries(characters.map((id) => [id, rows])) },
  }),
  tableDiscarded: ({ tables }, { character }) => ({ tables: withoutKey(tables, character) }),
};
