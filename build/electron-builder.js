/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.moyun.studio',
  icon: 'build/icon.png',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  // Every library is inside the bundles, so there are no modules to install or to copy.
  beforeBuild: async () => false,
  publish: null,
  fileAssociations: [{ ext: 'moyun', name: 'Moyun piece', mimeType: 'application/x-moyun', role: 'Editor' }],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Apple silicon will not start a binary whose signature the fuses have broken.
    resetAdHocDarwinSignature: true,
  },
  linux: { target: ['AppImage', 'deb'], category: 'AudioVideo', executableName: 'moyun', maintainer: 'Moyun' },
  mac: { target: [{ target: 'dmg', arch: ['arm64', 'x64'] }], category: 'public.app-category.video' },
  win: { target: 'nsis' },
  // Windows associates files only for an install that is for every user.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
};
