import type { Chain, Link, Play } from '@riposte/engine/systems/contests';

/** A link of the chain, as a result that the gavel can open. */
export type Linked = { kind: 'link'; id: string; chain: Chain; link: Link; index: number };

export const linksOf = (chain: Chain) =>
  chain.links.map((link, index): Linked => ({
    kind: 'link',
    id: `${chain.id} ${index}`,
    chain,
    link,
    index,
  }));

export const ledgerOf = ({ results, contest }: Play) => [
  ...results,
  ...(contest?.chain ? linksOf(contest.chain) : []),
];
