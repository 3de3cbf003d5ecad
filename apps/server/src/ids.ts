import { createHash, timingSafeEqual } from 'node:crypto';
import { customAlphabet, nanoid } from 'nanoid';

// Letters and digits only, so that a link survives being pasted into a chat.
const alphanumeric = customAlphabet(
  '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ',
);

export const newId = () => alphanumeric(12);
/** 119 bits, for links that must not be guessed. */
export const newToken = () => alphanumeric(20);
export const newSeatId = () => `s1${alphanumeric(6)}`;
export const newCommandId = () => nanoid(14);
/** Without the characters that are mistaken for each other: 0 and O, and 1, I and L. */
const legible = customAlphabet('23456789ABCDEFGHJKMNPQRSTUVWXYZ');
export const newCode = () => legible(6);
/** 59 bits: short enough to copy from a screenshot, and wrong guesses are limited. */
export const newSeatKey = () => legible(12);

export const FIRST_SEAT = 's0';

/** For storing a token so that a copy of the database does not hold it. */
export const hashed = (token: string) => createHash('sha256').update(token).digest('base64url');

export const isSameSecret = (given: string, secret: string) =>
  timingSafeEqual(Buffer.from(hashed(given)), Buffer.from(hashed(secret)));
