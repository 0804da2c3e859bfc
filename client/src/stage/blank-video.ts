// Twenty seconds of black, as H.264 with a silent AAC track.
import blank from "./blank.mp4?url";

const CHECK_MS = 1000;
const REWIND_AT_S = 10;

/** WebKit stays awake only for a file with sound, unmuted and not looped. That takes a tap, and stops other music. */
function feedFile(video: HTMLVideoElement): () => void {
  video.src = blank;
  return () => {
    if (video.currentTime > REWIND_AT_S) video.currentTime = 0;
  };
}

/** Chromium and Firefox stay awake for any live stream, however small or silent. */
function feedStream(video: HTMLVideoElement): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  video.muted = true;
  video.srcObject = canvas.captureStream();
  return () => pen?.fillRect(0, 0, 2, 2);
}

/** Plays one unseen pixel until it is stopped, since no phone sleeps while it shows a video. */
export function playBlankVideo(): () => void {
  const video = Object.assign(document.createElement("video"), { playsInline: true });
  video.setAttribute("aria-hidden", "true");
  // It must be within the window to count.
  video.style.cssText = "position:fixed;top:0;left:0;width:1px;height:1px;opacity:0.01;pointer-events:none";
  const feed = navigator.vendor.startsWith("Apple") ? feedFile(video) : feedStream(video);
  document.body.append(video);

  function play(): void {
    feed();
    // Leaving the page pauses it. If the browser wants a tap first, the next one plays it.
    if (video.paused && !document.hidden) video.play().catch(() => {});
  }
  play();
  const timer = setInterval(play, CHECK_MS);
  document.addEventListener("click", play);
  return () => {
    clearInterval(timer);
    document.removeEventListener("click", play);
    // Emptied, it also leaves a phone's lock screen.
    video.removeAttribute("src");
    video.srcObject = null;
    video.remove();
  };
}
