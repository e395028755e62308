// Preloaded into every process of a stack. In a service, it logs what that service can learn.
if (process.env.SCRATCHWORK_SUPERVISED === '1') {
  const report = (fields: object) => console.error(JSON.stringify({ level: 'info', ...fields }));
  report({ event: 'probe.environment', env: process.env });
  console.log('not\u2028JSON');
  process.on('message', (answer) => report({ event: 'probe.answer', answer }));
  process.send?.({ type: 'locate', id: -1, service: 'scratch-store' });
}
