import type { Suite } from '../harness/suite.ts';
import { chat } from './chat.ts';
import { diagrams } from './diagrams.ts';
import { embedding } from './embedding.ts';
import { gateway } from './gateway.ts';
import { indexing } from './indexing.ts';
import { jobs } from './jobs.ts';
import { largeFiles } from './large-files.ts';
import { notebooks } from './notebooks.ts';
import { padLength } from './pad-length.ts';
import { peers } from './peers.ts';
import { recall } from './recall.ts';
import { scenes } from './scenes.ts';
import { million, search } from './search.ts';
import { soak } from './soak.ts';
import { spaces } from './spaces.ts';
import { storeSize } from './store-size.ts';
import { sync } from './sync.ts';
import { workspaceCalls } from './workspace-calls.ts';
import { writers } from './writers.ts';

export const SUITES: readonly Suite[] = [
  storeSize,
  padLength,
  writers,
  search,
  recall,
  indexing,
  spaces,
  sync,
  peers,
  jobs,
  gateway,
  workspaceCalls,
  embedding,
  notebooks,
  largeFiles,
  diagrams,
  scenes,
  chat,
  million,
  soak,
];
