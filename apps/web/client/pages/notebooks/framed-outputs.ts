import { chartIn, type Fields } from '@scratchwork/ipynb';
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

const LIBRARIES = { plotly: [plotly], vega: [vega, vegaLite, vegaEmbed] };
const NEEDS_FRAME = /<(script|style|svg|canvas)\b|\sstyle\s*=/i;

export function framedChart(bundle: Fields): Framed | undefined {
  const chart = chartIn(bundle);
  return chart && { title: 'Chart', html: chart.html, libraries: LIBRARIES[chart.library] };
}

/** HTML that sanitising would spoil. An ordinary pandas table has styles too, but looks better in the page's own. */
export function styledHtml(html: string): Framed | undefined {
  const isPlainTable =
    /^<div>\s*<style scoped>[^<]*<\/style>\s*<table [^>]*class="dataframe"/.test(html) &&
    !/<(script|svg)\b/i.test(html);
  return !isPlainTable && NEEDS_FRAME.test(html) ? { title: 'HTML output', html } : undefined;
}
