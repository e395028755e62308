import { INLINE_MATH, SPACED_MATH } from '@scratchwork/ipynb';

/**
 * The program that runs nbconvert. It reads `{notebook, format, name, folder, hideInput}` on stdin, and prints
 * `{text, extension, files}`. It reads no file of the space's, and leaves mathematics marked for us to typeset.
 */
export const CONVERTER = String.raw`
import base64, json, sys
import nbformat
from jinja2 import DictLoader
from nbconvert import Exporter, HTMLExporter, MarkdownExporter, ScriptExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MathInlineParser
from traitlets.config import Config

request = json.load(sys.stdin.buffer)
notebook = nbformat.v4.rwbase.rejoin_lines(nbformat.from_dict(request["notebook"]))
is_script = request["format"] == "script"

def marked(tex, display):
    return '<span data-tex="%s:%s"></span>' % (display, base64.b64encode(tex.encode("utf-8", "replace")).decode())

# nbconvert takes whatever lies between two prices for a formula.
MathInlineParser.SPECIFICATION["inline_math_tex"] = r"(?<![\d$\\])(?=(?s:%s)|%s)\$(?P<math_inline_tex>(?s:\\.|[^\\$])+)\$" % tuple(${JSON.stringify([INLINE_MATH.source, SPACED_MATH.source])})
IPythonRenderer.inline_math = lambda self, body: marked(body, "inline")
IPythonRenderer.block_math = lambda self, body: marked(body, "block")
IPythonRenderer.latex_environment = lambda self, name, body: marked("\\begin{%s}%s\\end{%s}" % (name, body, name), "block")

# The usual template fetches its scripts from other sites.
TEMPLATE = """
{%- extends "lab/index.html.j2" -%}
{%- block html_head_js %}<!--head-->{% endblock -%}
{%- block jupyter_widgets %}{% endblock -%}
{%- block html_head_js_mathjax %}{% endblock -%}
{%- block html_head_js_mermaidjs %}{% endblock -%}
{%- block html_head_css %}<!--style-->{% endblock -%}
"""

config = Config()
config.CoalesceStreamsPreprocessor.enabled = True
if not is_script:
    config.TemplateExporter.exclude_input = request["hideInput"]
    config.TemplateExporter.exclude_input_prompt = config.TemplateExporter.exclude_output_prompt = True
    config.TagRemovePreprocessor.enabled = True
    config.TagRemovePreprocessor.remove_cell_tags = {"remove-cell", "remove_cell"}
    config.TagRemovePreprocessor.remove_all_outputs_tags = {"remove-output", "remove_output"}

if request["format"] == "html":
    exporter = HTMLExporter(config=config, extra_loaders=[DictLoader({"report.html.j2": TEMPLATE})], template_file="report.html.j2")
else:
    exporter = (ScriptExporter if is_script else MarkdownExporter)(config=config)
# A notebook that Jupyter opens need not pass its schema.
Exporter._validate_preprocessor = lambda *_: None

name = request["name"]
text, resources = exporter.from_notebook_node(notebook, {"metadata": {"name": name}, "unique_key": "output", "output_files_dir": request["folder"]})
files = {path: base64.b64encode(data).decode() for path, data in {**resources.get("outputs", {}), **resources.get("attachments", {})}.items()}
json.dump({"text": text, "extension": resources["output_extension"], "files": files}, sys.stdout)
`;
