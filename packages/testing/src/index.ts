export type { TestClient } from './client.ts';
export { commandEnvironment, Log, runCommand, spawnCommand } from './command.ts';
export { startModel } from './model.ts';
export { freePort } from './ports.ts';
export { findPostgres, startPostgres } from './postgres.ts';
export { findProgram } from './programs.ts';
export { startRedis } from './redis.ts';
export { startS3 } from './s3.ts';
export { CONNECTIONS, type Stack, startStack } from './stack.ts';
