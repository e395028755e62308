import type { Entry } from '@scratchwork/scene';
import { DARK_START, EXAMPLES } from './examples.ts';

function listing(entries: Entry[]): string {
  return `\`\`\`json\n[${entries.map((entry) => JSON.stringify(entry)).join(',\n')}]\n\`\`\``;
}

/** What `read_me` returns. Tests run every listing in it. */
export const RECALL_CHEAT_SHEET = `# Drawing with create_view

One call to read_me is enough: this text does not change. create_view takes \`elements\`, a JSON array in a string. The user watches each element appear as you write it. Later elements lie on top of earlier ones.

## Elements

Each has \`type\`, a unique \`id\`, \`x\`, \`y\` (its top left; y grows downwards), \`width\` and \`height\`. A shape without x and y is given a free place, or keeps the one it had. Leave out what is the default: strokeColor "#1e1e1e", backgroundColor "transparent", fillStyle "solid", strokeWidth 2, roughness 1, opacity 100. The font is Excalifont and the canvas is white. Other Excalidraw fields work too, such as "strokeStyle":"dashed", or "roundness":{"type":3} for round corners.

| type | Fields |
|---|---|
| rectangle, ellipse, diamond | "label":{"text":"…","fontSize":20} is centred, wraps, and makes the shape taller if need be. Its id is <id>_label. Prefer a label to loose text: it moves with its shape |
| text | \`text\`, \`fontSize\`. \`x\` is the LEFT edge. The size is measured for you |
| arrow | "start":{"id":"a"},"end":{"id":"b"} joins two shapes, outline to outline, and needs no coordinates. Takes a \`label\`. \`startArrowhead\` and \`endArrowhead\` are null, "arrow", "bar", "dot" or "triangle" |
| arrow, line | For a route of your own give \`x\`, \`y\` and \`points\`, which are offsets from them: [[0,0],[80,0],[80,60]] |

To pick where an arrow attaches, use "startBinding" or "endBinding":{"elementId":"a","fixedPoint":[1,0.5]}. Those are fractions of the shape's box: top [0.5,0], right [1,0.5], bottom [0.5,1], left [0,0.5]. Bound arrows follow when the user drags a shape.

Three more types are instructions, and are never drawn:

| type | Fields |
|---|---|
| cameraUpdate | \`x\`, \`y\`, \`width\`, \`height\` of the area to show. No id |
| restoreCheckpoint | \`id\` of the checkpoint to build on |
| delete | \`ids\`, comma-separated. Labels go with their shapes; arrows stay, unbound, so delete them too |

## Colours

Give a colour one meaning throughout. Accents are for strokes and arrows, fills for shapes with dark text.

| Meaning | Accent | Fill |
|---|---|---|
| Input, the main path | #1971c2 | #a5d8ff |
| Success, output | #237032 | #b2f2bb |
| Failure, danger | #c92a2a | #ffc9c9 |
| Waiting, outside systems | #b8430b | #ffd8a8 |
| Processing, logic | #6741d9 | #d0bfff |
| Data, storage | #087f5b | #c3fae8 |
| Decisions, notes | #8a6100 | #fff3bf |
| People, metrics | #c2255c | #fcc2d7 |

A zone is a large rectangle behind its shapes, with "opacity":30: #74c0fc for what users see, #b197fc for logic, #8ce99a for data and back ends.

For dark mode, first draw a backdrop ten times the size of the camera, so that no move shows its edge. On it use #e9ecef for text and strokes, #adb5bd for minor text, and the fills #1c3f66 (blue), #1e4a2e (green), #5e2226 (red), #5c3a14 (orange) and #3b2a70 (violet). Give every shape, arrow and text a light strokeColor.

${listing(DARK_START)}

## Camera

The view is about 700 px wide and 4:3, so use these sizes.

| Size | For | Smallest font |
|---|---|---|
| 400x300 | A close-up of two or three shapes | 14 |
| 600x450 | One part of a diagram | 14 |
| 800x600 | The usual whole | 16 |
| 1200x900 | A large diagram | 18 |
| 1600x1200 | A panorama | 21 |

Begin with a cameraUpdate. Move the camera BEFORE you draw what it frames; it glides there. Leave a margin of 40 or so around the content. Use several cameras to lead the eye from part to part, and end on the whole.

## Sizes

- Fonts: titles 20 or more, body text 16 or more, and nothing below 14.
- A labelled shape is at least 120x60. Text fits in 70% of an ellipse's width, and half of a diamond's.
- Keep gaps of 20 or more, and about 100 where an arrow has a label.
- Text is about characters × fontSize ÷ 2 wide. To centre it on cx, set x to cx minus half of that.

## Order

Write in the order in which you would explain it: a zone, a shape, the arrows that join it to what is there, the next shape. Do not send all shapes and then all arrows. Decoration comes last.

## Changing a diagram

Each call returns a checkpoint id. Start the next with {"type":"restoreCheckpoint","id":"…"} and send only what is new. The user's own edits are in it. Building on the newest checkpoint changes the diagram, and building on an older one starts another. {"type":"delete","ids":"a,b"} removes elements, whether restored or from earlier in the same call. Sending an id again replaces that element, and its arrows follow. To animate, delete something and draw it again a little changed, under a NEW id each time.

The result lists \`problems\`, if there are any: fix them in a further call. Where render_diagram is offered, it shows you the picture, and edit_diagram makes a small change without coordinates.

## Pitfalls

- Shapes, labels or texts that overlap. Only a zone should lie under other things.
- A long label on a short arrow hides the arrow.
- Titles end up off centre, because x is the left edge.
- Pale text. On white, #757575 is the lightest that can be read. On a fill, use dark text.
- Emoji are not in the hand-drawn font. Leave them out.

## Examples

${Object.entries(EXAMPLES)
  .map(([title, entries]) => `### ${title}\n\n${listing(entries)}`)
  .join('\n\n')}
`;
