export type { TestClient } from './client.ts';
export { commandEnvironment, Log, runCommand, spawnCommand } from './command.ts';
export { findProgram } from './programs.ts';
export { startRedis } from './redis.ts';
export { CONNECTIONS, type Stack, startStack } from './stack.ts';
