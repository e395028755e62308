import { kindOfPath } from '@scratchwork/contracts';
import { fieldsOf } from '@scratchwork/ipynb';
import { send } from '../../api/http.ts';
import type { LocalTargets } from '../../ui/sanitise.ts';
import { itemLink } from '../links.ts';
import { encodePath, fileAddress } from './files.ts';
import { imageIn, svgAddress } from './images.ts';

/** Where a document is stored. A share link's frozen copy has no place, and so no files beside it. */
export interface FilePlace {
  spaceId: string;
  path: string;
}

/** The file that a relative address names, unless it leads out of the space. */
function pathFrom(address: string, from: string): string | undefined {
  const root = 'file:///space/';
  const url = URL.parse(address, root + encodePath(from));
  if (!url?.href.startsWith(root)) return undefined;
  try {
    return decodeURIComponent(url.pathname.slice('/space/'.length)).replace(/\/$/, '') || undefined;
  } catch {
    return undefined;
  }
}

function attachment(name: string, attachments: unknown): string | undefined {
  const found = Object.entries(fieldsOf(attachments)).find(
    ([key]) => key === name || encodeURI(key.toWellFormed()) === name,
  );
  return found && imageIn(fieldsOf(found[1]))?.src;
}

/** What the images and links of a cell or a file may point to: its attachments, and the files of its space. */
export function localTargets(place: FilePlace | undefined, attachments?: unknown): LocalTargets {
  return {
    image(source) {
      if (source.startsWith('attachment:'))
        return attachment(source.slice('attachment:'.length), attachments);
      const path = place && pathFrom(source, place.path);
      if (!path) return undefined;
      const address = fileAddress(place.spaceId, path);
      if (/\.(png|jpe?g|gif|webp)$/i.test(path)) return address;
      // A download has no type, and a browser does not guess that of an SVG.
      return /\.svg$/i.test(path)
        ? send('GET', address).then(async (file) => svgAddress(await file.text()))
        : undefined;
    },
    link(href) {
      if (href.startsWith('#')) return href;
      const path = place && href && pathFrom(href, place.path);
      return path ? itemLink(place.spaceId, { kind: kindOfPath(path), id: path }) : undefined;
    },
  };
}
