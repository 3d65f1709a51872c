import type { MenuItemConstructorOptions as Item } from 'electron';
import type { TFunction } from 'i18next';
import { PAGES, type Page } from '#console/bridge.ts';

interface MenuActions {
  open: (page: Page) => void;
  lock: () => void;
  changeServer: () => void;
  about: () => void;
  checkForUpdates?: () => void;
}

const line: Item = { type: 'separator' };

/** Every role has its own label, because Electron's are in English only. */
export function editItems(t: TFunction<'console-native'>): Item[] {
  const roles = ['cut', 'copy', 'paste', 'selectAll'] as const;
  return roles.map((role) => ({ role, label: t(`role.${role}`) }));
}

export function menuTemplate(
  t: TFunction<'console-native'>,
  platform: NodeJS.Platform,
  { open, lock, changeServer, about, checkForUpdates }: MenuActions,
): Item[] {
  const aboutItems: Item[] = [
    { label: t('menu.about'), click: about },
    ...(checkForUpdates ? [{ label: t('menu.checkForUpdates'), click: checkForUpdates }] : []),
  ];
  const signInItems: Item[] = [
    { label: t('menu.lock'), accelerator: 'CmdOrCtrl+L', click: lock },
    { label: t('menu.changeServer'), click: changeServer },
  ];
  const quit: Item = { role: 'quit', label: t('role.quit') };

  const everywhere: Item[] = [
    {
      label: t('menu.edit'),
      submenu: [
        { role: 'undo', label: t('role.undo') },
        { role: 'redo', label: t('role.redo') },
        line,
        ...editItems(t),
      ],
    },
    {
      label: t('menu.view'),
      submenu: [
        { role: 'reload', label: t('role.reload') },
        line,
        // The role's own key needs Shift on most keyboards.
        { role: 'zoomIn', label: t('role.zoomIn'), accelerator: 'CmdOrCtrl+=' },
        { role: 'zoomOut', label: t('role.zoomOut') },
        { role: 'resetZoom', label: t('role.resetZoom') },
        line,
        { role: 'togglefullscreen', label: t('role.togglefullscreen') },
      ],
    },
    {
      label: t('menu.go'),
      submenu: PAGES.map((page, index) => ({
        label: t(`page.${page}`),
        accelerator: `CmdOrCtrl+${index + 1}`,
        click: () => open(page),
      })),
    },
  ];

  if (platform !== 'darwin') {
    return [
      { label: t('menu.file'), submenu: [...signInItems, line, quit] },
      ...everywhere,
      { label: t('menu.help'), submenu: aboutItems },
    ];
  }
  const hide: Item = { role: 'hide', label: t('role.hide') };
  return [
    { label: t('appName'), submenu: [...aboutItems, line, ...signInItems, line, hide, quit] },
    ...everywhere,
    {
      role: 'window',
      label: t('menu.window'),
      submenu: [
        { role: 'minimize', label: t('role.minimize') },
        { role: 'close', label: t('role.close') },
      ],
    },
  ];
}
