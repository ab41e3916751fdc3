// Package e2e holds the end-to-end tests. They build the real program, run it as a guest of
// Ebitengine's exp/vmhost, work its keys, mouse, pads and touch screen, and read its pixels.
//
// In that build a frame is one tick of the game, so nothing depends on the machine's speed. The
// tests need a display, real or virtual. A failing test saves the last frame, and says where.
// TestScreenshots takes the README's pictures the same way: make screenshots.
package e2e
