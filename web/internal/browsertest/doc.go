// Package browsertest drives the built site in headless Chromium and Firefox. It holds only tests.
//
// They skip without npm or the browser. DXPLAY_CHROMIUM and DXPLAY_FIREFOX name a browser that is
// not on the PATH. DXPLAY_SCREENSHOTS names a folder for a picture of each view.
package browsertest
