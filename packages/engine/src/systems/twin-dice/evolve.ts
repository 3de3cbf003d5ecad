import { known } from '../../kernel/refusal.ts';
import type { ByType } from '../../kernel/types.ts';
import { KINDS, MOST } from './character.ts';
import type { Event, SecretEvent } from './events.ts';
import { attemptIn } from './standing.ts';
import type { Combat, Play, TwinDice } from './state.ts';

const sheet = (play: Play, id: string) => known(play.characters[id]);
const harmIn = (play: Play, harm: string) => play.harms.find(({ id }) => id === harm);

function revised(play: Play): Combat {
  const combat = known(play.combat);
  combat.revision += 1;
  return combat;
}

export const evolve: ByType<Event, [play: Play], void> = {
  charactersMade(play, { characters }) {
    for (const character of characters) play.characters[character.id] = character;
  },
  sheetChanged(play, { character }) {
    play.characters[character.id] = character;
  },
  characterRemoved(play, { who }) {
    delete play.characters[who.id];
  },
  rowsShown(play, { character, rows }) {
    const shown = known(sheet(play, character).shown);
    for (const kind of KINDS) {
      const others = shown[kind].filter(({ name }) => name !== rows[kind].name);
      shown[kind] = [...others, rows[kind]].slice(-MOST.rows);
    }
  },

  requestMade(play, { request }) {
    play.requests.push(request);
  },
  requestClosed(play, { request }) {
    play.requests = play.requests.filter(({ id }) => id !== request.id);
  },
  attemptMade(play, { attempt }) {
    play.results = [...play.results, attempt].slice(-MOST.results);
    play.harms = play.harms.filter((harm) => harm.attempt);
  },
  attemptReread(play, { attempt }) {
    Object.assign(known(attemptIn(play, attempt.id)), attempt);
    if ('place' in attempt) revised(play);
  },
  attemptVoided(play, { attempt }) {
    known(attemptIn(play, attempt)).void = true;
  },

  combatStarted(play, { id, title }) {
    const nobody = { fighters: [], latecomers: [], declared: {}, list: [] };
    play.combat = { id, title, round: 0, phase: 'declaring', revision: 0, ...nobody };
    play.results = [];
  },
  roundStarted(play, { round, fighters }) {
    const fresh = { latecomers: [], declared: {}, list: [] };
    play.combat = { ...revised(play), round, fighters, phase: 'declaring', ...fresh };
    play.harms = [];
  },
  fighterJoined(play, { who }) {
    known(play.combat).latecomers.push(who.id);
  },
  fighterLeft(play, { who }) {
    const combat = revised(play);
    combat.fighters = combat.fighters.filter((id) => id !== who.id);
    combat.latecomers = combat.latecomers.filter((id) => id !== who.id);
    delete combat.declared[who.id];
  },
  attemptDeclared(play, { who, declaration }) {
    revised(play).declared[who.id] = declaration;
  },
  declarationWithdrawn(play, { who }) {
    delete revised(play).declared[who.id];
  },
  declarationsClosed(play) {
    known(play.combat).phase = 'rolling';
  },
  roundListed(play, { list }) {
    play.combat = { ...known(play.combat), phase: 'reading', declared: {}, list };
  },
  entryRead(play, { entry, reading }) {
    known(known(play.combat).list.find(({ id }) => id === entry.id)).reading = reading;
  },
  entryReopened(play, { attempt }) {
    const { list } = revised(play);
    for (const entry of list.slice(list.findIndex(({ id }) => id === attempt)))
      entry.reading = null;
  },
  combatEnded(play) {
    play.combat = null;
    play.harms = [];
  },

  harmDealt(play, { harm }) {
    play.harms = [...play.harms.filter(({ attempt }) => attempt), harm];
  },
  faceScratched(play, { harm, who, kind, face }) {
    sheet(play, who.id).scratched[kind].push(face);
    harmIn(play, harm)?.faces[kind].push(face);
  },
  characterFell(play, { harm, who, fate }) {
    sheet(play, who.id).fate = fate;
    const cause = harmIn(play, harm);
    if (cause) cause.fate = fate;
  },
  harmVoided(play, { harm, fate }) {
    play.harms = play.harms.filter(({ id }) => id !== harm.id);
    const character = play.characters[harm.target.id];
    if (!character) return;
    character.fate = fate;
    for (const kind of KINDS) {
      character.scratched[kind] = character.scratched[kind].filter(
        (face) => !harm.faces[kind].includes(face),
      );
    }
  },

  downtimeStarted(play, { span }) {
    play.downtime = span;
    play.results = [];
    play.harms = [];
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
  tableDiscarded({ tables: { ...tables } }, { character }) {
    delete tables[character];
    return { tables };
  },
};
