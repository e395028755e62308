// Runs inside a network namespace. It is sent servers that listen outside, and joins each to a port in here.
import { connect, type Server } from 'node:net';
import { pipeline } from 'node:stream';

process.on('message', (port: number, server: Server) => {
  server.on('connection', (outer) => pipeline(outer, connect(port, '127.0.0.1'), outer, () => {}));
  process.send?.('relaying');
});
process.on('disconnect', () => process.exit());
process.send?.('ready');
