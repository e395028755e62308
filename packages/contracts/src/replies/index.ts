export { startOf } from './paging.ts';
export { charactersOf, replyOf } from './reply.ts';
export {
  firstPage,
  fits,
  LEAST_MAX_CHARS,
  largestPassing,
  SUGGESTED_MAX_CHARS,
  trimToFit,
} from './shorten.ts';
export { trim } from './trim.ts';
