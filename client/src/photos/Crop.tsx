import { type ReactElement, type ReactNode, useState } from "react";
import Cropper, { type Area } from "react-easy-crop";
import { Button } from "../ui/Button.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import "react-easy-crop/react-easy-crop.css";

const MOST_ZOOM = 8;

interface Props {
  url: string;
  onUse(area: Area): Promise<void>;
  onCancel(): void;
  /** Go above the buttons. */
  children: ReactNode;
}

export function Crop({ url, onUse, onCancel, children }: Props): ReactElement {
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  const [busy, use] = useSubmit(onUse);
  return (
    <>
      <div className="photo-crop">
        <Cropper
          image={url}
          aspect={1}
          cropShape="round"
          showGrid={false}
          crop={crop}
          zoom={zoom}
          maxZoom={MOST_ZOOM}
          keyboardStep={8}
          onCropChange={setCrop}
          onZoomChange={setZoom}
          onCropAreaChange={(_shares, pixels) => setArea(pixels)}
          // The page's policy forbids an inline style sheet.
          disableAutomaticStylesInjection
          cropperProps={{ role: "application", "aria-label": "Crop. The arrow keys move the picture." }}
        />
      </div>
      <p className="muted">Drag the face into the ring.</p>
      <label className="photo-zoom">
        Zoom
        <input
          type="range"
          min={1}
          max={MOST_ZOOM}
          step={0.1}
          value={zoom}
          // biome-ignore lint/a11y/noAutofocus: the button that had the focus has just gone
          autoFocus
          onChange={({ target }) => setZoom(target.valueAsNumber)}
        />
      </label>
      {children}
      <div className="photo-buttons">
        <Button onClick={onCancel}>Cancel</Button>
        <Button kind="primary" aria-busy={busy} disabled={!area} onClick={() => area && use(area)}>
          Use this photo
        </Button>
      </div>
    </>
  );
}
