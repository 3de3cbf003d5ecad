import { listed, namesOf, note, override, phrases, resultLine } from '#kernel';
import type { Shapes, Wording } from '#kernel';
import type { CastEvent } from './events.ts';
import { valueIn } from './fields.ts';
import type { CastView, EditWording } from './rules.ts';
import { whoIs, type Role } from './state.ts';

const ROLE_WORDS: Record<Role, string> = {
  player: 'a player character',
  ally: 'an ally',
  foe: 'a foe',
  hazard: 'a hazard',
};

const sharedEditWording: EditWording<Shapes> = {
  name: (name) => `named ${name}`,
  role: (role) => ROLE_WORDS[role],
};

export const castStory = ({
  describeCharacter,
  editWording,
}: CastView<Shapes>): Wording<CastEvent> => ({
  charactersMade({ characters, player, readyMade }) {
    const names = listed(namesOf(characters));
    return note(`Enter ${names}${player && player !== names ? `, played by ${player}` : ''}.`, {
      who: characters[0] && { ...whoIs(characters[0]), face: characters[0].face },
      lead: characters[0] && describeCharacter?.(characters[0], readyMade),
    });
  },
  sheetEdited({ name, by, earned, changes, was, falls }, setup) {
    const edits = Object.entries({ ...sharedEditWording, ...editWording }).flatMap(
      ([field, word]) =>
        field in changes
          ? word(valueIn(changes, field) as never, valueIn(was, field) as never, setup)
          : [],
    );
    const told = `${name}: ${phrases(...edits).join('; ')}.`;
    if (earned) return resultLine(told);
    if (by) return note(`${by} changes ${told}`);
    if (falls)
      return override(`The narrator changes ${told} ${name} is down.`, {
        recap: 'wounds',
        befalls: ['is down', name],
      });
    return override(`The narrator changes ${told}`);
  },
  characterRemoved: ({ name }) => override(`The narrator removes ${name}.`),
  characterRestored: ({ character }) => override(`The narrator brings back ${character.name}.`),
});
