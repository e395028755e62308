export { type BackupSource, backupRoutes, type Emit, readRecords } from './backup.ts';
export { type CallOptions, ServiceClient } from './client.ts';
export { type DefaultOwnerRecord, defaultOwnerHandlers } from './default-owner.ts';
export { describeChange } from './describe-change.ts';
export { cacheDirectory } from './directories.ts';
export { DISK_IS_FULL, diskFullError, diskProblem, explainFullDisk, isDiskFull } from './disk-full.ts';
export { DiskReserve } from './disk-reserve.ts';
export { finishedFiles, syncPath, writeFileDurably } from './durable-file.ts';
export {
  endpointFromEnvironment,
  endpointVariables,
  type NotRunning,
  type ServiceMessage,
  type SupervisorMessage,
} from './endpoints.ts';
export { tryLockFile } from './file-lock.ts';
export { type ItemStore, itemRoutes } from './items.ts';
export { readJsonFile, readJsonSource } from './json-file.ts';
export { KeyedQueue } from './keyed-queue.ts';
export { readLines } from './lines.ts';
export { createLogger, type Logger } from './log.ts';
export { Mutex } from './mutex.ts';
export { folderHolds, isWithin } from './paths.ts';
export { applyProxySettings, bypassProxyFor } from './proxy.ts';
export { RedisWatch, redisOptions } from './redis.ts';
export { runService, type Service, type ServiceEnvironment } from './run-service.ts';
export { RunnerList } from './runner-list.ts';
export { matchesDigest, sha256 } from './secrets.ts';
export { type CallContext, createServiceServer, type Handler, implement } from './server.ts';
export {
  bucketRefusal,
  checkPadStore,
  type LoadedSettings,
  loadSettings,
  refuseBucket,
  type WrittenSettings,
} from './settings.ts';
export { removeSocket } from './socket-file.ts';
export { SpaceFolders } from './space-folders.ts';
export {
  exchangedKey,
  FIRST_SPACE,
  isWorkspaceKey,
  SPACE_KEY,
  tenantDigest,
  workspaceKey,
} from './space-keys.ts';
export { timerDelay, untilAborted } from './time.ts';
export { failSpan, startTracing, traced } from './tracing.ts';
export { implementTransfer, type Transfer, type TransferOptions, type Transferred } from './transfer.ts';
export { Turns } from './turns.ts';
export type { Endpoint, Locator, SpaceCaller } from './wire.ts';
