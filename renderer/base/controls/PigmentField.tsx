import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useDocument } from '../document/documentStore';
import { pigmentColour, pigmentLabel } from '../document/pigmentLooks';
import { t } from '../i18n/translate';
import { type PigmentChoice, PigmentChoices } from './PigmentChoices';
import { Popover } from './Popover';
import { Swatch } from './Swatch';

interface ButtonProps extends ComponentProps<'button'> {
  readonly label: string;
  readonly choice: PigmentChoice;
}

/** Opens the pigments to choose from. */
export function PigmentButton({ label, choice, ...button }: ButtonProps): ReactNode {
  const [opener, setOpener] = useState<HTMLElement>();
  const close = (): void => setOpener(undefined);
  return (
    <>
      <button
        {...button}
        aria-label={label}
        aria-haspopup="dialog"
        aria-expanded={Boolean(opener)}
        onClick={({ currentTarget }) => setOpener(opener ? undefined : currentTarget)}
      />
      {opener && (
        <Popover label={label} opener={opener} onClose={close}>
          <PigmentChoices {...choice} onDone={() => (opener.focus(), close())} />
        </Popover>
      )}
    </>
  );
}

type Props = PigmentChoice & Required<Pick<PigmentChoice, 'value' | 'options'>> & { readonly label: string };

export function PigmentField({ label, ...choice }: Props): ReactNode {
  const { value, options } = choice;
  const colour = useDocument(({ piece }) => pigmentColour(piece.palette, value));
  const isMissing = !colour && !Object.hasOwn(options, value);
  const shown = isMissing ? t('{name} (missing)', { name: value }) : pigmentLabel(value, options);
  return (
    <PigmentButton
      {...{ label, choice }}
      className="field source-field pigment-field"
      aria-description={shown}
      data-problem={isMissing}
    >
      <Swatch name={value} colour={colour} />
      <span>{shown}</span>
      <ChevronDown />
    </PigmentButton>
  );
}
