// Uses every service of a running server: SCRATCHWORK_TOKEN=... node tests/deploy/smoke.ts URL
import { connect, useLazyParts, useTools, useWebApp } from './tour.ts';

const [url = 'http://127.0.0.1:8765'] = process.argv.slice(2);
const token = process.env.SCRATCHWORK_TOKEN;
const client = await connect(url, token);
console.log({ ...(await useTools(client)), ...(await useWebApp(url, token)) });
await useLazyParts(client);
await client.close();
