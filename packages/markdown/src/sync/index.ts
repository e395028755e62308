export { type Base, type NotePad, type PadUpdate, type Reconciled, reconcile } from './reconcile.ts';
