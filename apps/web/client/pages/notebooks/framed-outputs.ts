import { type Fields, textOf } from '@scratchwork/ipynb';
import plotly from 'plotly.js-dist-min/plotly.min.js?url';
// These three packages do not export their builds for a plain script tag.
import vega from '../../../node_modules/vega/build/vega.min.js?url';
import vegaEmbed from '../../../node_modules/vega-embed/build/vega-embed.min.js?url';
import vegaLite from '../../../node_modules/vega-lite/build/vega-lite.min.js?url';

export interface Framed {
  title: string;
  html: string;
  libraries?: readonly string[];
}

const PLOTLY_TYPE = 'application/vnd.plotly.v1+json';
const VEGA_TYPE = /^application\/vnd\.(vegalite|vega)\.v\d+[.+]json$/;
/** By default Altair writes HTML that fetches Vega. The chart is the first argument of the call that ends its script. */
const ALTAIR_CALL = /^\s*\}\)\((\{.*\}), \{.*?"mode": "(vega-lite|vega)".*\}\);$/m;
const NEEDS_FRAME = /<(script|style|svg|canvas)\b|\sstyle\s*=/i;

/** `draw` is a script that has the element as `chart`, and the JSON as `given`. */
function chart(json: string, draw: string, libraries: readonly string[]): Framed {
  const given = JSON.stringify(json).replaceAll('<', '\\u003c');
  const html = `<div id="chart" style="width: 100%"></div><script>
const chart = document.getElementById('chart');
(async (given) => ${draw})(JSON.parse(${given})).catch((error) => {
  chart.textContent = 'This chart could not be drawn. ' + error.message;
});
</script>`;
  return { title: 'Chart', html, libraries };
}

function vegaChart(json: string, mode: string): Framed {
  return chart(json, `vegaEmbed(chart, given, { mode: '${mode}', actions: false, renderer: 'svg' })`, [
    vega,
    vegaLite,
    vegaEmbed,
  ]);
}

/** A Plotly or Vega chart in an output, to be drawn by our own copy of the library. */
export function chartIn(bundle: Fields): Framed | undefined {
  if (PLOTLY_TYPE in bundle) {
    // The frame may not download, so the button that saves a picture would do nothing.
    const config = `{ ...given.config, responsive: true, displaylogo: false, modeBarButtonsToRemove: ['toImage'] }`;
    return chart(
      JSON.stringify(bundle[PLOTLY_TYPE]),
      `Plotly.newPlot(chart, { ...given, config: ${config} })`,
      [plotly],
    );
  }
  const type = Object.keys(bundle).find((key) => VEGA_TYPE.test(key));
  if (type) return vegaChart(JSON.stringify(bundle[type]), type.includes('vegalite') ? 'vega-lite' : 'vega');
  const html = textOf(bundle['text/html']);
  const [, json, mode] = (html.includes('altair-viz-') && ALTAIR_CALL.exec(html)) || [];
  if (json && mode) return vegaChart(json, mode);
  return html.includes('Plotly.newPlot(') ? { title: 'Chart', html, libraries: [plotly] } : undefined;
}

/** HTML that sanitising would spoil. An ordinary pandas table has styles too, but looks better in the page's own. */
export function styledHtml(html: string): Framed | undefined {
  const isPlainTable =
    /^<div>\s*<style scoped>[^<]*<\/style>\s*<table [^>]*class="dataframe"/.test(html) &&
    !/<(script|svg)\b/i.test(html);
  return !isPlainTable && NEEDS_FRAME.test(html) ? { title: 'HTML output', html } : undefined;
}
