export {
  countOps,
  type ScenePatch,
  type ScenePatchOp,
  ScenePatchOpSchema,
  ScenePatchSchema,
} from './patch.ts';
