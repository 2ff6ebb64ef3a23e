"""Scripts that hold a page's movements still, and record its sounds."""

import json

# For the debugger: no time passes for any animation.
STANDING_STILL = ("Animation.setPlaybackRate", {"playbackRate": 0})
# Each flight stops halfway and stays there, so no test has to catch it in time.
HELD = """
window.flown = [];
const {animate} = Element.prototype;
Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    animation.pause();
    animation.currentTime = (timing.delay ?? 0) + 60;
    const copy = this.firstChild;
    flown.push({copy, animation, properties: Object.keys(frames)});
    return animation;
};
"""
# For each card that has flown: whether it was face up, and where it set out and came down.
ROUTES = """() => flown.splice(0).filter(one => one.copy).map(({copy, animation}) => {
    const {delay, duration} = animation.effect.getTiming();
    const places = [...document.querySelectorAll('.stock, .discards, .meld, .hand, [data-seat]')];
    const ends = [delay, delay + duration - 1].map(time => {
        animation.currentTime = time;
        const box = copy.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        const place = places.find(one => {
            const {left, right, top, bottom} = one.getBoundingClientRect();
            return left <= x && x <= right && top <= y && y <= bottom;
        });
        return ['stock', 'discards', 'meld', 'hand'].find(name => place?.matches('.' + name))
            ?? 'seat ' + place?.dataset.seat;
    });
    animation.finish();
    return `${copy.matches('.back') ? 'back' : 'face'}: ${ends.join(' > ')}`;
})"""
FRAMES = """async () => {
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
}"""

# The page plays into a recording, at the time that the test sets.
RECORDED = """
window.soundTime = window.sounds = 0;
window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 44100 * 24, 44100); window.recording = this; }
    get state() { return 'running'; }
    get currentTime() { return soundTime; }
};
for (const {prototype} of [OscillatorNode, AudioBufferSourceNode]) {
    const {start} = prototype;
    prototype.start = function (...all) { sounds++; start.apply(this, all); };
}
"""
PEAKS = """async (seconds) => {
    const samples = (await recording.startRendering()).getChannelData(0), peaks = [];
    samples.forEach((sample, at) => {
        const slot = Math.floor(at / 44100 / seconds);
        peaks[slot] = Math.max(peaks[slot] ?? 0, Math.abs(sample));
    });
    return peaks;
}"""


def preferring(**preferences):
    """It replaces the harness's own, but not what the page stores later."""
    return f"""if (location.host && !sessionStorage.preferred) {{
        localStorage['zolik.preferences'] = sessionStorage.preferred = '{json.dumps(preferences)}';
    }}"""
