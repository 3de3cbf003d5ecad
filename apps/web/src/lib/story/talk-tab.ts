import { MediaQuery } from 'svelte/reactivity';

const wide = new MediaQuery('(width >= 62rem)');

/** Whether the table is on screen without the story. The dock then has the one message box. */
export const isTableAlone = ({ tab }: { tab: string }) => tab === 'table' && !wide.current;
