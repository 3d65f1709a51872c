import { FileArchive, Files, FolderOpen } from 'lucide-react';
import { useRef, type ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import {
  keptFiles,
  UnusablePick,
  ZIP_GIGABYTES,
  type PickedFile,
} from '#shared/domain/picked-files.ts';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { formatCount } from './format.ts';

interface FolderPickerProps {
  mostFiles: number;
  disabled?: boolean;
  /** Adds a button for loose files. A ZIP among them is opened, as a folder of its name. */
  orFiles?: boolean;
  /** `name` is the folder's or the ZIP's. */
  onPick: (name: string, files: PickedFile[]) => void;
  onRefusal: (message: string) => void;
}

const inFolder = (file: File): PickedFile => ({
  path: file.webkitRelativePath || file.name,
  size: file.size,
  read: () => Promise.resolve(file),
});

async function inZip(zip: File) {
  const { filesInZip } = await import('#shared/domain/zip-files.ts');
  return filesInZip(zip);
}

async function* unzipped(files: File[]): AsyncGenerator<PickedFile> {
  for (const file of files) {
    if (!/\.zip$/i.test(file.name)) yield inFolder(file);
    else {
      for await (const each of await inZip(file))
        yield { ...each, path: `${file.name}/${each.path}` };
    }
  }
}

/** Buttons for a folder with its subfolders and for a ZIP file. Nothing is read or sent yet. */
export function FolderPicker({
  mostFiles,
  disabled,
  orFiles,
  onPick,
  onRefusal,
}: FolderPickerProps) {
  const { t } = useTranslation(['console-common', 'import-problems']);
  const folderInput = useRef<HTMLInputElement>(null);
  const zipInput = useRef<HTMLInputElement>(null);
  const filesInput = useRef<HTMLInputElement>(null);

  async function pick({ target }: ChangeEvent<HTMLInputElement>) {
    const chosen = [...(target.files ?? [])];
    // Or choosing the same one again would do nothing.
    target.value = '';
    const [first] = chosen;
    if (!first) return;
    try {
      const loose = orFiles ? unzipped(chosen) : chosen.map(inFolder);
      const files = target === zipInput.current ? await inZip(first) : loose;
      onPick(
        first.webkitRelativePath.split('/')[0] || first.name,
        await keptFiles(files, mostFiles),
      );
    } catch (error) {
      const replace = { files: formatCount(mostFiles), gigabytes: ZIP_GIGABYTES };
      onRefusal(
        error instanceof UnusablePick
          ? t(`import-problems:pick.${error.reason}`, { replace })
          : failureMessage(error),
      );
    }
  }

  const look = { variant: 'secondary', disabled } as const;
  const input = { type: 'file', hidden: true, onChange: pick };
  return (
    <>
      {orFiles && (
        <>
          <Button {...look} icon={<Files />} onClick={() => filesInput.current?.click()}>
            {t('chooseFiles')}
          </Button>
          <input {...input} multiple ref={filesInput} />
        </>
      )}
      <Button {...look} icon={<FolderOpen />} onClick={() => folderInput.current?.click()}>
        {t('chooseFolder')}
      </Button>
      <Button {...look} icon={<FileArchive />} onClick={() => zipInput.current?.click()}>
        {t('chooseZip')}
      </Button>
      {/* React's types lack this attribute. */}
      <input {...input} {...{ webkitdirectory: '' }} ref={folderInput} />
      <input {...input} accept=".zip" ref={zipInput} />
    </>
  );
}
