// Finds a fitting place for a scene that was given none, so that it needs no work.
import { isPlace, partsOf, placeAt, type Place, type Site } from './catalogue.ts';
import { LOOKS, type Look } from './looks.ts';
import { FALSE_FRIENDS, LOOK_WORDS, MOOD_WORDS, SITE_WORDS } from './words.ts';

export interface Setting {
  look?: Look;
  place?: string;
  title?: string;
  text?: string;
}

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}+|[.,;:!?]/gu) ?? [];

/** The entries that list a word, or its singular. */
function meanings<Key extends string>(lists: Partial<Record<Key, string>>, word: string): Key[] {
  const forms = [word, word.replace(/s$/, ''), word.replace(/(?<=[sc]h|ss)es$/, '')];
  const isListed = (key: Key) => forms.some((form) => ` ${lists[key]} `.includes(` ${form} `));
  return (Object.keys(lists) as Key[]).filter(isListed);
}

/** Of two together the second is meant: a harbour tavern is a tavern. */
function sitesIn(text: string, look: Look): Site[] {
  const named = wordsIn(text).map(
    (word) => meanings(LOOK_WORDS[look], word)[0] ?? meanings(SITE_WORDS, word)[0],
  );
  return named.flatMap((site, index) => (site && !named[index + 1] ? [site] : []));
}

function commonest(sites: Site[]): Site | undefined {
  const countOf = (site: Site) => sites.filter((other) => other === site).length;
  return [...new Set(sites)].sort((a, b) => countOf(b) - countOf(a))[0];
}

/** The first site that the title names, or else the one that the text names most, or else the look's own. */
export function suggestPlace({ look = 'fantasy', title = '', text = '' }: Setting): Place {
  const site =
    sitesIn(title, look)[0] ??
    commonest(sitesIn(text.replace(FALSE_FRIENDS, ','), look)) ??
    partsOf(LOOKS[look].place).site;
  const moods = wordsIn(`${title} ${text}`).flatMap((word) => meanings(MOOD_WORDS, word));
  return placeAt(site, moods);
}

/** What to show. A place that this version does not know counts as none. */
export const placeOf = (setting: Setting): Place =>
  isPlace(setting.place) ? setting.place : suggestPlace(setting);
