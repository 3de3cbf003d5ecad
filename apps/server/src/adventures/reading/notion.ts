// Notion's export, made to read as any other notes do.
import { unescape } from 'node:querystring';
import { linkIn } from '@riposte/engine/prep';

/** Unlike `decodeURI`, it leaves a stray % as it is. */
export const decoded = (address: string) => unescape(address).normalize();

export const withoutNotionIds = (name: string) => name.replace(/ [\da-f]{32}(?=$|[./#])/g, '');

const LINK_TO_NOTE =
  /(?<![!\\])\[([^[\]\n]+)\]\(<?(?!\w+:)((?:[^()<>\n]|\([^()\n]*\))+?\.md(?:#[^()<>\n]*)?)>?\)/g;
const ASIDE = /^<aside>\s*\n([^]*?)\s*^<\/aside>/gm;

/** Links to other notes become wiki links, and asides callouts. */
export const asObsidian = (notes: string) =>
  notes
    .replace(LINK_TO_NOTE, (_, shown: string, address: string) => {
      const { name, heading } = linkIn(withoutNotionIds(decoded(address)));
      const target = heading ? `${name}#${heading}` : name;
      return target === shown ? `[[${target}]]` : `[[${target}|${shown}]]`;
    })
    .replace(ASIDE, (_, inside: string) => `[!note]\n${inside}`.replace(/^/gm, '> '));
