import { createFolder, exportNotebook, listDataFiles, moveFile } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import { FileOutput, FolderPlus, FolderSymlink, Pencil } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { hasCode } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import type { NamedItem } from '../../items/kinds.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, type OpenDialog, useDialog } from '../../ui/Dialog.tsx';
import { Checkbox, type FormValues, SelectField, TextField } from '../../ui/fields.tsx';
import type { MenuItem } from '../../ui/Menu.tsx';
import { itemLink, watchAddress } from '../links.ts';
import { moveDrafts } from './drafts.ts';
import { folderOf, isNotebook, nameOf } from './files.ts';

interface Props {
  item: NamedItem;
  /** Whether the page goes along with an item that has moved. */
  follows: boolean;
  onClose: () => void;
}

const pathIn = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);
const taken = (path: string): Error => new Error(`“${path}” already exists, and is never overwritten.`);
const ONE_NAME = { pattern: '[^\\/]*[^\\/\\s.][^\\/]*', title: 'A name, with no slash', required: true };

function useMove({ item, follows }: Props): (to: string) => Promise<void> {
  const spaceId = useSpace().id;
  const [, navigate] = useLocation();
  return async (to) => {
    if (to === item.id) return;
    const isStillHere = watchAddress();
    // Given a folder that exists, the tool would move the item into it.
    const isFolder = await callTool(spaceId, listDataFiles, { directory: to }).then(
      () => true,
      () => false,
    );
    if (isFolder && to.toLowerCase() !== item.id.toLowerCase()) throw taken(to);
    const { path, warnings = [] } = await callTool(spaceId, moveFile, { path: item.id, to }).catch(
      (error: unknown) => {
        throw hasCode(error, 'ALREADY_EXISTS') ? taken(to) : error;
      },
    );
    moveDrafts(spaceId, item.id, path);
    if (follows && isStillHere()) navigate(itemLink(spaceId, { ...item, id: path }), { replace: true });
    toast.success(`“${item.title}” is now “${path}”`);
    for (const warning of warnings) toast.warning(warning);
  };
}

function RenameDialog(props: Props): ReactElement {
  const { item, onClose } = props;
  const move = useMove(props);
  const rename = (values: FormValues): Promise<void> => {
    const name = values('name').trim();
    const ending = item.kind === 'notebook' && !isNotebook(name) ? '.ipynb' : '';
    return move(pathIn(folderOf(item.id), name + ending));
  };
  return (
    <FormDialog title={`Rename “${item.title}”`} submitLabel="Rename" onSubmit={rename} onClose={onClose}>
      <TextField label="Name" name="name" defaultValue={nameOf(item.id)} {...ONE_NAME} />
    </FormDialog>
  );
}

function MoveDialog(props: Props): ReactElement {
  const { item, onClose } = props;
  const spaceId = useSpace().id;
  const move = useMove(props);
  const listId = useId();
  const [typed, setTyped] = useState(folderOf(item.id));
  const directory = folderOf(typed) || '.';
  const listing = useQuery({
    queryKey: ['subfolders', spaceId, directory],
    queryFn: ({ signal }) => callTool(spaceId, listDataFiles, { directory }, signal),
    retry: false,
  });
  const folders = listing.data?.files.filter(({ type, path }) => type === 'directory' && path !== item.id);
  return (
    <FormDialog
      title={`Move “${item.title}”`}
      submitLabel="Move"
      onSubmit={() => move(pathIn(typed.trim().split('/').filter(Boolean).join('/'), nameOf(item.id)))}
      onClose={onClose}
    >
      <TextField
        label="Folder"
        hint="Such as reports/2026. It is made if need be. Leave this empty for the top of the space."
        list={listId}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <datalist id={listId}>
        {folders?.map(({ path }) => (
          <option key={path} value={path} />
        ))}
      </datalist>
    </FormDialog>
  );
}

const FORMATS = { html: 'A web page, in one file', markdown: 'Markdown', script: 'A script' } as const;

function ExportDialog({ item, onClose }: Props): ReactElement {
  const spaceId = useSpace().id;
  const [, navigate] = useLocation();
  const [format, setFormat] = useState<keyof typeof FORMATS>('html');
  const save = async (values: FormValues): Promise<void> => {
    const isStillHere = watchAddress();
    const input = { path: item.id, format, hide_input: values('hide') !== '' };
    const { path, warnings = [] } = await callTool(spaceId, exportNotebook, input);
    if (isStillHere()) navigate(itemLink(spaceId, { kind: 'file', id: path }));
    toast.success(`Saved as “${path}”`);
    for (const warning of warnings) toast.warning(warning);
  };
  return (
    <FormDialog title={`Export “${item.title}”`} submitLabel="Export" onSubmit={save} onClose={onClose}>
      <SelectField
        label="As"
        hint="It is saved beside the notebook, where you can share or download it."
        value={format}
        onChange={({ target }) => setFormat(target.value as typeof format)}
      >
        {Object.entries(FORMATS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      {format !== 'script' && <Checkbox label="Leave out the code" name="hide" />}
    </FormDialog>
  );
}

/** Export, Rename and Move to folder, for the menu of a notebook, file or folder. */
export function useFileMenu(item: NamedItem, follows: boolean, openDialog: OpenDialog): (MenuItem | false)[] {
  const { canEdit } = useSpace();
  const open = (Dialog: (props: Props) => ReactElement) => (): void =>
    openDialog((close) => <Dialog item={item} follows={follows} onClose={close} />);
  return [
    canEdit &&
      item.kind === 'notebook' && { label: 'Export', icon: FileOutput, onSelect: open(ExportDialog) },
    canEdit && { label: 'Rename', icon: Pencil, onSelect: open(RenameDialog) },
    canEdit && { label: 'Change folder', icon: FolderSymlink, onSelect: open(MoveDialog) },
  ];
}

export function NewFolderButton({ folder }: { folder: string }): ReactElement {
  const spaceId = useSpace().id;
  const [dialog, openDialog] = useDialog();
  const create = (values: FormValues): Promise<unknown> =>
    callTool(spaceId, createFolder, { path: pathIn(folder, values('name').trim()) });
  const ask = (): void =>
    openDialog((close) => (
      <FormDialog title="New folder" submitLabel="Create" onSubmit={create} onClose={close}>
        <TextField label="Name" name="name" {...ONE_NAME} />
      </FormDialog>
    ));
  return (
    <>
      <Button icon={FolderPlus} onClick={ask}>
        New folder
      </Button>
      {dialog}
    </>
  );
}
