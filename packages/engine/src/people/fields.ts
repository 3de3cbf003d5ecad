import * as z from 'zod';
import { optionalPassage } from '#kernel';
import { RANKS } from '../campaign/people/state.ts';

export const about = optionalPassage('The description');
export const secret = optionalPassage('The secret');
export const rank = z.enum(RANKS);
