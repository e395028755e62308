"""Rewrites reference.json with the vectors that Python's sentence-transformers gives for its texts.

    pip install sentence-transformers
    python apps/embedding/test/reference.py
    pnpm exec vitest run apps/embedding/test/vectors.test.ts --reporter verbose
"""

import base64
import json
from pathlib import Path

import sentence_transformers

path = Path(__file__).with_name("reference.json")
reference = json.loads(path.read_text(encoding="utf-8"))
model = sentence_transformers.SentenceTransformer(reference["model"], device="cpu")
for sample in reference["samples"]:
    sample["float16"] = base64.b64encode(model.encode(sample["text"]).astype("<f2").tobytes()).decode()
reference["library"] = f"sentence-transformers {sentence_transformers.__version__}"
path.write_text(json.dumps(reference, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
