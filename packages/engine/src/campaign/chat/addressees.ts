// Whom a typed name means, in a whisper and after an @.
import { controllerOf, folded } from '#kernel';
import type { Campaign, CastMember, SeatId } from '#kernel';

export interface Addressee {
  name: string;
  seat: SeatId;
  /** The name folded, as it is compared. */
  key: string;
}

export const SHORT_FOR_NARRATOR = ['GM', 'DM'];

/** People, then characters, which stand for whoever runs them. */
export function addresseesAt(campaign: Campaign, cast: readonly CastMember[]): Addressee[] {
  return [
    ...Object.values(campaign.seats).map(({ id, name }) => ({ name, seat: id })),
    ...cast.map(({ id, name }) => ({ name, seat: controllerOf(campaign, id) })),
    ...['Narrator', ...SHORT_FOR_NARRATOR].map((name) => ({ name, seat: campaign.narrator })),
  ].map((one) => ({ ...one, key: folded(one.name) }));
}

/** "The" is nobody's first name, or "/w the door is trapped" would go to The Grey Mouser. */
const byFirstName = (all: Addressee[]) =>
  all
    .map((one) => ({ ...one, key: one.key.replace(/ .*/, '') }))
    .filter(({ key }) => !/^(the|an?)$/.test(key));

const QUOTED = /^(?:["“„«](.+?)["”“»]|['‘](.+?)['’](?![\p{L}\d])|\[(.+?)\])[,:]?/u;

/** Everyone whom the start of a text could name, each with the words that would be left. */
export function namedAtStart(typed: string, all: Addressee[]): (Addressee & { rest: string })[] {
  const text = typed.trimStart().replace(/^[@＠]/, '');
  const [quoted, ...inside] = QUOTED.exec(text) ?? [];
  const readings = quoted
    ? [{ name: inside.join(''), end: quoted.length }]
    : [...text.slice(0, 100).matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
        const name = text.slice(0, index + word.length);
        return [name, name.replace(/[,:，：、]$/, '')].map((one) => ({
          name: one,
          end: name.length,
        }));
      });
  const among = (some: Addressee[]) =>
    readings.flatMap(({ name, end }) => {
      const key = folded(name);
      const rest = text.slice(end).trim();
      return some.filter((one) => one.key === key).map((one) => ({ ...one, rest }));
    });
  const inFull = among(all);
  return inFull.length ? inFull : among(byFirstName(all));
}

/** In scripts without spaces, the sentence runs on straight after a name. */
const RUNS_ON = /^[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{M}\d]/u;

/** The seats that a message names with an @. Of names that begin alike, the longest is meant. */
export function mentionedIn(text: string, all: Addressee[]): SeatId[] {
  const [, ...afterEach] = folded(text).split(/(?:^|[^a-z\d])@"?/);
  return afterEach.flatMap((after) => {
    const among = (some: Addressee[]) =>
      some.filter(({ key }) => after.startsWith(key) && !RUNS_ON.test(after.slice(key.length)));
    const inFull = among(all);
    const longest = Math.max(...inFull.map(({ key }) => key.length));
    const meant = inFull.filter(({ key }) => key.length === longest);
    return (meant.length ? meant : among(byFirstName(all))).map(({ seat }) => seat);
  });
}
