import { idsOf, listed, namesOf, note, override, phrases, resultLine } from '#kernel';
import type { Shapes, Wording } from '#kernel';
import type { CastEvent } from './events.ts';
import { valueIn } from './fields.ts';
import type { CastView, EditWording } from './rules.ts';
import { BELONGINGS, whoIs, type Role } from './state.ts';

const ROLE_WORDS: Record<Role, string> = {
  player: 'a player character',
  ally: 'an ally',
  foe: 'a foe',
  hazard: 'a hazard',
};

const sharedEditWording: EditWording<Shapes> = {
  name: (name) => `named ${name}`,
  role: (role) => ROLE_WORDS[role],
  notes: (now, was = []) => [
    ...now.map((note) => !was.includes(note) && `notes "${note}"`),
    ...was.map((note) => !now.includes(note) && `crosses out "${note}"`),
  ],
};

export const castStory = ({
  describeCharacter,
  editWording,
  growsIn = [],
}: CastView<Shapes>): Wording<CastEvent> => ({
  charactersMade({ characters, player, readyMade }, setup) {
    const names = listed(namesOf(characters));
    return note(`Enter ${names}${player && player !== names ? `, played by ${player}` : ''}.`, {
      who: characters[0] && { ...whoIs(characters[0]), face: characters[0].face },
      lead: characters[0] && describeCharacter?.(characters[0], setup, readyMade),
      history: idsOf(characters),
    });
  },
  sheetEdited({ character, name, by, earned, changes, was, falls }, setup) {
    const edits = Object.entries({ ...sharedEditWording, ...editWording }).flatMap(
      ([field, word]) =>
        field in changes
          ? word(valueIn(changes, field) as never, valueIn(was, field) as never, setup)
          : [],
    );
    const spends = 'milestones' in changes;
    const how = spends ? (earned ? ' grows' : ', less a milestone') : '';
    const told = `${phrases(name + how, phrases(...edits).join('; ')).join(': ')}.`;
    const isLasting = earned || [...BELONGINGS, ...growsIn].some((field) => field in changes);
    const more = isLasting ? { history: [character] } : {};
    if (earned) return resultLine(told, { ...more, ...(spends && { recap: 'loot' }) });
    if (by) return note(`${by} changes ${told}`, more);
    if (falls)
      return override(`The narrator changes ${told} ${name} is down.`, {
        recap: 'wounds',
        befalls: ['is down', name],
      });
    return override(`The narrator changes ${told}`, more);
  },
  characterRemoved: ({ name }) => override(`The narrator removes ${name}.`),
  characterRestored: ({ character }) => override(`The narrator brings back ${character.name}.`),
});
