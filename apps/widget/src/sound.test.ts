import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

test('where there is no audio, nothing throws', async () => {
  const { initPencilAudio, playStroke } = await import('./sound.ts');
  expect(() => [initPencilAudio(), playStroke('text')]).not.toThrow();
});

test('the noise is made once, and a stroke resumes a suspended context', async () => {
  const { initPencilAudio, PENCIL_STROKE_SOFT, playStroke } = await import('./sound.ts');
  const resume = vi.fn(async () => {});
  const buffers = [];
  const createBuffer = (_channels, length) => {
    buffers.push(new Float32Array(length));
    return { getChannelData: () => buffers.at(-1) };
  };
  vi.stubGlobal('AudioContext', function suspended() {
    return { state: 'suspended', sampleRate: 1000, resume, createBuffer };
  });
  initPencilAudio();
  initPencilAudio();
  playStroke('text');
  expect(buffers.map(({ length }) => length)).toEqual([PENCIL_STROKE_SOFT.length * 1000]);
  expect(new Set(buffers[0]).size).toBeGreaterThan(700);
  expect(resume).toHaveBeenCalledOnce();
});
