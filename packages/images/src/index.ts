export { fitImage, type Picture } from './fit.ts';
