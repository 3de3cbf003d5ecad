import { micromark } from 'micromark';

// Pictures would be fetched from other sites, and raw HTML is shown as the text it is.
const extensions = [{ disable: { null: ['labelStartImage', 'htmlFlow', 'htmlText'] } }];

/** micromark escapes all HTML and drops links with unsafe protocols, so every `<a` here is its own. */
export const toHtml = (markdown: string) =>
  micromark(markdown, { extensions }).replaceAll(
    '<a href=',
    '<a target="_blank" rel="noreferrer" href=',
  );
