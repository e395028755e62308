import { z } from 'zod';
import { defineOperation } from '../operation.ts';

/** The widget's page. With a `fontsUrl`, it fetches CJK fonts from under that. */
export const readWidget = defineOperation({
  name: 'read_widget',
  service: 'scene-ops',
  effect: 'read',
  input: z.object({ fontsUrl: z.string().optional(), canShare: z.boolean().default(true) }),
  output: z.object({ html: z.string() }),
});

/** One of the font files that are too large for the widget to carry, in base64. Absent for any other name. */
export const readWidgetFont = defineOperation({
  name: 'read_widget_font',
  service: 'scene-ops',
  effect: 'read',
  input: z.object({ file: z.string() }),
  output: z.object({ woff2: z.string().optional() }),
});

/** Probes the checkpoint store, for metrics. */
export const checkpointHealth = defineOperation({
  name: 'checkpoint_health',
  service: 'scene-ops',
  effect: 'read',
  input: z.object({}),
  output: z.object({ isUp: z.boolean() }),
});
