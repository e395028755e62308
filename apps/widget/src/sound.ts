/** A soft pencil on paper: a band of noise, roughened by the paper's grain. Times are in seconds. */
export const PENCIL_STROKE_SOFT = { length: 0.8, centreHz: 2600, sharpness: 0.7, grainHz: 70, attack: 0.03 };

const LOUDNESS = { shape: 0.2, text: 0.14, line: 0.09 };

const TOO_LATE_MS = 300;

interface Pencil {
  context: AudioContext;
  noise: AudioBuffer;
}

let pencil: Pencil | undefined;
let isSetUp = false;

const randomBetween = (low: number, high: number): number => low + Math.random() * (high - low);

function grainyNoise(context: AudioContext): AudioBuffer {
  const { length, grainHz } = PENCIL_STROKE_SOFT;
  const noise = context.createBuffer(1, Math.round(context.sampleRate * length), context.sampleRate);
  const samples = noise.getChannelData(0);
  const samplesPerGrain = Math.round(context.sampleRate / grainHz);
  let pressure = 1;
  for (let at = 0; at < samples.length; at++) {
    if (at % samplesPerGrain === 0) pressure = randomBetween(0.4, 1);
    samples[at] = randomBetween(-1, 1) * pressure;
  }
  return noise;
}

/** Where there is no audio, the widget is silent. */
export function initPencilAudio(): void {
  if (isSetUp) return;
  isSetUp = true;
  try {
    const context = new AudioContext();
    pencil = { context, noise: grainyNoise(context) };
  } catch {
    pencil = undefined;
  }
}

function scratch({ context, noise }: Pencil, type: string): void {
  const { centreHz, sharpness, attack } = PENCIL_STROKE_SOFT;
  const kind = type === 'text' ? 'text' : ['arrow', 'line', 'freedraw'].includes(type) ? 'line' : 'shape';
  const [start, fade] = [context.currentTime, randomBetween(0.2, 0.6)];
  const source = new AudioBufferSourceNode(context, {
    buffer: noise,
    playbackRate: randomBetween(0.85, 1.2),
  });
  const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: centreHz, Q: sharpness });
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(LOUDNESS[kind], start + attack);
  level.gain.exponentialRampToValueAtTime(0.001, start + attack + fade);
  source.connect(band).connect(level).connect(context.destination);
  source.start(start);
  source.stop(start + attack + fade);
}

export function playStroke(type: string): void {
  const held = pencil;
  if (!held) return;
  if (held.context.state !== 'suspended') {
    scratch(held, type);
    return;
  }
  // A browser may hold audio back until the person touches the page. Strokes kept till then would all sound at once.
  const askedAt = performance.now();
  const playIfTimely = (): unknown => performance.now() - askedAt < TOO_LATE_MS && scratch(held, type);
  held.context
    .resume()
    .then(playIfTimely)
    .catch(() => {});
}
