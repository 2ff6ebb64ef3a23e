"""Counts the page's tones, card flights and wake locks."""

SPIES = """
window.tones = window.flights = window.locks = 0;
const {start} = OscillatorNode.prototype, {animate} = Element.prototype;
OscillatorNode.prototype.start = function (...all) { tones++; start.apply(this, all); };
Element.prototype.animate = function (...all) { flights++; return animate.apply(this, all); };
navigator.wakeLock.request = async () => (locks++, {release: async () => locks--});
"""
