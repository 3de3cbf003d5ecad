import { createContext } from 'svelte';

/** Opens the stage's one correction dialog on the result with this id. */
export const [useCorrect, setCorrect] = createContext<(result: string) => void>();
