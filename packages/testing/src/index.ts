export type { TestClient } from './client.ts';
export { commandEnvironment, Log, runCommand, spawnCommand } from './command.ts';
export { CONNECTIONS, type Stack, startStack } from './stack.ts';
