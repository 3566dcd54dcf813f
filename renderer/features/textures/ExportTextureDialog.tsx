import { LIMITS } from '@moyun/core';
import { MAX_TEXTURE_FRAMES } from '@moyun/core/bridge';
import { MAX_TEXTURE_SIDE, tilesSeamlessly } from '@moyun/core/craft';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Select } from '../../base/controls/Select';
import { closeDialog } from '../../base/dialogs/dialogs';
import { FormButtons } from '../../base/dialogs/FormButtons';
import { Modal } from '../../base/dialogs/Modal';
import { t } from '../../base/i18n/translate';
import { useCurrentTexture } from './currentTexture';
import { exportTexture, type OutputName, TEXTURE_OUTPUTS, useTextureExport } from './exportChoices';
import { TextureThumbnail } from './TextureThumbnail';

const RANGES = {
  width: { label: 'Width', min: LIMITS.minPixelsPerSide, max: MAX_TEXTURE_SIDE },
  height: { label: 'Height', min: LIMITS.minPixelsPerSide, max: MAX_TEXTURE_SIDE },
  frames: { label: 'Frames', min: 2, max: MAX_TEXTURE_FRAMES },
};

function WholeInput({ name, onValid }: { name: keyof typeof RANGES; onValid?: (value: number) => void }): ReactNode {
  const { label, ...range } = RANGES[name];
  return (
    <label>
      {t(label)}
      <input
        type="number"
        name={name}
        required
        {...range}
        defaultValue={useTextureExport.getState()[name]}
        onChange={({ target }) => target.validity.valid && onValid?.(target.valueAsNumber)}
      />
    </label>
  );
}

export function ExportTextureDialog(): ReactNode {
  const current = useCurrentTexture();
  const [output, setOutput] = useState(useTextureExport.getState().output);
  const [size, setSize] = useState(() => {
    const { width, height, refit } = useTextureExport.getState();
    return { width, height, refit };
  });
  const isSquare = size.width === size.height;
  const { help, view, grows } = TEXTURE_OUTPUTS[output];
  const options = Object.entries(TEXTURE_OUTPUTS).map(([name, { label }]) => [name as OutputName, t(label)] as const);
  const fits = tilesSeamlessly(current.texture)
    ? ([
        ['cut', t('Cut from the preview: tiles along its length')],
        ['refit', t('Laid out anew: tiles both ways')],
      ] as const)
    : ([
        ['cut', t('Cut from the preview')],
        ['refit', t('Laid out anew')],
      ] as const);
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const numbers = [...new FormData(event.currentTarget)].map(([name, value]) => [name, Number(value)]);
    useTextureExport.setState({ output, refit: size.refit && !isSquare, ...Object.fromEntries(numbers) });
    closeDialog();
    void exportTexture(current);
  };
  return (
    <Modal title={t('Export “{name}”', { name: current.name })} className="texture-export" onCancel={closeDialog}>
      <form className="shell-form" onSubmit={submit}>
        <TextureThumbnail texture={current.texture} view={view} size={size} rank={0} />
        <label>
          {t('Output')}
          <Select<OutputName> label={t('Output')} value={output} options={options} onPick={setOutput} />
        </label>
        <WholeInput name="width" onValid={(width) => setSize({ ...size, width })} />
        <WholeInput name="height" onValid={(height) => setSize({ ...size, height })} />
        {grows && <WholeInput name="frames" />}
        {!isSquare && (
          <label style={{ gridColumn: '2 / -1' }}>
            {t('Shape')}
            <Select
              label={t('Shape')}
              value={size.refit ? 'refit' : 'cut'}
              options={fits}
              onPick={(fit) => setSize({ ...size, refit: fit === 'refit' })}
            />
          </label>
        )}
        <p>{t(help)}</p>
        <FormButtons submit={t('Export…')} />
      </form>
    </Modal>
  );
}
