import type { Fields } from './json/value.ts';
import { textOf } from './notebook.ts';

const PLOTLY_TYPE = 'application/vnd.plotly.v1+json';
const VEGA_TYPE = /^application\/vnd\.(vegalite|vega)\.v\d+[.+]json$/;
/** By default Altair writes HTML that fetches Vega. The chart is the first argument of the call that ends its script. */
const ALTAIR_CALL = /^\s*\}\)\((\{.*\}), \{.*?"mode": "(vega-lite|vega)".*\}\);$/m;

/** HTML that draws a chart, once the page has the library. */
export interface Chart {
  library: 'plotly' | 'vega';
  html: string;
}

/** `draw` is a script that has the element as `chart`, and the JSON as `given`. */
function drawing(library: Chart['library'], json: string, draw: string): Chart {
  const given = JSON.stringify(json).replaceAll('<', '\\u003c');
  const html = `<div style="width: 100%"></div><script>{
const chart = document.currentScript.previousElementSibling;
(async () => { const given = JSON.parse(${given}); await ${draw}; })().catch((error) => {
  chart.textContent = 'This chart could not be drawn. ' + error.message;
});
}</script>`;
  return { library, html };
}

function vegaChart(json: string, mode: string): Chart {
  return drawing(
    'vega',
    json,
    `vegaEmbed(chart, given, { mode: '${mode}', actions: false, renderer: 'svg' })`,
  );
}

/** The Plotly or Vega chart in an output's data, to be drawn by our own copy of the library, with no outside request. */
export function chartIn(bundle: Fields): Chart | undefined {
  if (PLOTLY_TYPE in bundle) {
    // A sandboxed frame may not download, so the button that saves a picture would do nothing.
    const config = `{ ...given.config, responsive: true, displaylogo: false, modeBarButtonsToRemove: ['toImage'] }`;
    return drawing(
      'plotly',
      JSON.stringify(bundle[PLOTLY_TYPE]),
      `Plotly.newPlot(chart, { ...given, config: ${config} })`,
    );
  }
  const type = Object.keys(bundle).find((key) => VEGA_TYPE.test(key));
  if (type) return vegaChart(JSON.stringify(bundle[type]), type.includes('vegalite') ? 'vega-lite' : 'vega');
  const html = textOf(bundle['text/html']);
  const [, json, mode] = (html.includes('altair-viz-') && ALTAIR_CALL.exec(html)) || [];
  if (json && mode) return vegaChart(json, mode);
  return html.includes('Plotly.newPlot(') ? { library: 'plotly', html } : undefined;
}
