/** The system's own dialog, in both shells: the host's takes one file, and a drawing may be many. */
export function chooseFiles(use: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    accept: '.png,.psd,.psb',
  });
  input.addEventListener('change', () => input.files?.length && use([...input.files]));
  input.click();
}
