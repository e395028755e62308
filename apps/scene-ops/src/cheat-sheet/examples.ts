import type { Draft, Entry } from '@scratchwork/scene';

const ROUND = { roundness: { type: 3 } };

const camera = (x: number, y: number, width: number): Entry => ({
  type: 'cameraUpdate',
  x,
  y,
  width,
  height: width * 0.75,
});

function box(id: string, x: number, y: number, backgroundColor: string, text: string): Draft {
  return { type: 'rectangle', id, x, y, width: 150, height: 70, ...ROUND, backgroundColor, label: { text } };
}

function link(from: string, to: string, text?: string): Draft {
  const label = text ? { label: { text, fontSize: 16 } } : {};
  return { type: 'arrow', id: `${from}_${to}`, start: { id: from }, end: { id: to }, ...label };
}

function zone(id: string, y: number, backgroundColor: string, text: string): Draft {
  const label = { text, fontSize: 16, textAlign: 'left', verticalAlign: 'top' };
  return {
    type: 'rectangle',
    id,
    x: 40,
    y,
    width: 720,
    height: 160,
    backgroundColor,
    opacity: 30,
    strokeWidth: 1,
    label,
  };
}

function lifeline(id: string, x: number): Draft {
  return {
    type: 'line',
    id,
    x,
    y: 130,
    points: [
      [0, 0],
      [0, 400],
    ],
    strokeColor: '#adb5bd',
    strokeStyle: 'dashed',
  };
}

function message(id: string, x: number, y: number, dx: number, text: string): Draft {
  const reply = dx < 0 ? { strokeStyle: 'dashed' } : {};
  return {
    type: 'arrow',
    id,
    x,
    y,
    points: [
      [0, 0],
      [dx, 0],
    ],
    ...reply,
    label: { text, fontSize: 16 },
  };
}

function job(id: string, x: number): Draft {
  return { type: 'ellipse', id, x, y: 270, width: 50, height: 50, backgroundColor: '#ffd8a8' };
}

export const EXAMPLES: Record<string, Entry[]> = {
  'Two joined boxes': [
    camera(0, 0, 600),
    box('app', 60, 190, '#a5d8ff', 'App'),
    box('db', 390, 190, '#c3fae8', 'Database'),
    link('app', 'db', 'queries'),
  ],
  'A process in zones': [
    camera(0, 0, 600),
    { type: 'text', id: 'title', x: 270, y: 40, text: 'How an order ships', fontSize: 28 },
    zone('shop', 110, '#74c0fc', 'Shop'),
    box('cart', 70, 160, '#a5d8ff', 'Checkout'),
    {
      type: 'diamond',
      id: 'paid',
      x: 310,
      y: 140,
      width: 180,
      height: 110,
      backgroundColor: '#fff3bf',
      label: { text: 'Paid?' },
    },
    link('cart', 'paid'),
    camera(0, 0, 800),
    box('stop', 590, 160, '#ffc9c9', 'Cancel'),
    link('paid', 'stop', 'no'),
    zone('depot', 370, '#8ce99a', 'Warehouse'),
    box('pack', 325, 420, '#d0bfff', 'Pack'),
    link('paid', 'pack', 'yes'),
    box('ship', 590, 420, '#b2f2bb', 'Ship'),
    link('pack', 'ship'),
  ],
  'A sequence diagram': [
    camera(0, 0, 800),
    box('browser', 55, 60, '#a5d8ff', 'Browser'),
    lifeline('l1', 130),
    box('api', 325, 60, '#d0bfff', 'API'),
    lifeline('l2', 400),
    box('store', 595, 60, '#c3fae8', 'Store'),
    lifeline('l3', 670),
    camera(50, 40, 600),
    message('m1', 130, 200, 270, 'POST /login'),
    camera(200, 100, 600),
    message('m2', 400, 280, 270, 'find user'),
    message('m3', 670, 360, -270, 'password hash'),
    camera(0, 0, 800),
    message('m4', 400, 440, -270, 'session cookie'),
  ],
  'An animation: a job moves to its worker': [
    camera(0, 70, 600),
    box('queue', 20, 260, '#a5d8ff', 'Queue'),
    box('worker', 430, 260, '#fff3bf', 'Idle'),
    job('job1', 190),
    { type: 'delete', ids: 'job1' },
    job('job2', 275),
    { type: 'delete', ids: 'job2' },
    job('job3', 360),
    { type: 'delete', ids: 'job3,worker' },
    box('worker2', 430, 260, '#b2f2bb', 'Working'),
    link('queue', 'worker2', 'took job'),
  ],
};

export const DARK_START: Entry[] = [
  camera(0, 0, 800),
  {
    type: 'rectangle',
    id: 'night',
    x: -3600,
    y: -2700,
    width: 8000,
    height: 6000,
    backgroundColor: '#1a1b26',
    strokeColor: 'transparent',
  },
  { ...box('sun', 325, 265, '#1c3f66', 'Hello'), strokeColor: '#e9ecef' },
];
